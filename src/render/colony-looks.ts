// What both renderers need to draw a dish: a look for each kind of particle, the frame's staging, and which layers show.

import { KINDS } from '../colony/tables.ts';
import { FOOD } from '../data/colony.ts';
import { OTHER_COLOURS, PARTICLE_LOOK, SIDE_COLOURS, TRAIL } from '../data/colony-looks.ts';
import { CASTES } from '../data/dna.ts';
import { COLOURS, type Colour } from '../data/looks.ts';
import { Staging } from '../rules/colony-drawing.ts';
import { Look } from '../rules/drawing.ts';
import { CASTE_SPRITES, SPRITES, type SpriteName } from './art/layout.ts';
import type { Flock } from './renderer.ts';

/** The looks that come after those of the kinds. An arrow's head follows its shaft. */
export const SHAPE = { glow: KINDS, ring: KINDS + 1, line: KINDS + 2, arrowHead: KINDS + 3, count: KINDS + 4 } as const;

export interface ColonyFlock extends Flock {
  /** Notes where every particle is now, as that mark of the trails. */
  mark(index: number): void;
}

export function colourOf(species: number, colourBlind: boolean, caste = 0): Colour {
  const sides = SIDE_COLOURS[colourBlind ? 'colourBlind' : 'usual'];
  return species < sides.length ? sides[species][caste] : OTHER_COLOURS[species - sides.length];
}

function lookOf(name: SpriteName, size: number, [red, green, blue]: Colour): Look {
  const { u, v, width, height } = SPRITES[name];
  return Object.assign(new Look(), { u, v, width, height, size, red, green, blue });
}

/** Castes are `shaded` only between two sides: among more species, a shade would be taken for another species. */
function dealLooks(colourBlind: boolean, shaded: boolean): Look[] {
  const kinds = Array.from({ length: KINDS }, (_, kind) => {
    const species = Math.floor(kind / CASTES.length);
    const caste = kind % CASTES.length;
    const colour = colourOf(species, colourBlind, shaded ? caste : 0);
    if (species === FOOD.species) return lookOf('mote', PARTICLE_LOOK.foodSizes[caste] ?? 0, colour);
    return lookOf(CASTE_SPRITES[caste], PARTICLE_LOOK.casteSizes[caste], colour);
  });
  const { white } = COLOURS;
  // One column of the beam, so that the ends of a line do not fade.
  const line = Object.assign(lookOf('beam', 1, white), { u: SPRITES.beam.u + SPRITES.beam.width / 2, width: 0 });
  return [...kinds, lookOf('glow', 0, white), lookOf('ring', 0, white), line, lookOf('caste1', 2.4, white)];
}

export class ColonyLooks {
  readonly staging = new Staging();
  /** By kind, and then by SHAPE. It is replaced, never changed. */
  all: readonly Look[] = [];
  trails = false;
  arrows = false;
  private colourBlind: boolean | undefined;

  constructor(private readonly speciesCount: number) {}

  setPalette(colourBlind: boolean): void {
    if (colourBlind === this.colourBlind) return;
    this.colourBlind = colourBlind;
    this.all = dealLooks(colourBlind, this.speciesCount <= SIDE_COLOURS.usual.length);
  }

  setLayers(trails: boolean, arrows: boolean): void {
    const visible = this.staging.pixel <= TRAIL.coarsestPixel;
    this.trails = trails && visible;
    this.arrows = arrows && visible;
  }
}
