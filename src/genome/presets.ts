// The presets as DNA, and rivals made from a seed.

import { RIVAL } from '../data/colony-play.ts';
import { PRESETS } from '../data/colony-presets.ts';
import { Random } from '../util/random.ts';
import { type Dna, mutateDna, sameGenome } from './dna.ts';

export const PRESET_DNA: readonly Dna[] = PRESETS.map(({ name, castes, genes }) => ({ name, castes, genes }));

export function presetNamed(name: string): Dna {
  const preset = PRESET_DNA.find((dna) => dna.name === name);
  if (!preset) throw new RangeError(`No preset is named ${name}.`);
  return preset;
}

/** The preset whose castes and genes a colony has, if any. */
export function presetLike(dna: Dna): (typeof PRESETS)[number] | undefined {
  return PRESETS.find((preset) => sameGenome(preset, dna));
}

/** A named mutant of a preset. Unlike random genes, it holds together and can fight. */
export function seededColony(seed: number): Dna {
  const random = new Random(seed);
  const ancestor = PRESET_DNA[(seed >>> 0) % PRESET_DNA.length];
  const name = `${RIVAL.epithets[random.below(RIVAL.epithets.length)]} ${ancestor.name}`;
  return { ...mutateDna(ancestor, RIVAL.strength, random), name };
}
