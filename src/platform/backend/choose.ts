// Opens the best back end that works. Each is downloaded only once it is worth trying.
import { START_UP } from '../../data/platform.ts';
import { paintAtlasWithin } from '../../render/art/atlas.ts';
import type { Backend } from './backend.ts';
import { withDeadline } from './deadline.ts';

export interface Choice {
  readonly backend: Backend;
  /** Why WebGPU is not in use, if it is not. */
  readonly whyNotWebGpu?: string;
}

async function tryWebGpu(compileTimeoutMs: number): Promise<Backend> {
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
  return openWebGpu(adapter, paintAtlasWithin, compileTimeoutMs);
}

/** A lost device can take the browser's graphics process with it, and then there is no context for a moment. */
async function tryWebGl(): Promise<Backend> {
  const { openWebGl } = await import('./webgl-backend.ts');
  for (let retries = START_UP.retries; ; retries--) {
    try {
      return await openWebGl(paintAtlasWithin);
    } catch (error) {
      if (retries <= 0) throw error;
      await new Promise((resume) => setTimeout(resume, START_UP.retryAfterMs));
    }
  }
}

/** `skipWebGpu` is a reason not to try it first. Rejects, with both causes, if neither works. */
export async function chooseBackend(skipWebGpu: string | undefined, compileTimeoutMs: number): Promise<Choice> {
  let whyNotWebGpu = skipWebGpu;
  try {
    if (!skipWebGpu) return { backend: await tryWebGpu(compileTimeoutMs) };
  } catch (error) {
    whyNotWebGpu = (error as Error).message;
  }
  try {
    return { backend: await tryWebGl(), whyNotWebGpu };
  } catch (error) {
    // Better the path that was not asked for than none.
    const backend = skipWebGpu && (await tryWebGpu(compileTimeoutMs).catch(() => undefined));
    if (backend) return { backend };
    throw new Error(`WebGPU: ${whyNotWebGpu}. WebGL2: ${(error as Error).message}.`);
  }
}
