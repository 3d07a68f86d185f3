// Reads a run for how near it is to each feat, and for what it has met.
import {
  ALL_BUT_WON,
  type Conditions,
  FEAT_IDS,
  FEATS,
  FEW_WEAPONS,
  FUSION_PICKS,
  type Measure,
} from '../data/feats.ts';
import { FUSION_IDS, FUSIONS, type FusionId, isFusion } from '../data/fusions.ts';
import { RUN_SECONDS } from '../data/modes.ts';
import { MUTATIONS } from '../data/mutations.ts';
import { PASSIVE_IDS, PASSIVES } from '../data/passives.ts';
import { SYNERGIES, type Synergy } from '../data/synergies.ts';
import { EVOLVED_LEVEL, WEAPON_IDS, type WeaponId } from '../data/weapons.ts';
import { BASE_SWARM, TICK_RATE } from '../data/world.ts';
import type { Build, SourceId } from '../game/build.ts';
import { strainName } from '../game/nemesis-text.ts';
import { reactionsMade } from '../game/reactions.ts';
import type { Run } from '../game/run.ts';
import { awaited, type Marks } from './feat-marks.ts';

/** A weapon that has gone into a fusion still counts, as evolved. */
function weaponsTaken(build: Build, leastLevel = 1): WeaponId[] {
  return WEAPON_IDS.filter((id) => (build.wielderOf(id)?.level ?? 0) >= leastLevel);
}

export function passivesHeld(build: Build): string[] {
  return PASSIVE_IDS.filter((id) => build.holds(id));
}

export function synergiesHeld(build: Build): Synergy[] {
  return SYNERGIES.filter((_, index) => build.synergies[index].held);
}

function picksToward(build: Build, id: FusionId): number {
  const parts: readonly WeaponId[] = FUSIONS[id].parts;
  return build.holds(id) ? FUSION_PICKS : parts.reduce((sum, part) => sum + build.weapons[part].level, 0);
}

/** A death in Endless does not undo the win before it. */
export function hasWon(run: Run): boolean {
  return run.outcome === 'won' || run.endless;
}

const minutes = (run: Run): number => run.seconds / 60;

/** Undefined while there is nothing to measure. None counts single enemies, so a feat is as hard at every swarm size. */
const MEASURES: Record<Exclude<Measure, `${string}:${string}`>, (run: Run, build: Build) => number | undefined> = {
  minutes,
  leanMinutes: (run, build) => (weaponsTaken(build).length <= FEW_WEAPONS ? minutes(run) : undefined),
  victory: (run) => (hasWon(run) ? 1 : Math.min(run.seconds / RUN_SECONDS, ALL_BUT_WON)),
  wins: (run) => Number(hasWon(run)),
  woundsInWin: ({ outcome, stats }) => (outcome === 'won' ? stats.damageTaken : undefined),
  score: ({ stats }) => stats.score,
  bodies: ({ stats }) => stats.massKilled / BASE_SWARM,
  evolutions: (_, build) => weaponsTaken(build, EVOLVED_LEVEL).length,
  fusions: (_, build) => FUSION_IDS.filter((id) => build.holds(id)).length,
  mutations: (_, build) => build.mutationsHeld.length,
  drawbacksInWin: ({ outcome }, build) =>
    outcome === 'won' ? build.mutationsHeld.filter(({ id }) => MUTATIONS[id].drawback).length : undefined,
  fullPassives: (_, build) => PASSIVE_IDS.filter((id) => build.passives[id] >= PASSIVES[id].levels).length,
  synergies: (_, build) => synergiesHeld(build).length,
  reactions: ({ ships: [ship] }) => reactionsMade(ship).length,
  genes: (_, build) => Object.values(build.genes).reduce((sum, level) => sum + level, 0),
  queens: ({ nemesis }) => nemesis.champions.filter(({ fate }) => fate === 'slain').length,
  giants: ({ stats }) => stats.giantsSlain,
  giantSeconds: ({ giant }) => (giant.state === 'dying' ? giant.fightTicks / TICK_RATE : undefined),
  bosses: ({ stats }) => stats.bossesSlain,
  bossSeconds: ({ boss }) => (boss.state === 'dying' ? boss.fightTicks / TICK_RATE : undefined),
};

function take(measure: Measure, run: Run, met: readonly string[]): number | undefined {
  const [{ build, damageDealt }] = run.ships;
  const [kind, subject] = measure.split(':');
  if (kind === 'damage') return damageDealt[subject as SourceId];
  if (kind === 'picks') return picksToward(build, subject as FusionId);
  if (kind === 'codex') return met.filter((key) => key.startsWith(`${subject}:`)).length;
  return MEASURES[kind as keyof typeof MEASURES](run, build);
}

function qualifies({ choices }: Run, isDaily: boolean, only: Conditions = {}): boolean {
  return (
    (['mode', 'sea', 'ship'] as const).every((name) => !only[name] || only[name] === choices[name]) &&
    (['foe', 'returning'] as const).every((name) => !only[name] || choices[name]) &&
    choices.difficulty >= (only.difficulty ?? 0) &&
    (choices.curses?.length ?? 0) >= (only.curses ?? 0) &&
    (isDaily || !only.daily)
  );
}

/** The run's marks at this moment, for the feats that it counts towards. `feats` are those that other runs earned. */
export function measureRun(
  run: Run,
  isDaily: boolean,
  { feats, met }: { readonly feats: readonly string[]; readonly met: readonly string[] },
): Marks {
  const marks: Record<string, number> = {};
  for (const id of FEAT_IDS) {
    const { measure, only, counts } = FEATS[id];
    if (!measure || feats.includes(id) || !qualifies(run, isDaily, only) || awaited(id, feats).length > 0) continue;
    const mark = take(measure, run, met);
    if (mark !== undefined && (mark > 0 || counts === 'under')) marks[id] = mark;
  }
  return marks;
}

type CodexKind =
  | 'enemy'
  | 'sea'
  | 'weapon'
  | 'evolution'
  | 'fusion'
  | 'passive'
  | 'mutation'
  | 'synergy'
  | 'reaction'
  | 'trait'
  | 'champion';
export type CodexKey = `${CodexKind}:${string}`;

export function thingsMet({ stats, ships: [{ build }], nemesis, sea }: Run): CodexKey[] {
  return [
    `sea:${sea.id}`,
    ...[...stats.met].map((name): CodexKey => `enemy:${name}`),
    ...build.weaponsHeld.map(({ id }): CodexKey => `${isFusion(id) ? 'fusion' : 'weapon'}:${id}`),
    ...weaponsTaken(build, EVOLVED_LEVEL).map((id): CodexKey => `evolution:${id}`),
    ...passivesHeld(build).map((id): CodexKey => `passive:${id}`),
    ...build.mutationsHeld.map(({ id }): CodexKey => `mutation:${id}`),
    ...synergiesHeld(build).map(({ name }): CodexKey => `synergy:${name}`),
    ...nemesis.champions.flatMap(({ traits }): CodexKey[] => [
      `champion:${strainName(traits)}`,
      ...traits.map((id): CodexKey => `trait:${id}`),
    ]),
  ];
}
