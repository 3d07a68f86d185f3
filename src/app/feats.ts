// Reads a run for the feats that it has done and for what it has met.
import { FEAT_IDS, FEATS, FEW_WEAPONS, type FeatId } from '../data/feats.ts';
import { PASSIVE_IDS } from '../data/passives.ts';
import { SYNERGIES, type Synergy } from '../data/synergies.ts';
import type { Build, Weapon } from '../game/build.ts';
import { strainName } from '../game/nemesis-text.ts';
import { reactionsMade } from '../game/reactions.ts';
import type { Run } from '../game/run.ts';

export function weaponsHeld(build: Build): Weapon[] {
  return build.arsenal.filter(({ level }) => level > 0);
}

export function passivesHeld(build: Build): string[] {
  return PASSIVE_IDS.filter((id) => build.holds(id));
}

export function synergiesHeld(build: Build): Synergy[] {
  return SYNERGIES.filter(({ weapon, partner }) => build.holds(weapon) && build.holds(partner));
}

/** A death in Endless does not undo the win before it. */
export function hasWon(run: Run): boolean {
  return run.outcome === 'won' || run.endless;
}

const minutes = (run: Run): number => run.seconds / 60;
const depthWon = (run: Run): number => (hasWon(run) ? run.choices.difficulty : -1);

/** None counts single enemies, so a feat is as hard at every swarm size. */
const MEASURES: Record<FeatId, (run: Run) => number> = {
  breath: minutes,
  moult: ({ ships: [{ build }] }) => build.arsenal.filter(({ evolved }) => evolved).length,
  slayer: ({ stats }) => stats.bossesSlain,
  naturalist: ({ ships: [{ build }] }) =>
    [...Object.values(build.genes), ...Object.values(build.exploits)].reduce((sum, level) => sum + level, 0),
  rival: (run) => (run.choices.foe ? minutes(run) : 0),
  chemist: ({ ships: [ship] }) => reactionsMade(ship).length,
  focus: ({ ships: [{ build }] }) => Number(build.weapons.laser.evolved),
  shell: ({ ships: [{ build }] }) => passivesHeld(build).length,
  frenzy: ({ mode, stats }) => (mode.hasScore ? stats.score : 0),
  symbiosis: ({ ships: [{ build }] }) => synergiesHeld(build).length,
  lean: (run) => (weaponsHeld(run.ships[0].build).length <= FEW_WEAPONS ? minutes(run) : 0),
  dusk: depthWon,
  night: depthWon,
  trench: depthWon,
};

/** Those that hold at this moment. */
export function featsDone(run: Run): FeatId[] {
  return FEAT_IDS.filter((id) => MEASURES[id](run) >= FEATS[id].goal);
}

export type CodexKey =
  `${'enemy' | 'sea' | 'weapon' | 'evolution' | 'passive' | 'synergy' | 'reaction' | 'trait' | 'champion'}:${string}`;

export function thingsMet({ stats, ships: [{ build }], nemesis, sea }: Run): CodexKey[] {
  return [
    `sea:${sea.id}`,
    ...[...stats.met].map((name): CodexKey => `enemy:${name}`),
    ...weaponsHeld(build).map(({ id }): CodexKey => `weapon:${id}`),
    ...build.arsenal.filter(({ evolved }) => evolved).map(({ id }): CodexKey => `evolution:${id}`),
    ...passivesHeld(build).map((id): CodexKey => `passive:${id}`),
    ...synergiesHeld(build).map(({ name }): CodexKey => `synergy:${name}`),
    ...nemesis.champions.flatMap(({ traits }): CodexKey[] => [
      `champion:${strainName(traits)}`,
      ...traits.map((id): CodexKey => `trait:${id}`),
    ]),
  ];
}
