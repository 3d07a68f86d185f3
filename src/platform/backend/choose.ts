// Opens the best back end that works. Each is downloaded only once it is worth trying.
import { START_UP } from '../../data/platform.ts';
import { paintAtlas } from '../../render/art/atlas.ts';
import { atlasScale } from '../../render/renderer.ts';
import type { Backend } from './backend.ts';
import { withDeadline } from './deadline.ts';

export interface Choice {
  readonly backend: Backend;
  /** Why WebGPU is not in use, if it is not. */
  readonly whyNotWebGpu?: string;
}

/** Painted anew for each back end, so that its tens of megabytes are not held for the whole game. */
function atlas(): HTMLCanvasElement[] {
  return paintAtlas(atlasScale());
}

async function tryWebGpu(): Promise<Backend> {
  if (!navigator.gpu) throw new Error(isSecureContext ? 'this browser has no WebGPU' : 'WebGPU needs an https address');
  // A fresh adapter every time: one makes only one device.
  const request = (): Promise<GPUAdapter | null> =>
    navigator.gpu.requestAdapter({ powerPreference: 'high-performance' });
  // Chromium on Linux can answer null while its GPU process is still starting.
  const adapter = await withDeadline(
    request().then((first) => first ?? request()),
    START_UP.adapterTimeoutMs,
    'finding a WebGPU adapter',
  );
  if (!adapter) throw new Error('the browser offered no WebGPU adapter');
  const { openWebGpu } = await import('./webgpu-backend.ts');
  return openWebGpu(adapter, atlas);
}

/** `skipWebGpu` is a reason not to try it first. Rejects, with both causes, if neither works. */
export async function chooseBackend(skipWebGpu?: string): Promise<Choice> {
  let whyNotWebGpu = skipWebGpu;
  try {
    if (!skipWebGpu) return { backend: await tryWebGpu() };
  } catch (error) {
    whyNotWebGpu = (error as Error).message;
  }
  try {
    const { openWebGl } = await import('./webgl-backend.ts');
    return { backend: await openWebGl(atlas), whyNotWebGpu };
  } catch (error) {
    // Better the path that was not asked for than none.
    const backend = skipWebGpu && (await tryWebGpu().catch(() => undefined));
    if (backend) return { backend };
    throw new Error(`WebGPU: ${whyNotWebGpu}. WebGL2: ${(error as Error).message}.`);
  }
}
