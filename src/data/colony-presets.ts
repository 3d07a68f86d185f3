// The colonies that come with the game. Each row of genes is one caste: four toward its own colony's workers,
// soldiers, guards and scouts, then four toward the enemy's.
import { DORMANT } from './dna.ts';

export interface Preset {
  readonly name: string;
  readonly blurb: string;
  readonly castes: readonly number[];
  readonly genes: readonly number[];
}

export const PRESETS: readonly Preset[] = [
  {
    name: 'Cells',
    blurb: 'A nucleus of guards, wrapped in workers and then in a membrane of soldiers.',
    castes: [0, 1, 2],
    genes: [
      [0.6, 0, 0.15, 0, 0, 0, 0.25, 0],
      [0.15, 0.55, 0, 0, 0.25, 0, 0, 0],
      [0, 0, 0.75, 0, 0, 0, 0, 0.2],
      DORMANT,
    ].flat(),
  },
  {
    name: 'Worms',
    blurb: 'Each caste follows the one ahead, so they queue up in bands.',
    castes: [0, 1, 2, 3],
    genes: [
      [0.75, 0.1, 0, 0, 0, 0, 0.35, 0],
      [0, 0.75, 0, 0.1, 0.35, 0, 0, 0],
      [0.1, 0, 0.75, 0, 0, 0, 0, 0.35],
      [0, 0, 0, 0.75, 0, 0.35, 0, 0],
    ].flat(),
  },
  {
    name: 'Gliders',
    blurb: 'Soldiers trail a ball of scouts, which edges away from them.',
    castes: [1, 3],
    genes: [DORMANT, [0, 0.55, 0, 0.5, 0.3, 0, 0, 0], DORMANT, [0, -0.2, 0, 0.65, 0, 0.3, 0, 0]].flat(),
  },
  {
    name: 'Fortress',
    blurb: 'Solid blocks that are hard to turn, and hungry away from a spring.',
    castes: [0, 2],
    genes: [[0.75, 0, 0.05, 0, 0, 0, 0.3, 0], DORMANT, [0.05, 0, 0.8, 0, 0, 0, 0, 0.3], DORMANT].flat(),
  },
  {
    name: 'Wolves',
    blurb: 'Fast packs that run down their prey, and shy from their predators.',
    castes: [0, 3],
    genes: [[0.6, 0, 0, 0.1, 0, -0.05, 0.45, 0], DORMANT, DORMANT, [0, 0, 0, 0.6, 0, 0.45, -0.05, 0]].flat(),
  },
  {
    name: 'Spinners',
    blurb: 'Three castes chase each other round and round.',
    castes: [0, 1, 3],
    genes: [
      [0.55, 0.15, 0, -0.05, 0, 0, 0.3, 0],
      [-0.05, 0.55, 0, 0.15, 0.3, 0, 0, 0],
      DORMANT,
      [0.15, -0.05, 0, 0.55, 0, 0.3, 0, 0],
    ].flat(),
  },
  {
    name: 'Grazers',
    blurb: 'Small herds that burn little, and outlast a hungry enemy.',
    castes: [2, 3],
    genes: [DORMANT, DORMANT, [0, 0, 0.55, 0, 0, 0, 0, 0.15], [0, 0, 0.05, 0.55, 0, 0.15, 0, 0]].flat(),
  },
  {
    name: 'Urchins',
    blurb: 'A heart of guards under a coat of soldiers, which leap at workers.',
    castes: [1, 2],
    genes: [DORMANT, [0, 0.45, 0.15, 0, 0.4, 0, 0, 0], [0, 0, 0.75, 0, 0, 0, 0, 0.2], DORMANT].flat(),
  },
];
