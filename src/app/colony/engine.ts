// Colony on one back end: its fields, the flocks that draw them, and who plays the trials of a search.
import type { Field, OpenField } from '../../colony/field.ts';
import type { Referee } from '../../colony/trial.ts';
import type { ColonyFlock, ColonyLooks } from '../../render/colony-looks.ts';

export interface Engine {
  readonly maxParticles: number;
  readonly open: OpenField;
  /** Draws a field that `open` made. */
  flockOf(field: Field, looks: ColonyLooks): ColonyFlock;
  /** Absent on the CPU. */
  readonly compileReferee?: () => Promise<Referee>;
}
