// The end screen's biggest moment, and a video of it that is read back.
import { expect, it } from 'vitest';
import { VIDEO } from '../../src/data/clips.ts';
import { RUN_SECONDS } from '../../src/data/modes.ts';
import { EVOLVED_LEVEL } from '../../src/data/weapons.ts';
import { clipTicks } from '../../src/game/clip.ts';
import { encodeSection } from '../../src/platform/storage/format.ts';
import { startRecording } from '../support/recorded.ts';
import { useBrowser } from './support/browser.ts';

const open = useBrowser('webgl');

/** A Siege that is about to be won, so that its whole recording is one short clip. */
const { seed, choices, size, checkpoint } = startRecording({ mode: 'siege', from: RUN_SECONDS - 2.1 }).record();
checkpoint.bodies = 2000;
checkpoint.ships[0].bankedPicks = 0;
for (const weapon of Object.values(checkpoint.ships[0].weapons)) weapon.level &&= EVOLVED_LEVEL;
const setup = { seed, choices, size, pinned: false, borrowed: false, daily: null };
const unfinished = [{ id: '1', setup, checkpoint, feats: [], setAside: false }];

/** Runs in the page: keeps what is downloaded, and every encoder that is made. */
function spy() {
  Object.assign(window, { files: [], encoders: [] });
  URL.createObjectURL = (file) => String(files.push(file));
  HTMLAnchorElement.prototype.click = () => {};
  const { configure } = VideoEncoder.prototype;
  VideoEncoder.prototype.configure = function (config) {
    encoders.push(this);
    configure.call(this, config);
  };
}

/** Runs in the page. */
async function readBack() {
  const { Input, BlobSource, ALL_FORMATS, CanvasSink, AudioBufferSink } = Mediabunny;
  const input = new Input({ source: new BlobSource(files[0]), formats: ALL_FORMATS });
  const [video, audio] = [await input.getPrimaryVideoTrack(), await input.getPrimaryAudioTrack()];
  const frames = [];
  for await (const { canvas } of new CanvasSink(video, { width: 320 }).canvasesAtTimestamps([0.3, 1])) {
    const { data } = canvas.getContext('2d').getImageData(0, 0, 320, 150);
    frames.push(data.filter((_, at) => at % 4 === 0));
  }
  let [energy, samples] = [0, 0];
  for await (const { buffer } of new AudioBufferSink(audio).buffers()) {
    for (const sample of buffer.getChannelData(0)) energy += sample ** 2;
    samples += buffer.length;
  }
  const share = (isCounted) => frames[0].filter(isCounted).length / frames[0].length;
  return {
    size: [video.displayWidth, video.displayHeight],
    frames: (await video.computePacketStats()).packetCount,
    seconds: [await video.computeDuration(), await audio.computeDuration()],
    lit: share((red) => red > 70),
    changed: share((red, at) => Math.abs(red - frames[1][at]) > 30),
    rms: Math.sqrt(energy / samples),
  };
}

it('leads the end screen with the biggest moment, and saves it once, with sound though muted', async () => {
  const stored = JSON.stringify(encodeSection(unfinished));
  const prepare = `localStorage.setItem('teem.save.unfinished', ${stored}); (${spy})()`;
  // The test reads the file with a copy of the library of its own.
  const game = await open('dev', { prepare, expectedErrors: /Mediabunny was loaded twice/ });
  await game.reaches('title');
  await game.run(() => teem.dev.app.preferences.change({ muted: true, bloom: 0 }));
  await game.click('Continue');
  await game.reaches('ended');
  await game.shows(/Biggest moment · 9:57\d+ killed in 2 seconds/);
  await game.until(() => document.querySelector('.still canvas') !== null);
  const fetched = () =>
    game.run(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  expect(await fetched()).not.toContain('/video-');

  await game.run(() => Object.assign(window, { Encoder: VideoEncoder, VideoEncoder: undefined }) && 0);
  for (let press = 0; press < 4 && !/^(Watch|Save video)$/.test(await game.focused()); press++)
    await game.press('ArrowUp');
  expect(await game.focused()).toMatch(/^(Watch|Save video)$/);
  await game.click('Save video');
  await game.shows('The video could not be made: this browser cannot make videos');
  expect(await fetched()).toContain('/video-');
  await game.run(() => Object.assign(window, { VideoEncoder: Encoder }) && 0);

  await game.click('Save video');
  await game.until(() => encoders.length === 1);
  await game.press('Escape');
  await game.until(() => encoders[0].state === 'closed');
  expect(await game.focused()).toBe('Save video');

  await game.click('Watch');
  await game.shows('These 3 seconds');
  await game.click('Save video');
  await game.until(() => encoders.length === 2);
  await game.run(() => teem.dev.app.display.backend.destroy());
  await game.shows('The video was interrupted');
  await game.until(() => encoders[1].state === 'closed');

  const save = await game.control('Save video');
  await game.outlastGuard();
  await save.click({ count: 2 });
  await game.shows(/Saved teem-siege-7-9m57s\.(mp4|webm)/);
  expect(await game.run(() => [files.length, encoders.length])).toEqual([1, 3]);

  await game.page.addScriptTag({ path: 'node_modules/mediabunny/dist/bundles/mediabunny.min.cjs' });
  const file = await game.run(readBack);
  const frames = Math.ceil(clipTicks(await game.run(() => ({ steps: teem.dev.app.replay.recording.steps }))) / 2);
  expect(file).toMatchObject({ size: [VIDEO.width, VIDEO.height], frames });
  for (const seconds of file.seconds) expect(seconds).toBeCloseTo(frames / VIDEO.frameRate, 1);
  expect(file.lit).toBeGreaterThan(0.005);
  expect(file.changed).toBeGreaterThan(0.005);
  expect(file.rms).toBeGreaterThan(0.03);
});
