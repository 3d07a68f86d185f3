// Counts what a page in Chromium is holding on to.
import type { Page } from 'puppeteer-core';

declare global {
  interface Window {
    gpuCensus: { readonly live: Record<'buffers' | 'textures', Set<unknown>>; frames: number };
  }
}

export type Census = Record<
  'tick' | 'frames' | 'buffers' | 'textures' | 'heapMB' | 'arrayMB' | 'listeners' | 'nodes',
  number
>;

/** Runs in the page before the game. An object counts until it is destroyed: being forgotten is a leak. */
export function countGpuObjects(): void {
  type Call = Record<'self' | 'first' | 'result', unknown>;
  const live = { buffers: new Set(), textures: new Set() };
  window.gpuCensus = { live, frames: 0 };
  const after = (type: { prototype: object } | undefined, method: string, note: (call: Call) => void): void => {
    if (!type) return;
    const methods = type.prototype as Record<string, (...values: unknown[]) => unknown>;
    const original = methods[method];
    methods[method] = function (...values: unknown[]): unknown {
      const result = original.apply(this, values);
      note({ self: this, first: values[0], result });
      return result;
    };
  };
  const { GPUDevice, GPUBuffer, GPUTexture, GPUCanvasContext, WebGL2RenderingContext: WebGl } = window;
  for (const [name, set, GpuType] of [
    ['Buffer', live.buffers, GPUBuffer],
    ['Texture', live.textures, GPUTexture],
  ] as const) {
    after(GPUDevice, `create${name}`, ({ result }) => set.add(result));
    after(GpuType, 'destroy', ({ self }) => set.delete(self));
    after(WebGl, `create${name}`, ({ result }) => set.add(result));
    after(WebGl, `delete${name}`, ({ first }) => set.delete(first));
  }

  let drewThisFrame = false;
  const noteDrawing = (): void => {
    if (drewThisFrame) return;
    drewThisFrame = true;
    window.gpuCensus.frames++;
    queueMicrotask(() => {
      drewThisFrame = false;
    });
  };
  after(GPUCanvasContext, 'getCurrentTexture', noteDrawing);
  after(WebGl, 'drawElementsInstanced', noteDrawing);
}

const megabytes = (bytes: number): number => Math.round(bytes / 1e4) / 100;

/** Taken with the game stopped and garbage collected. */
export async function takeCensus(page: Page): Promise<Census> {
  const devtools = await page.createCDPSession();
  await page.evaluate(() => window.teem.dev.hold(true));
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { jsEventListeners, nodes } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  const counts = await page.evaluate(() => {
    const { live, frames } = window.gpuCensus;
    window.teem.dev.hold(false);
    return { tick: window.teem.status().tick, frames, buffers: live.buffers.size, textures: live.textures.size };
  });
  return {
    ...counts,
    heapMB: megabytes(usedSize),
    arrayMB: megabytes(backingStorageSize),
    listeners: jsEventListeners,
    nodes,
  };
}
