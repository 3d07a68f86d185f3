// Builds that nobody planned, in a crowded field: none hangs, overflows, loses a shot or resumes as another run.
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { CAPS } from '../../../src/data/caps.ts';
import { ARM_IDS, type ArmId, FUSIONS, isFusion } from '../../../src/data/fusions.ts';
import { MODE_IDS } from '../../../src/data/modes.ts';
import { MUTATION_IDS, MUTATIONS, type MutationId } from '../../../src/data/mutations.ts';
import { MAX_GENE_LEVEL, TRAIT_IDS } from '../../../src/data/nemesis.ts';
import { PASSIVE_IDS, PASSIVES, type PassiveId, SLOTS } from '../../../src/data/passives.ts';
import { ULTIMATE } from '../../../src/data/player.ts';
import { SEA_IDS } from '../../../src/data/seas.ts';
import { SHIP_IDS, type ShipId } from '../../../src/data/ships.ts';
import { EVOLVED_LEVEL, MAX_SHAPE_DAMAGE, MAX_SHAPE_RADIUS } from '../../../src/data/weapons.ts';
import { BASE_SWARM } from '../../../src/data/world.ts';
import { summonBoss } from '../../../src/game/boss.ts';
import { BOTS } from '../../../src/game/bots/bots.ts';
import { Command } from '../../../src/game/command.ts';
import { sendHeavy } from '../../../src/game/director.ts';
import { drive } from '../../../src/game/drive.ts';
import { flood } from '../../../src/game/refill.ts';
import { Run, USUAL_CHOICES } from '../../../src/game/run.ts';
import type { Ship } from '../../../src/game/ship.ts';
import { hashRun, resumeRun, snapshotRun } from '../../../src/game/snapshot.ts';
import { tick } from '../../../src/game/tick.ts';
import { takeCard } from '../../../src/game/upgrades.ts';
import { ShapeBins } from '../../../src/swarm/shape-bins.ts';
import { seconds } from '../../support/game.ts';
import { createSwarm } from '../../support/recorded.ts';

afterEach(() => vi.restoreAllMocks());

interface Loadout {
  ship: ShipId;
  /** In order of preference, each with its level. It holds as many as it has slots for. */
  arms: [ArmId, number][];
  passives: readonly PassiveId[];
  mutations: readonly MutationId[];
  /** Whether it has every gene at its most, as only a very long run can. */
  genes?: boolean;
}

function equip(run: Run, ship: Ship, { arms, passives, mutations, genes }: Loadout) {
  const { build } = ship;
  build.setWeapon(build.shipType.weapon, 0);
  build.setMutation('sixth', mutations.includes('sixth'));
  for (const [id, level] of arms) {
    const parts = isFusion(id) ? FUSIONS[id].parts : [id];
    if (build.weaponsHeld.length === build.weaponSlots || parts.some((part) => build.includes(part))) continue;
    build.setWeapon(id, isFusion(id) ? EVOLVED_LEVEL : level);
    expect(build.holds(id), id).toBe(true);
  }
  for (const id of passives) build.setPassive(id, PASSIVES[id].levels);
  if (genes) for (const id of TRAIT_IDS) build.setGene(id, MAX_GENE_LEVEL);
  for (const id of mutations) {
    Object.assign(ship, { bankedMutations: 1, offer: [{ kind: 'mutation', id, level: 1 }] });
    takeCard(run, ship, 0);
  }
  // No source slot has run out.
  expect(mutations.filter((id) => !build.holds(id))).toEqual([]);
}

/** Late in a run, with a boss and heavies, and with the waves still coming. */
function crowdedRun(crew: Loadout[], { bodies = 700, toughness = 4, seed = 1, ...choices } = {}) {
  const [ship, ...otherShips] = crew.map((loadout) => loadout.ship);
  const run = new Run(createSwarm(BASE_SWARM), seed, { ...USUAL_CHOICES, ship, otherShips, ...choices });
  Object.assign(run.cheats, { god: true, frozenLevel: true });
  run.clock = seconds(420);
  run.director.toughness = toughness;
  for (const member of run.ships) equip(run, member, crew[member.index]);
  flood(run, bodies, 0);
  summonBoss(run);
  for (let heavy = 0; heavy < 8; heavy++) sendHeavy(run, false);
  return run;
}

/** The paths of the numbers in a tree that are not finite. */
function unsound(value: unknown, path = ''): string[] {
  if (typeof value === 'number') return Number.isFinite(value) ? [] : [path];
  if (typeof value !== 'object' || !value || ArrayBuffer.isView(value)) return [];
  return Object.entries(value).flatMap(([key, part]) => unsound(part, `${path}.${key}`));
}

/** Plays by the clock alone, and returns every limit that was reached or passed. */
function play(run: Run, ticks: number, still = false) {
  const faults = new Set<string>();
  const binning = vi.spyOn(ShapeBins.prototype, 'fill');
  const commands = run.ships.map(() => new Command());
  for (let count = 0; count < ticks; count++) {
    for (const [index, command] of commands.entries()) {
      const way = run.tick / 40 + 2 * index;
      if (!still) Object.assign(command, { moveX: Math.cos(way), moveY: Math.sin(way), charge: index % 2 === 0 });
    }
    run.events.clear();
    tick(run, commands);
    const links = binning.mock.contexts.at(-1).linkCount;
    if (links >= CAPS.shapeLinks) faults.add('shape links');
    if (run.ships.some(({ freeDartSlots }) => freeDartSlots.length === 0)) faults.add('dart slots');
    for (let index = 0; index < run.stats.shapes; index++) {
      const { x, y, dx, dy, radius, damage, recoil, source } = run.orders.shapes.items[index];
      if (!Number.isFinite(x + y + dx + dy + radius + damage + recoil)) faults.add(`a number from ${source}`);
      if (radius > MAX_SHAPE_RADIUS) faults.add(`a radius from ${source}`);
      const isUltimate = source % CAPS.sourcesPerShip === ULTIMATE.sourceSlot;
      if (damage < 0 || (damage > MAX_SHAPE_DAMAGE && !isUltimate)) faults.add(`damage from ${source}`);
    }
  }
  for (const { projectiles, beams } of run.ships)
    for (const [name, { peak, cap }] of Object.entries({ projectiles, beams, shapes: run.orders.shapes }))
      if (peak >= cap) faults.add(name);
  return [...faults];
}

/** A snapshot is taken a little before the end, and both it and the run are played on. */
async function expectSound(run: Run, ticks: number, still = false) {
  const tail = 20;
  expect(play(run, ticks - tail, still)).toEqual([]);
  const snapshot = await snapshotRun(run);
  expect(unsound(snapshot.game)).toEqual([]);
  const resumed = resumeRun(createSwarm, snapshot);
  expect([...play(run, tail, still), ...play(resumed, tail, still)]).toEqual([]);
  expect(await hashRun(resumed)).toBe(await hashRun(run));
}

it('plays random builds soundly', async () => {
  const levels = fc.array(fc.integer({ min: 1, max: EVOLVED_LEVEL + 4 }), {
    minLength: ARM_IDS.length,
    maxLength: ARM_IDS.length,
  });
  const loadout = fc.record({
    ship: fc.constantFrom(...SHIP_IDS),
    arms: fc
      .tuple(fc.shuffledSubarray([...ARM_IDS], { minLength: ARM_IDS.length }), levels)
      .map(([ids, levels]) => ids.map((id, at) => [id, Math.min(levels[at], EVOLVED_LEVEL)])),
    passives: fc.subarray([...PASSIVE_IDS], { minLength: 2, maxLength: SLOTS.passives }),
    mutations: fc.shuffledSubarray([...MUTATION_IDS], { minLength: 4, maxLength: MUTATION_IDS.length }),
  });
  const setup = fc.record({
    ...{ seed: fc.nat(), mode: fc.constantFrom(...MODE_IDS), sea: fc.constantFrom(...SEA_IDS) },
    toughness: fc.constantFrom(0.5, 4),
  });
  const property = fc.asyncProperty(fc.array(loadout, { minLength: 1, maxLength: 2 }), setup, (crew, setup) =>
    expectSound(crowdedRun(crew, setup), seconds(2.5)),
  );
  await fc.assert(property, { seed: 1, numRuns: 6, unbiased: true, endOnFailure: true });
});

/** Without those that slow a weapon, which would make a build less busy. */
const HASTENING = MUTATION_IDS.filter((id) => id !== 'monoculture' && !(MUTATIONS[id].scales?.reload > 1));

const busy = (ship: ShipId, arms: ArmId[], mutations = HASTENING): Loadout => ({
  ...{ ship, mutations, passives: ['rate', 'count', 'duration', 'area', 'speed'] },
  arms: arms.map((id) => [id, EVOLVED_LEVEL]),
});

const MOST_SHOTS: ArmId[] = ['colony', 'mines', 'flame', 'dagger', 'light', 'orbit'];
const MOST_AREA: ArmId[] = ['hive', 'quasar', 'avalanche', 'reaper', 'requiem', 'geyser'];

it.each([
  ['every mutation and the most shots', [busy('manta', MOST_SHOTS, MUTATION_IDS)]],
  ['the most shots', [{ ...busy('remora', MOST_SHOTS), genes: true }]],
  ['the most area', [{ ...busy('manta', MOST_AREA), genes: true }]],
  [
    'a crew of four',
    [
      busy('manta', MOST_SHOTS),
      busy('lancer', MOST_AREA),
      busy('siphon', MOST_SHOTS),
      busy('anemone', ['wisp', 'sun', 'crown', 'lighthouse', 'frost', 'siren']),
    ],
  ],
])('plays %s soundly', (_, crew) =>
  expectSound(crowdedRun(crew, { mode: 'siege', bodies: 300, toughness: 30 }), seconds(7)),
);

it('has an Endless that in the end kills a ship with every mutation, passive and gene', async () => {
  const run = crowdedRun([{ ...busy('nautilus', MOST_AREA, MUTATION_IDS), passives: PASSIVE_IDS, genes: true }], {
    mode: 'siege',
    toughness: 1,
  });
  const [ship] = run.ships;
  Object.assign(run, { clock: seconds(4 * 60 * 60), endless: true });
  run.cheats.god = false;
  ship.health = ship.build.maxHealth;
  await drive(run, seconds(60), BOTS.skilled);
  expect([run.outcome, ship.build.mutations.heart.charge]).toEqual(['died', 1]);
});
