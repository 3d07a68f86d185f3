// A reload or a lost device comes back to the very same run or match, and replays can be exported, opened and sought in.
import { describe, expect, it } from 'vitest';
import { CAPS } from '../../src/data/caps.ts';
import { REPLAYS } from '../../src/data/replays.ts';
import { readReplay, writeReplay } from '../../src/game/replay-file.ts';
import { playSteps, startRecording } from '../support/recorded.ts';
import { useBrowser } from './support/browser.ts';
import { pictureOf, WARM } from './support/pixels.ts';
import { makeSafe, skipTo } from './support/shortcuts.ts';
import { storedSection } from './support/storage.ts';

const recording = playSteps(startRecording({ mode: 'siege', from: 100 }), 420).record();

const LOSSES = {
  webgpu: () => teem.dev.app.display.backend.gpu.device.destroy(),
  webgl: () => document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
};

const hashOf = (game) => game.run(() => teem.dev.hash());

/** Waits until a snapshot of this moment is stored, and lets no later one be taken, so that play goes into the tail. */
async function lastSnapshot(game) {
  await game.run(async () => {
    const { play, colony } = teem.dev.app;
    const { journal } = play ?? colony.session;
    const before = journal.bookmark?.stamp;
    await journal.take();
    journal.take = async () => {};
    while (journal.isWriting || journal.bookmark?.stamp === before) await new Promise(requestAnimationFrame);
  });
}

function drop(game, text) {
  return game.run((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'replay.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
}

async function arrivesAt(game, step) {
  await game.until((step) => teem.dev.app.replay.playback.position === step && !teem.dev.app.replay.target.value, step);
  return hashOf(game);
}

describe.each(['webgpu', 'webgl'] as const)('on %s', (backend) => {
  const open = useBrowser(backend);

  it('comes back to the same run after a lost device and after a reload', async () => {
    const game = await open('mode=siege&dev');
    await makeSafe(game);
    await skipTo(game, 200);
    await lastSnapshot(game);
    await game.run(() => teem.dev.hold(false));
    await game.page.keyboard.down('KeyD');
    await game.plays(25);
    await game.page.keyboard.up('KeyD');
    await game.press('Escape');
    await game.reaches('paused');
    const hash = await hashOf(game);
    expect((await storedSection(game, 'unfinished'))[0].bookmark.tail.tapes[0]).not.toBe('');

    await game.run(() => Object.assign(window, { lostRun: teem.dev.app.run }) && 0);
    await game.run(LOSSES[backend]);
    await game.until(() => teem.dev.app.run !== lostRun && teem.status().screen === 'paused');
    expect(await hashOf(game)).toBe(hash);

    await game.page.reload();
    await game.reaches('paused');
    expect(await hashOf(game)).toBe(hash);
    await game.click('Resume');
    await game.plays();
  });

  it('comes back to the same match after a reload and after a lost device, and keeps one that is left', async () => {
    const game = await open('mode=colony&dev');
    await game.click('Arena');
    await game.click('Fight');
    await game.reaches('playing');
    await game.run(() => teem.dev.app.colony.skipTo(60));
    await game.plays(10);
    await lastSnapshot(game);
    await game.press('Digit3');
    await game.run(() => teem.dev.app.colony.session.lightBeacon(0, 123, 234));
    await game.plays(15);
    await game.press('Escape');
    await game.reaches('paused');
    const hash = await hashOf(game);
    const comesBack = async () => {
      await game.until(() => teem.dev?.app.colony?.session?.match && !teem.dev.app.colony.session.match.field.isOld);
      expect(await hashOf(game)).toBe(hash);
    };

    await game.page.reload();
    await comesBack();
    await game.run(() => Object.assign(teem.dev.app.colony.session.match.field, { isOld: true }) && 0);
    await game.run(LOSSES[backend]);
    await comesBack();
    expect((await pictureOf(game)).share(WARM)).toBeGreaterThan(0.003);
    await game.click('Leave match');
    await game.click('Match against');
    await comesBack();
  });

  if (backend === 'webgl') return;

  it('thins a swarm that WebGL2 cannot hold, and says so', async () => {
    const game = await open('mode=lane&dev&swarm=100000');
    await makeSafe(game);
    await skipTo(game, 100, 0.3);
    await lastSnapshot(game);
    const { tick, kills } = await game.status();
    await game.run(() => teem.dev.app.preferences.change({ backend: 'webgl' }) ?? teem.dev.app.pause());
    await game.shows('has been thinned');
    expect(await game.status()).toMatchObject({ backend: 'webgl', tick, kills });
    expect(await game.run(() => teem.dev.app.play.recording.thinnings.length)).toBe(1);
  });
});

describe('a replay', () => {
  const open = useBrowser('webgl');

  // A replay on WebGPU is in runs.test.ts, and seeking in one is a kernel test.
  it('opens, seeks by key and mouse and is exported, and a bad file is refused with its cause', async () => {
    const game = await open('dev');
    await game.reaches('title');
    await drop(game, writeReplay(recording).slice(0, 200));
    await game.shows('cut short');
    await drop(game, writeReplay({ ...recording, size: CAPS.gpuSwarm }));
    await game.shows('this device holds');
    await drop(game, writeReplay(recording));
    await game.click('Pause');
    const timeline = await game.control('Timeline');
    await timeline.press('Home');
    await arrivesAt(game, 0);
    await timeline.press('ArrowRight');
    const hash = await arrivesAt(game, REPLAYS.skipSteps);
    const { x, y, width, height } = await timeline.boundingBox();
    await game.outlastGuard();
    await game.page.mouse.click(x + width - 2, y + height / 2);
    await arrivesAt(game, recording.steps);
    await game.run((step) => teem.dev.app.replay.seek(step), REPLAYS.skipSteps);
    expect(await arrivesAt(game, REPLAYS.skipSteps)).toBe(hash);

    await game.run(() => {
      URL.createObjectURL = (blob) => Object.assign(window, { exported: blob }) && '#';
      HTMLAnchorElement.prototype.click = () => {};
    });
    await game.click('Export');
    const exported = await game.run(() => window.exported.text());
    expect(readReplay(exported).recording).toEqual(recording);
    await game.click('Close');
    await game.reaches('title');
  });
});
