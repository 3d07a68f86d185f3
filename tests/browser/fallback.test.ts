// Start-up when WebGPU is missing or broken, and runs that lose their device or context.
import { describe, expect, it } from 'vitest';
import { START_UP } from '../../src/data/platform.ts';
import { useBrowser } from './support/browser.ts';
import { accessibilityFaults } from './support/layout.ts';
import { pictureOf, WARM, WATER } from './support/pixels.ts';
import { buildOf, makeSafe, offerCards, skipTo } from './support/shortcuts.ts';

async function expectFallback(game, reason) {
  await game.reaches('playing');
  await game.plays();
  expect((await game.status()).backend).toBe('webgl');
  await game.run(() => teem.dev.app.pause());
  await game.click('Settings');
  await game.shows(`Running on WebGL2, with the swarm on the CPU: ${reason}`);
}

async function startMidRun(open, options) {
  const game = await open('mode=lane&dev', options);
  await makeSafe(game);
  await game.run(() => {
    teem.dev.setWeapon('axe', 2);
    teem.dev.setSpawnCount(1000);
  });
  await skipTo(game, 200);
  await game.run(() => {
    teem.dev.setSpawnCount(0);
    teem.dev.app.run.ships[0].health = 37;
  });
  return game;
}

/** Runs in the page, as Firefox does when it resists fingerprinting. */
function capTextures() {
  const { prototype } = WebGL2RenderingContext;
  const { getParameter, texStorage2D } = prototype;
  Object.defineProperty(screen, 'width', { value: 3840 });
  prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
  };
  prototype.texStorage2D = function (target, levels, format, width, height) {
    window.longestSide = Math.max(window.longestSide ?? 0, width, height);
    texStorage2D.call(this, target, levels, format, width, height);
  };
}

/** The clock is held, so the run must come back exactly as it was. */
async function expectToSurvive(game, lose, backend) {
  const { tick, kills, player } = await game.status();
  const build = await buildOf(game);
  await game.run(async () => {
    window.lostRun = teem.dev.app.run;
    // Dev tools are not commands, so only a snapshot holds their work, and one still on its way would go with the device.
    await teem.dev.app.play.journal.take();
  });
  await game.run(lose);
  await game.until(() => teem.dev.app.run !== lostRun && teem.status().screen !== 'loading');
  expect(await game.status()).toMatchObject({ backend, tick, kills, player });
  expect(await buildOf(game)).toEqual(build);

  await game.run(() => teem.dev.app.resume());
  await game.run(() => teem.dev.fastForward(0.5, 'idle'));
  expect((await game.status()).enemies).toBeGreaterThan(100);
  const picture = await pictureOf(game);
  expect(picture.share(WATER)).toBeGreaterThan(0.3);
  expect(picture.share(WARM)).toBeGreaterThan(0.0005);
}

describe('where WebGPU works', () => {
  const open = useBrowser('webgpu');

  it.each([
    ['there is no navigator.gpu', 'this browser has no WebGPU', () => delete Navigator.prototype.gpu],
    [
      'the canvas gives no context',
      'the browser gave no WebGPU canvas',
      () => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
          return kind === 'webgpu' ? null : getContext.call(this, kind, ...rest);
        };
      },
    ],
    [
      'start-up hangs',
      'finding a WebGPU adapter took too long',
      () => {
        GPU.prototype.requestAdapter = () => new Promise(() => {});
      },
    ],
    [
      'compute passes silently do nothing',
      'its compute shaders gave a wrong answer',
      () => {
        GPUComputePassEncoder.prototype.dispatchWorkgroups = () => {};
      },
    ],
  ])('falls back and says why when %s', async (_, reason, prepare) => {
    const realDeadlines = reason.endsWith('took too long');
    await expectFallback(await open('mode=lane&dev', { prepare, realDeadlines }), reason);
  });

  it('goes on after losing its device, and in the fallback after losing it repeatedly', async () => {
    // As in Chrome before 127.
    const game = await startMidRun(open, { prepare: () => delete GPUAdapter.prototype.info });
    const loseDevice = () => teem.dev.app.display.backend.gpu.device.destroy();
    for (let loss = 1; loss < START_UP.lossesBeforeFallback; loss++) await expectToSurvive(game, loseDevice, 'webgpu');
    await expectToSurvive(game, loseDevice, 'webgl');
    await game.run(() => teem.dev.hold(false));
    await expectFallback(game, 'its device kept being lost');
  });
});

describe('where the adapter is null', () => {
  const open = useBrowser('webgl');

  it('falls back and says why', async () => {
    await expectFallback(await open('mode=lane&dev'), 'the browser offered no WebGPU adapter');
  });

  it('draws real sprites on a large screen whose textures are capped at 2048', async () => {
    const game = await startMidRun(open, { prepare: capTextures });
    await game.run(() => teem.dev.fastForward(0.5, 'idle'));
    expect(await game.run(() => longestSide)).toBe(2048);
    expect((await pictureOf(game)).share(WARM)).toBeGreaterThan(0.0005);
  });

  it('goes on after losing its context', async () => {
    const game = await startMidRun(open);
    const loseContext = () =>
      document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    await expectToSurvive(game, loseContext, 'webgl');
    await game.run(() => teem.dev.hold(false));
    await game.plays();
  });

  it('goes on after a frame throws, and stops with the run saved if they keep throwing', async () => {
    const game = await open('mode=lane&dev', { expectedErrors: /broken frame/ });
    await makeSafe(game);
    await game.run(() => {
      const { clear } = WebGL2RenderingContext.prototype;
      window.faultsLeft = 1;
      WebGL2RenderingContext.prototype.clear = function (mask) {
        if (faultsLeft-- > 0) throw new Error('broken frame');
        clear.call(this, mask);
      };
    });
    await game.until(() => faultsLeft < 0);
    await game.plays();

    await game.run(() => {
      faultsLeft = 1000;
    });
    await game.reaches('crashed');
    await game.shows('broken frame');
    await game.press('KeyR');
    expect(await game.run(() => JSON.parse(localStorage['teem.save.unfinished']).data.length)).toBe(1);
    expect(await game.run(() => 1000 - faultsLeft)).toBe(START_UP.faultsBeforeStopping - 1);
  });

  it('leaves the New run page for the cards of a run that it continues', async () => {
    const game = await open('mode=lane&dev');
    await game.reaches('playing');
    await offerCards(game);
    await game.run(() => teem.dev.app.showTitle());
    await game.reaches('title');
    await game.click('New run');
    await game.click('Lane · ');
    await game.reaches('upgrade');
    await game.shows('Reroll');
  });
});

describe('where the driver loses every device at its first frame', () => {
  const open = useBrowser('failingWebgpu');

  it('plays on WebGL2 without having compiled for WebGPU', async () => {
    const prepare = () => {
      GPUDevice.prototype.createShaderModule = () => {
        throw new Error('it compiled a shader');
      };
    };
    const game = await open('mode=lane&dev', { prepare });
    await game.reaches('playing');
    expect(await game.run(() => teem.dev.app.graphics.whyNotWebGpu)).toMatch(/device was lost/);
    await game.plays();
    expect((await pictureOf(game)).share(WATER)).toBeGreaterThan(0.3);
  });
});

describe('with neither API', () => {
  const open = useBrowser('none');

  it('shows a plain page that says what to do', async () => {
    const game = await open();
    await game.reaches('unsupported');
    await game.shows(/needs WebGPU or WebGL2.*acceleration/);
    expect(await accessibilityFaults(game)).toEqual([]);
  });
});
