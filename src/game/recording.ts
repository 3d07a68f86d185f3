// What a recording is: how a run began and every command since. It plays the same on any device and back end.

import * as v from 'valibot';
import { CAPS } from '../data/caps.ts';
import { CURSE_IDS } from '../data/curses.ts';
import { DIFFICULTIES } from '../data/difficulties.ts';
import { MODE_IDS } from '../data/modes.ts';
import { MUTATION_IDS } from '../data/mutations.ts';
import { REPLAYS } from '../data/replays.ts';
import { RULES_VERSION } from '../data/rules-version.ts';
import { SEA_IDS } from '../data/seas.ts';
import { SHIP_IDS } from '../data/ships.ts';
import { WEAPON_IDS } from '../data/weapons.ts';
import { BASE_SWARM } from '../data/world.ts';
import { DnaSchema } from '../genome/dna.ts';
import { traitsSchema } from '../genome/strain.ts';
import type { Swarm } from '../swarm/swarm.ts';
import { hashData } from '../util/plain-data.ts';
import { count, hash, seed, ticks } from '../util/saved-numbers.ts';
import { type Checkpoint, checkpointSchema, restoreCheckpoint } from './checkpoint.ts';
import { Run, type RunChoices } from './run.ts';
import { stepsOn } from './tape.ts';

export interface RunStart {
  readonly seed: number;
  readonly choices: RunChoices;
  /** Where it begins, unless that is the start of the run. */
  readonly checkpoint?: Checkpoint;
}

/** A step is one call of `tick`: a tick of the world, or an answer to cards while it stands still. */
export interface Recording extends RunStart {
  readonly rules: string;
  /** The swarm size that it begins with. */
  readonly size: number;
  /** Each move to a smaller swarm, and the number of steps before it. */
  readonly thinnings: readonly { readonly step: number; readonly size: number }[];
  readonly steps: number;
  /** The run's clock after the last step. */
  readonly clock: number;
  /** One for each ship. */
  readonly tapes: readonly string[];
  /** The fingerprint after every REPLAYS.markEvery steps, and after the last. */
  readonly marks: readonly number[];
  readonly lastMark: number;
}

export const swarmSizeSchema = v.pipe(count(CAPS.gpuSwarm), v.minValue(BASE_SWARM));

function distinct<Id extends string>(ids: readonly Id[]): v.GenericSchema<unknown, readonly Id[]> {
  return v.pipe(
    v.array(v.picklist(ids)),
    v.checkItems((id, index, all) => all.indexOf(id) === index),
  );
}

export const choicesSchema = v.object({
  mode: v.picklist(MODE_IDS),
  sea: v.optional(v.picklist(SEA_IDS), 'open'),
  ship: v.picklist(SHIP_IDS),
  otherShips: v.optional(v.pipe(v.array(v.picklist(SHIP_IDS)), v.maxLength(CAPS.ships - 1), v.readonly())),
  difficulty: count(DIFFICULTIES.length - 1),
  weapons: v.pipe(v.array(v.picklist(WEAPON_IDS)), v.readonly()),
  withheld: v.optional(distinct(MUTATION_IDS)),
  curses: v.optional(distinct(CURSE_IDS)),
  ally: v.optional(DnaSchema),
  foe: v.optional(DnaSchema),
  returning: v.optional(traitsSchema),
  unselected: v.optional(v.boolean()),
});

function addsUp({ choices, steps, tapes, marks }: Recording): boolean {
  return (
    tapes.length === 1 + (choices.otherShips?.length ?? 0) &&
    tapes.every((tape) => stepsOn(tape) === steps) &&
    marks.length === Math.floor(steps / REPLAYS.markEvery)
  );
}

const fieldsSchema: v.GenericSchema<unknown, Recording> = v.object({
  rules: v.string(),
  seed,
  choices: choicesSchema,
  checkpoint: v.optional(checkpointSchema),
  size: swarmSizeSchema,
  thinnings: v.array(v.object({ step: ticks, size: swarmSizeSchema })),
  steps: ticks,
  clock: ticks,
  tapes: v.array(v.string()),
  marks: v.array(hash),
  lastMark: hash,
});

export const recordingSchema = v.pipe(fieldsSchema, v.check(addsUp));

export const OTHER_RULES = 'This was recorded with another version of Teem, whose rules would play it differently.';

/** A sentence for the player, if a recording cannot be played on a device that holds `maxSwarm`. */
export function whyUnplayable(
  { rules, size }: Pick<Recording, 'rules' | 'size'>,
  maxSwarm: number,
): string | undefined {
  if (rules !== RULES_VERSION) return OTHER_RULES;
  if (size <= maxSwarm) return undefined;
  return `This was recorded with a swarm of ${size.toLocaleString('en')}, and this device holds ${maxSwarm.toLocaleString('en')}.`;
}

export function startRun(swarm: Swarm, { seed, choices, checkpoint }: RunStart): Run {
  const run = new Run(swarm, seed, choices);
  if (checkpoint) restoreCheckpoint(run, checkpoint);
  return run;
}

/** Unlike `hashRun` it never waits for the swarm, whose drift soon shows in kills and damage. */
export function fingerprint({ clock, ships, stats }: Run): number {
  const byShip = ships.map(({ x, y, health, damageDealt }) => [x, y, health, damageDealt]);
  return hashData([clock, stats.kills, stats.massSpawned, stats.damageTaken, byShip]);
}
