// Starts the real browsers that tests and capture scripts drive.
import puppeteer from 'puppeteer-core';
import { findChromium, findFirefox } from './programs.mjs';

const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
const SOFTWARE_ADAPTER = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'];
const GRAPHICS_FLAGS = {
  webgpu: [...SOFTWARE_WEBGL, ...SOFTWARE_ADAPTER, '--enable-features=Vulkan', '--use-vulkan=swiftshader'],
  /** An adapter appears, but its device is lost on first present. */
  failingWebgpu: [...SOFTWARE_WEBGL, ...SOFTWARE_ADAPTER],
  /** `navigator.gpu` exists and gives a null adapter. */
  webgl: SOFTWARE_WEBGL,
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

/** Long enough for a frame of a million enemies on a software adapter. */
const PROTOCOL_TIMEOUT_MS = 900_000;

export function launchChromium(graphics = 'webgl') {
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

export function launchFirefox() {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    protocolTimeout: PROTOCOL_TIMEOUT_MS,
    extraPrefsFirefox: { 'dom.webgpu.enabled': true, 'gfx.webgpu.ignore-blocklist': true },
  });
}

/** Opens a run whose address has `dev`, and lets its sound start, which takes a key. */
export async function startWithSound(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => Boolean(window.teem?.dev?.app.sound), { timeout: 120_000 });
  await page.keyboard.press('KeyX');
}
