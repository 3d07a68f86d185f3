// WebGPU under Node, through Dawn: the computer's own GPU if it has one, else the SwiftShader that ships with Chromium.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Gpu } from '../../src/gpu/gpu.ts';
import { findChromium } from '../lib/programs.ts';

/** Node aborts if Dawn's instance is collected while its devices live. */
const instances: GPU[] = [];

function swiftShaderDriver(): string | undefined {
  const chromium = findChromium();
  const folders = [...(chromium ? [dirname(realpathSync(chromium))] : []), '/usr/lib/chromium'];
  return folders.map((folder) => join(folder, 'vk_swiftshader_icd.json')).find(existsSync);
}

export async function openNodeGpu(): Promise<Gpu> {
  const dawn = await import('webgpu');
  Object.assign(globalThis, dawn.globals);
  const requestAdapter = (): Promise<GPUAdapter | null> => {
    instances.push(dawn.create([]));
    return instances[instances.length - 1].requestAdapter({ powerPreference: 'high-performance' });
  };
  let adapter = await requestAdapter();
  const driver = swiftShaderDriver();
  if (!adapter && driver) {
    process.env.VK_ICD_FILENAMES = driver;
    adapter = await requestAdapter();
  }
  if (!adapter) throw new Error('No WebGPU adapter. Install Chromium, or point VK_ICD_FILENAMES at a Vulkan driver.');
  const gpu = await Gpu.open(adapter);
  gpu.device.addEventListener('uncapturederror', (event) => {
    throw new Error(event.error.message);
  });
  return gpu;
}
