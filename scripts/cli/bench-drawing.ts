// Times drawing at 1080p beside one instanced quad for each enemy, in one run.
import * as v from 'valibot';
import { measureDrawing } from '../../src/bench/drawing.ts';
import { SCENE } from '../../src/data/scenes.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { compileSwarm, GpuSwarm } from '../../src/swarm/gpu/gpu-swarm.ts';
import { MAX_SWARM } from './engine.ts';
import { openNodeGpu } from './node-gpu.ts';
import { command, flag, wholeNumber } from './options.ts';

await command(
  'npm run bench:drawing -- [--count N] [--warmup TICKS] [--json]',
  {
    count: v.optional(wholeNumber(BASE_SWARM, MAX_SWARM)),
    warmup: v.optional(wholeNumber(0, 100_000), String(SCENE.warmupTicks)),
    json: flag,
  },
  async ({ count: onlyCount, warmup, json }) => {
    const gpu = await openNodeGpu();
    const kernels = await compileSwarm(gpu);
    const table = [];
    for (const count of onlyCount ? [onlyCount] : [100_000, 1_000_000]) {
      const swarm = new GpuSwarm(gpu, kernels, count);
      const result = await measureDrawing(gpu, swarm, warmup);
      swarm.destroy();
      if (json) console.log(JSON.stringify({ adapter: gpu.adapterName, count, ...result }));
      table.push({
        count,
        'swarm ms': Number(result.swarmMs.toPrecision(3)),
        'a quad each, ms': Number(result.instancedQuadsMs.toPrecision(3)),
        'times as fast': Number((result.instancedQuadsMs / result.swarmMs).toFixed(2)),
        'tick and frame ms': Number(result.tickAndFrameMs.toPrecision(3)),
      });
    }
    if (json) return;
    console.log(`${gpu.adapterName}: drawing at 1080p`);
    console.table(table);
  },
);
