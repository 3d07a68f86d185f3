// Starts the real browsers that tests and capture scripts drive.
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { findChromium, findFirefox } from './programs.ts';

const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
const SOFTWARE_ADAPTER = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'];
const GRAPHICS_FLAGS = {
  webgpu: [...SOFTWARE_WEBGL, ...SOFTWARE_ADAPTER, '--enable-features=Vulkan', '--use-vulkan=swiftshader'],
  /** An adapter appears, but its device is lost on first present. */
  failingWebgpu: [...SOFTWARE_WEBGL, ...SOFTWARE_ADAPTER],
  /**
   * `navigator.gpu` exists and gives a null adapter. Composing the page on the CPU takes half as long as through a GPU
   * in software, but leaves a WebGPU canvas blank.
   */
  webgl: [...SOFTWARE_WEBGL, '--disable-gpu-compositing'],
  /** The computer's own GPU. Headless Chromium on Linux reaches it only through Vulkan. */
  hardware: [
    '--enable-unsafe-webgpu',
    '--ignore-gpu-blocklist',
    ...(process.platform === 'linux'
      ? ['--enable-features=Vulkan', '--use-angle=vulkan', '--disable-vulkan-surface']
      : []),
  ],
  none: ['--disable-3d-apis'],
};

export type Graphics = keyof typeof GRAPHICS_FLAGS;

/** What the game's `?backend=` takes. */
export const BROWSER_BACKENDS = ['webgpu', 'webgl'] as const;
export type BrowserBackend = (typeof BROWSER_BACKENDS)[number];

/** Long enough for a frame of a million enemies on a software adapter. */
const PROTOCOL_TIMEOUT_MS = 900_000;

export function launchChromium(graphics: Graphics = 'webgl'): Promise<Browser> {
  return puppeteer.launch({
    executablePath: findChromium(),
    protocolTimeout: PROTOCOL_TIMEOUT_MS,
    args: [
      ...GRAPHICS_FLAGS[graphics],
      '--disable-quic',
      '--disable-component-update',
      // Chromium refuses to start as root with its sandbox on.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  });
}

export function launchFirefox(): Promise<Browser> {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    protocolTimeout: PROTOCOL_TIMEOUT_MS,
    extraPrefsFirefox: { 'dom.webgpu.enabled': true, 'gfx.webgpu.ignore-blocklist': true },
  });
}

/** Opens a page in a Chromium of its own, for as long as `use` takes. */
export async function withPage<Result>(graphics: Graphics, use: (page: Page) => Promise<Result>): Promise<Result> {
  const browser = await launchChromium(graphics);
  try {
    return await use(await browser.newPage());
  } finally {
    await browser.close();
  }
}

/** Opens a run whose address has `dev`, and lets its sound start, which takes a key. */
export async function startWithSound(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.waitForFunction(() => Boolean(window.teem?.dev?.app.sound), { timeout: 120_000 });
  await page.keyboard.press('KeyX');
}
