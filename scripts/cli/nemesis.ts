// Breeds the swarm against builds of one weapon, and tests what it becomes against a fresh swarm of equal budget.
import * as v from 'valibot';
import { MODE_IDS, type ModeId } from '../../src/data/modes.ts';
import { GENE_IDS, SELECTION } from '../../src/data/nemesis.ts';
import { EVOLVED_LEVEL, WEAPON_IDS, type WeaponId } from '../../src/data/weapons.ts';
import { BASE_SWARM, TICK_RATE } from '../../src/data/world.ts';
import type { Command } from '../../src/game/command.ts';
import { drive } from '../../src/game/drive.ts';
import { type Generation, meanGene } from '../../src/game/nemesis.ts';
import { Run, USUAL_CHOICES } from '../../src/game/run.ts';
import { growthAt } from '../../src/game/spawning.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';
import { mean } from '../../src/util/mean.ts';
import { command, flag, oneOf, wholeNumber } from './options.ts';

const TRIAL = {
  weapons: ['laser', 'sword', 'shockwave'],
  /** As many as a run breeds before its last surge. */
  generations: 9,
  /** Health stays at this second's, which one weapon can fight. Against later health it would select nothing. */
  healthSeconds: 180,
  test: { fromSeconds: 215, seconds: 60, seedOffset: 1_000_000 },
  /** The ship's two swings, in radians a second. */
  swing: { x: 1.3, y: 0.8 },
} as const;

interface Trial {
  /** Health that fodder took from the ship, before any cap, for each body spawned. */
  freshHarm: number;
  evolvedHarm: number;
  genes: number[];
}

function newRun(mode: ModeId, weapon: WeaponId, seed: number): Run {
  const run = new Run(new CpuSwarm(BASE_SWARM), seed, { ...USUAL_CHOICES, mode });
  Object.assign(run.cheats, { god: true, frozenLevel: true, used: true });
  run.ships[0].build.setWeapon(run.ships[0].build.shipType.weapon, 0);
  run.ships[0].build.setWeapon(weapon, EVOLVED_LEVEL);
  return run;
}

/** Blind, so that its path is the same whatever the swarm does. */
function script(run: Run, command: Command): void {
  run.director.toughness = Math.min(growthAt(TRIAL.healthSeconds) / growthAt(run.seconds), 1);
  command.moveX = Math.cos((run.tick / TICK_RATE) * TRIAL.swing.x);
  command.moveY = Math.cos((run.tick / TICK_RATE) * TRIAL.swing.y);
}

/** The test has waves that the swarm was not bred on. */
async function harmPerBody(mode: ModeId, weapon: WeaponId, seed: number, generation: Generation): Promise<number> {
  const run = newRun(mode, weapon, seed + TRIAL.test.seedOffset);
  run.clock = TRIAL.test.fromSeconds * TICK_RATE;
  // Any boss that was due by then counts as met, so that none comes.
  run.stats.bossesMet = run.mode.bosses.filter((seconds) => seconds < run.seconds).length;
  Object.assign(run.nemesis, { generations: [generation], frozen: true });
  await drive(run, TRIAL.test.seconds * TICK_RATE, script);
  return run.nemesis.tallies.reduce((sum, { harm }) => sum + harm, 0) / TICK_RATE / run.stats.massSpawned;
}

async function trial(mode: ModeId, weapon: WeaponId, seed: number): Promise<Trial> {
  const run = newRun(mode, weapon, seed);
  await drive(run, TRIAL.generations * SELECTION.generationSeconds * TICK_RATE + 1, script);
  const { generations, current } = run.nemesis;
  return {
    freshHarm: await harmPerBody(mode, weapon, seed, generations[0]),
    evolvedHarm: await harmPerBody(mode, weapon, seed, current),
    genes: GENE_IDS.map((id) => meanGene(current, id)),
  };
}

function meanGenes(trials: readonly Trial[]): number[] {
  return GENE_IDS.map((_, index) => mean(trials.map(({ genes }) => genes[index])));
}

/** Whether a swarm's genes are nearer to those of the other seeds of its own build than to any other build's. */
function isToldApart(subject: Trial, builds: readonly Trial[][]): boolean {
  const distances = builds.map((trials) =>
    Math.hypot(...meanGenes(trials.filter((other) => other !== subject)).map((gene, at) => gene - subject.genes[at])),
  );
  return builds[distances.indexOf(Math.min(...distances))].includes(subject);
}

await command(
  `npm run nemesis -- [--mode ${MODE_IDS.join('|')}] [--third WEAPON] [--first SEED] [--seeds N] [--json]`,
  {
    mode: v.optional(oneOf(MODE_IDS), 'lane'),
    third: v.optional(oneOf(WEAPON_IDS.filter((id) => id !== 'laser' && id !== 'sword')), TRIAL.weapons[2]),
    first: v.optional(wholeNumber(0, 2 ** 31), '1'),
    seeds: v.optional(wholeNumber(2, 1000), '10'),
    json: flag,
  },
  async ({ mode, third, first, seeds, json }) => {
    const weapons = [...TRIAL.weapons.slice(0, 2), third];
    const builds: Trial[][] = [];
    for (const weapon of weapons) {
      const trials: Trial[] = [];
      for (let seed = first; seed < first + seeds; seed++) trials.push(await trial(mode, weapon, seed));
      builds.push(trials);
    }
    const rows = builds.map((trials, index) => {
      const freshHarm = mean(trials.map((one) => one.freshHarm));
      const evolvedHarm = mean(trials.map((one) => one.evolvedHarm));
      return {
        weapon: weapons[index],
        freshHarm,
        evolvedHarm,
        gain: evolvedHarm / freshHarm - 1,
        seedsGained: trials.filter((one) => one.evolvedHarm > one.freshHarm).length,
        seedsToldApart: trials.filter((one) => isToldApart(one, builds)).length,
        genes: Object.fromEntries(meanGenes(trials).map((gene, at) => [GENE_IDS[at], Number(gene.toFixed(2))])),
      };
    });
    if (json) {
      console.log(JSON.stringify({ mode, seeds, builds: rows }));
      return;
    }
    console.table(
      rows.map((row) => ({
        weapon: row.weapon,
        'fresh harm a body': row.freshHarm.toFixed(3),
        'evolved harm a body': row.evolvedHarm.toFixed(3),
        gain: `${Math.round(100 * row.gain)}%`,
        'seeds that gained': `${row.seedsGained} of ${seeds}`,
        'told apart by genes': `${row.seedsToldApart} of ${seeds}`,
      })),
    );
    console.table(Object.fromEntries(rows.map(({ weapon, genes }) => [weapon, genes])));
  },
);
