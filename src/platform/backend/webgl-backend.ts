// The swarm on the CPU, drawn with WebGL2.
import { CAPS } from '../../data/caps.ts';
import { BASE_SWARM } from '../../data/world.ts';
import type { AtlasPainter } from '../../render/renderer.ts';
import { CpuSwarmFlock } from '../../render/webgl/swarm-flock.ts';
import { WebGlRenderer } from '../../render/webgl/webgl-renderer.ts';
import { CpuSwarm } from '../../swarm/cpu/cpu-swarm.ts';
import type { Backend } from './backend.ts';
import { largestSwarm } from './calibrate.ts';

function adapterName(gl: WebGL2RenderingContext): string {
  const unmasked = gl.getExtension('WEBGL_debug_renderer_info');
  return gl.getParameter(unmasked?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
}

export async function openWebGl(atlas: AtlasPainter): Promise<Backend> {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
  });
  if (!gl) throw new Error('the browser gave no WebGL2 context');
  const lost = new Promise<string>((resolve) => {
    canvas.addEventListener('webglcontextlost', () => resolve('the graphics context was lost'));
  });
  const adapter = adapterName(gl);
  const isSoftware = /swiftshader|llvmpipe|software|basic render/i.test(adapter);
  return {
    kind: 'webgl',
    adapter,
    isSoftware,
    canvas,
    renderer: new WebGlRenderer(gl, atlas),
    maxSwarm: CAPS.cpuSwarm,
    autoSwarm: isSoftware ? BASE_SWARM : await largestSwarm((size) => new CpuSwarm(size), CAPS.cpuSwarm),
    lost,
    createSwarm(size: number): ReturnType<Backend['createSwarm']> {
      const swarm = new CpuSwarm(size);
      return { swarm, flock: new CpuSwarmFlock(swarm) };
    },
    destroy: () => gl.getExtension('WEBGL_lose_context')?.loseContext(),
  };
}
