// The colonies that come with the game. Each row of genes is one caste: four toward its own colony's workers,
// soldiers, guards and scouts, then four toward the enemy's.
import { DEFAULT_COLONY, DORMANT } from './dna.ts';

export interface Preset {
  readonly name: string;
  readonly blurb: string;
  readonly castes: readonly number[];
  readonly genes: readonly number[];
}

export const PRESETS: readonly Preset[] = [
  { ...DEFAULT_COLONY, blurb: 'A nucleus of guards inside a membrane of soldiers.' },
  {
    name: 'Worms',
    blurb: 'Each caste follows the one ahead and shuns the one beyond, so they queue up in bands.',
    castes: [0, 1, 2, 3],
    genes: [
      [0.95, 0.65, 0.25, -0.7, 0, -0.1, 0.1, 0],
      [0.25, 0.95, -0.7, 0.65, 0.1, 0, 0.2, 0.1],
      [0.7, -0.7, 1, 0.25, 0, -0.1, 0, 0],
      [-0.7, 0.25, 0.55, 0.9, 0, -0.2, 0.1, 0],
    ].flat(),
  },
  {
    name: 'Gliders',
    blurb: 'Soldiers chase a ball of scouts that never quite gets away.',
    castes: [1, 3],
    genes: [DORMANT, [0, 0.5, 0, 0.95, 0.3, 0.2, 0.3, 0.3], DORMANT, [0, -0.22, 0, 0.85, 0.3, 0, 0.3, 0.3]].flat(),
  },
  {
    name: 'Fortress',
    blurb: 'Slow, solid and hard to turn.',
    castes: [0, 2],
    genes: [[0.25, 0, 0.6, 0, 0.3, 0.1, 0.3, 0.3], DORMANT, [0.45, 0, 0.6, 0, 0.1, 0, 0.1, 0.1], DORMANT].flat(),
  },
  {
    name: 'Wolves',
    blurb: 'Fast packs that run down stragglers, and shy from the soldiers that eat their workers.',
    castes: [0, 3],
    genes: [[0.45, 0, 0, 0.75, 0.5, -0.3, 0.6, 0.6], DORMANT, DORMANT, [0.2, 0, 0, 0.55, 0.6, -0.4, 0.8, 0.6]].flat(),
  },
  {
    name: 'Spinners',
    blurb: 'Three castes chase each other round and round.',
    castes: [0, 1, 3],
    genes: [
      [0.6, 0.7, 0, -0.2, 0.3, 0, 0.3, 0.3],
      [-0.2, 0.6, 0, 0.7, 0.4, 0.2, 0.4, 0.4],
      DORMANT,
      [0.7, -0.2, 0, 0.6, 0.2, -0.2, 0.3, 0.2],
    ].flat(),
  },
];
