import { describe, expect, it } from 'vitest';
import { openColony } from '../../scripts/cli/colony-engine.ts';
import { goldenMatchHash } from '../../src/bench/colony-scene.ts';
import { goldenRunHash } from '../../src/bench/golden.ts';
import { openScene, scenePilot } from '../../src/bench/scenes.ts';
import { SORTING } from '../../src/data/crowd.ts';
import { GOLDEN_HASHES } from '../../src/data/golden.generated.ts';
import { MODE_IDS } from '../../src/data/modes.ts';
import { SELECTION } from '../../src/data/nemesis.ts';
import { SCENE } from '../../src/data/scenes.ts';
import { EVOLVED_LEVEL, WEAPON_IDS } from '../../src/data/weapons.ts';
import { BASE_SWARM, REPORT_DELAY, TICK_RATE } from '../../src/data/world.ts';
import { Command } from '../../src/game/command.ts';
import { drive } from '../../src/game/drive.ts';
import { FORM } from '../../src/game/formations.ts';
import { flood } from '../../src/game/refill.ts';
import { Run, USUAL_CHOICES } from '../../src/game/run.ts';
import { hashRun } from '../../src/game/snapshot.ts';
import { spawnHeavy } from '../../src/game/spawning.ts';
import { canTick, tick } from '../../src/game/tick.ts';
import { drill } from '../../src/platform/backend/self-check.ts';
import { hashSwarm } from '../../src/swarm/snapshot.ts';
import { BACKENDS, type Backend, createSwarm, engineFor } from '../support/engines.ts';
import { sum } from '../support/numbers.ts';
import { CENTRE, EVERYWHERE, livingFodder, Rig } from '../support/rig.ts';

/** A full field under five evolved weapons. */
async function battle(backend: Backend, { size = BASE_SWARM, seed = 1 } = {}) {
  const run = openScene(await createSwarm(backend, size), 'stream', seed);
  run.ships[0].x = CENTRE.x;
  spawnHeavy(run, 'hellhound', 'seek', CENTRE.x + 200, CENTRE.y);
  return run;
}

/** As frames do it: `batch` ticks to a submit. */
async function playInBatches(run: Run, ticks: number, batch: number) {
  const command = new Command();
  while (run.tick < ticks) {
    if (!canTick(run)) await run.swarm.reports.wait(run.tick - REPORT_DELAY);
    scenePilot(run, command);
    tick(run, [command]);
    if (run.tick % batch === 0) run.swarm.reports.flush();
  }
  return hashRun(run);
}

describe.each(BACKENDS)('a run on the %s', (backend) => {
  it('repeats bit for bit through sorts, however its ticks are submitted', async () => {
    const ticks = 2 * SORTING.intervalTicks + 5;
    const options = { size: 10_000 };
    const hash = await playInBatches(await battle(backend, options), ticks, 1);
    for (const batch of [3, ticks])
      expect(await playInBatches(await battle(backend, options), ticks, batch)).toBe(hash);
    expect(await playInBatches(await battle(backend, { ...options, seed: 2 }), ticks, 3)).not.toBe(hash);
  });

  it('repeats bit for bit in Siege, through a boss, a ring and a breeding, with the crowd weapons', async () => {
    const play = async (batch: number, seed = 1) => {
      const run = new Run(await createSwarm(backend, 10_000), seed, { ...USUAL_CHOICES, mode: 'siege' });
      Object.assign(run.cheats, { god: true, frozenLevel: true });
      run.clock = 8 * SELECTION.generationSeconds * TICK_RATE - SORTING.intervalTicks;
      for (const id of WEAPON_IDS.slice(5)) run.ships[0].build.setWeapon(id, EVOLVED_LEVEL);
      flood(run, 800, 0);
      FORM.ring(run, 0);
      for (const name of ['splitter', 'shielder', 'spitter'] as const)
        spawnHeavy(run, name, 'seek', CENTRE.x + 150, CENTRE.y);
      const hash = await playInBatches(run, 2 * SORTING.intervalTicks + 5, batch);
      expect([run.nemesis.generations.length, run.stats.bossesMet]).toEqual([2, 1]);
      return [hash, run.nemesis.generations, run.stats.score];
    };
    const first = await play(1);
    expect(await play(5)).toEqual(first);
    expect((await play(5, 2))[0]).not.toBe(first[0]);
  });

  it('counts everything once, though its reports are late', async () => {
    const run = new Run(await createSwarm(backend), 1);
    Object.assign(run.cheats, { god: true, frozenLevel: true, noWaves: true });
    // These five leave no state behind, which would go on hurting after the ceasefire.
    for (const id of SCENE.laneBuild.weapons) run.ships[0].build.setWeapon(id, 3);
    flood(run, 1000, CENTRE.x / 2);
    const spawned = run.orders.patches.items.slice(0, run.orders.patches.count);
    const heavies = [-60, 0, 60].map((y) => spawnHeavy(run, 'serpent', 'wall', 800, run.ships[0].y + y)?.health ?? 0);
    const health = sum(spawned.map((patch) => patch.count * patch.health)) + sum(heavies);
    const enemies = run.orders.scene.spawnCount + heavies.length;

    await drive(run, 100, () => {});
    // A ceasefire, for as long as the last report of the fight takes to arrive.
    for (const weapon of run.ships[0].build.arsenal)
      Object.assign(weapon, { reload: Number.POSITIVE_INFINITY, activeTicks: 0 });
    run.ships[0].projectiles.clear();
    await drive(run, REPORT_DELAY, () => {});

    const left = [...(await livingFodder(run.swarm)), ...run.senses.heavies.items.slice(0, run.senses.heavies.count)];
    expect(run.stats.kills).toBeGreaterThan(20);
    expect(run.stats.kills).toBe(enemies - left.length);
    expect(sum(Object.values(run.ships[0].damageDealt))).toBe(health - sum(left.map((body) => body.health)));
  });

  it('passes the start-up check', async () => {
    expect(await drill(await createSwarm(backend))).toBe(GOLDEN_HASHES.startUp);
  });

  // If a change of the rules is meant, see "Change the rules" in docs/developing.md.
  it.each(MODE_IDS)('reaches the golden hash of %s', async (mode) => {
    expect(await goldenRunHash((await engineFor(backend)).createSwarm, mode)).toBe(GOLDEN_HASHES[mode]);
  });

  it('reaches the golden hash of Colony', async () => {
    const { open } = await openColony((await engineFor(backend)).gpu);
    expect(await goldenMatchHash(open)).toBe(GOLDEN_HASHES.colony);
  });
});

describe('the two back ends', () => {
  it.each([BASE_SWARM, 25_000])('move and wound every enemy alike at %i', async (size) => {
    const [gpu, cpu] = await Promise.all(
      BACKENDS.map(async (backend) => {
        const rig = await Rig.open(backend, size);
        rig.placePlayer(CENTRE.x, CENTRE.y);
        for (const [index, motion] of (['stream', 'weave', 'seek', 'rush'] as const).entries()) {
          const side = 300 / Math.sqrt(rig.enemiesPerBody);
          const patch = { x: CENTRE.x + index * side, y: CENTRE.y, width: side, height: side, serial: 250 * index };
          rig.addFodder(250, patch, 'goblin', motion);
          rig.addHeavy(index, { x: CENTRE.x + 40 * index, y: CENTRE.y + 60, speed: 80, motion: index });
        }
        await rig.step(12, (tick) => rig.addShape({ ...EVERYWHERE, damage: 20.01, recoil: 20, salt: tick / 16 }));
        const bodies = [...(await rig.fodder()), ...rig.heavies()].sort((a, b) => a.id - b.id);
        return { bodies, hash: hashSwarm(await rig.swarm.snapshot()) };
      }),
    );
    expect(gpu).toEqual(cpu);
  });

  it('fight a battle to the same state', async () => {
    const [gpu, cpu] = await Promise.all(BACKENDS.map((backend) => battle(backend, { size: 10_000 })));
    for (const run of [gpu, cpu]) await drive(run, 120, scenePilot);
    expect(cpu.stats.kills).toBeGreaterThan(0);
    expect(await hashRun(gpu)).toBe(await hashRun(cpu));
  });
});
