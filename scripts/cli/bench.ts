// Times the named scenes beside the baseline, in one run.
import * as v from 'valibot';
import { timeBaseline } from '../../src/bench/baseline.ts';
import { measureColony } from '../../src/bench/colony-scene.ts';
import { measureScene } from '../../src/bench/measure.ts';
import { SCENE_NAMES } from '../../src/bench/scenes.ts';
import { COLONY_CAPS } from '../../src/data/colony.ts';
import { SCENE } from '../../src/data/scenes.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { openColony } from './colony-engine.ts';
import { BACKENDS, type Engine, MAX_SWARM, openEngine } from './engine.ts';
import { command, flag, oneOf, wholeNumber } from './options.ts';

const USUAL_COUNTS = { gpu: [100_000, 1_000_000], cpu: [2500, 25_000] };
const COLONY_COUNTS = { gpu: [25_000, 250_000], cpu: [2500, COLONY_CAPS.cpuParticles] };

/** Colony has no baseline, and counts pairs where the others count shapes. */
async function benchColony(engine: Engine, counts: number[], warmup: number, json: boolean): Promise<void> {
  const { gpu, adapter } = engine;
  const { open } = await openColony(gpu);
  const table = [];
  for (const count of counts) {
    const result = await measureColony(open, count, warmup, gpu?.timer);
    if (json) console.log(JSON.stringify({ scene: 'colony', backend: gpu ? 'gpu' : 'cpu', adapter, count, ...result }));
    table.push({
      count,
      clashing: Math.round(result.clashes),
      'pairs a particle': Math.round(result.pairsPerTick / count),
      'tick ms': Number(result.msPerTick.toPrecision(3)),
      'million pairs a second': Number((result.pairsPerSecond / 1e6).toPrecision(3)),
    });
  }
  if (json) return;
  console.log(`${adapter}: a whole tick of Colony`);
  console.table(table);
}

await command(
  `npm run bench -- [--scene ${SCENE_NAMES.join('|')}|colony] [--count N] [--backend gpu|cpu] [--warmup TICKS] [--json]`,
  {
    scene: v.optional(oneOf([...SCENE_NAMES, 'colony'])),
    count: v.optional(wholeNumber(BASE_SWARM, MAX_SWARM)),
    backend: v.optional(oneOf(BACKENDS), 'gpu'),
    warmup: v.optional(wholeNumber(0, 100_000), String(SCENE.warmupTicks)),
    json: flag,
  },
  async ({ scene: onlyScene, count: onlyCount, backend, warmup, json }) => {
    const engine = await openEngine(backend);
    if (onlyScene === 'colony') {
      return benchColony(engine, onlyCount ? [onlyCount] : COLONY_COUNTS[backend], warmup, json);
    }
    const table = [];
    for (const count of onlyCount ? [onlyCount] : USUAL_COUNTS[backend]) {
      const baselineMsPerTick = await timeBaseline(engine.gpu, count);
      for (const scene of onlyScene ? [onlyScene] : SCENE_NAMES) {
        const swarm = engine.createSwarm(count);
        const result = await measureScene(swarm, scene, warmup, engine.gpu?.timer);
        swarm.destroy();
        if (json)
          console.log(JSON.stringify({ scene, backend, adapter: engine.adapter, count, ...result, baselineMsPerTick }));
        table.push({
          scene,
          count,
          live: Math.round(result.live),
          shapes: Math.round(result.shapes),
          'tick ms': Number(result.msPerTick.toPrecision(3)),
          'baseline ms': Number(baselineMsPerTick.toPrecision(3)),
          'times as fast': Number((baselineMsPerTick / result.msPerTick).toFixed(2)),
        });
      }
    }
    if (json) return;
    console.log(`${engine.adapter}: a whole tick against the baseline's movement alone`);
    console.table(table);
  },
);
