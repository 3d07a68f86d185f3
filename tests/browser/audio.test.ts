// Listens to what real Chromium would send to the speakers, offline and live.
import type { Browser, CDPSession, Page } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launchChromium } from '../../scripts/lib/browser.ts';
import { serveSource } from '../../scripts/lib/serve.ts';
import { CUES } from '../../src/data/audio.ts';

const AUDIBLE = 0.01;
const SOON = { timeout: 8000, interval: 30 };
const MODULES = ['soundscape', 'mixer', 'music/music', 'swell', 'state-loops', 'charge', 'sound-files'];

let server: { url: string; close(): Promise<void> };
let browser: Browser;
let page: Page;
let devtools: CDPSession;
const errors = [];

/** Unlike `page.evaluate`, this does not count as a gesture, so it leaves autoplay locked. */
async function read(expression) {
  const reply = await devtools.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
  if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception.description);
  return reply.result.value;
}

/** Runs in the page: taps whatever reaches a live context's speakers. */
function installProbe() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
      window.live = this.context;
      window.tap = connect.call(this, new AnalyserNode(this.context));
      const splitter = connect.call(this, new ChannelSplitterNode(this.context));
      window.ears = [0, 1].map((side) => connect.call(splitter, new AnalyserNode(this.context), side));
    }
    return connect.call(this, target, ...rest);
  };
  window.peak = (tap) => {
    const samples = new Float32Array(tap.fftSize);
    tap.getFloatTimeDomainData(samples);
    return live.state === 'running' ? Math.max(...samples.map(Math.abs)) : 0;
  };
  window.loudestFor = async (milliseconds, ear = tap) => {
    let loudest = 0;
    for (const end = performance.now() + milliseconds; performance.now() < end; ) {
      loudest = Math.max(loudest, peak(ear));
      await new Promise((resolve) => setTimeout(resolve, 15));
    }
    return loudest;
  };
}

/** Runs in the page. Twice, every voice of every cue starts on the same sample: worse than the throttle allows. */
async function renderLoudestMoment(cues, scene, pan) {
  const seconds = 8;
  const context = new OfflineAudioContext(2, seconds * 44100, 44100);
  const mixer = audio.createMixer(context, { music: 1, effects: 1, muted: false });
  const music = audio.createMusic(mixer.music, 1);
  const swell = audio.createSwell(mixer.effects);
  const charge = audio.createCharge(mixer.effects);
  const states = audio.createStateLoops(mixer.effects);
  await Promise.all([swell.loaded, states.loaded]);
  for (let time = 0; time < seconds; time += 0.05) {
    music.update(time, scene, 1);
    swell.update(time, 10_000);
    states.update(time, [1, 1, 1, 1]);
    charge.update(time, 1);
  }
  for (const [cue, { gain, voices }] of Object.entries(cues)) {
    const buffer = await audio.decodeSound(context, cue);
    for (const start of [2, 5.5]) {
      const source = new AudioBufferSourceNode(context, { buffer });
      source
        .connect(new GainNode(context, { gain: gain * voices }))
        .connect(new StereoPannerNode(context, { pan }))
        .connect(mixer.effects);
      source.start(start);
    }
  }
  const rendered = await context.startRendering();
  let peak = 0;
  let energy = 0;
  for (const channel of [0, 1]) {
    for (const sample of rendered.getChannelData(channel)) {
      peak = Math.max(peak, Math.abs(sample));
      energy += sample ** 2;
    }
  }
  return { peak, rms: Math.sqrt(energy / (2 * rendered.length)) };
}

beforeAll(async () => {
  [server, browser] = await Promise.all([serveSource(), launchChromium()]);
  page = await browser.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  devtools = await page.createCDPSession();
  await page.goto(`${server.url}tests/browser/blank.html`);
  await read(`(${installProbe})()`);
  await read(`Promise.all(${JSON.stringify(MODULES)}.map((name) => import('/src/audio/' + name + '.ts')))
    .then((modules) => { window.audio = Object.assign({}, ...modules); })`);
}, 60_000);

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

describe('the loudest moment', { timeout: 30_000 }, () => {
  it.each([
    ['boss', 0],
    ['boss', 0.7],
    ['siege', 0.7],
    ['pit', 0.7],
  ])('neither clips nor falls silent over the %s music with every effect panned to %s', async (scene, pan) => {
    const { peak, rms } = await read(`(${renderLoudestMoment})(${JSON.stringify(CUES)}, '${scene}', ${pan})`);
    expect(peak).toBeLessThan(0.98);
    expect(rms).toBeGreaterThan(0.08);
  });
});

describe('a live soundscape', { timeout: 30_000 }, () => {
  const silence = () => expect.poll(() => read('loudestFor(100)'), SOON).toBeLessThan(AUDIBLE / 100);
  const hears = (action) => expect.poll(() => read(`${action}; loudestFor(100)`), SOON).toBeGreaterThan(AUDIBLE);

  async function expectMusicAndEffects() {
    await read('sound.setVolumes({ music: 1, effects: 0, muted: false })');
    await hears('');
    await read('sound.setVolumes({ music: 0, effects: 1, muted: false })');
    await silence();
    await hears(`sound.play('uiConfirm', -0.5)`);
    expect(await read('sound.blocked')).toBe(false);
  }

  it('is blocked until a gesture, and saves up no effects meanwhile', async () => {
    await read('window.sound = audio.createSoundscape(); sound.setVolumes({ music: 0, effects: 1, muted: false })');
    await expect.poll(() => read(`Howler._howls.every((howl) => howl.state() === 'loaded')`), SOON).toBe(true);
    await read(`sound.play('bossDeath')`);
    expect(await read('sound.blocked')).toBe(true);
    await page.mouse.click(10, 10);
    await expect.poll(() => read('sound.blocked'), SOON).toBe(false);
    expect(await read('loudestFor(400)')).toBe(0);
    await expectMusicAndEffects();
  });

  it.each([-1, 1])('plays an effect panned to %s on that side', async (pan) => {
    await silence();
    const [left, right] = await read(
      `sound.play('uiConfirm', ${pan}); Promise.all(ears.map((ear) => loudestFor(600, ear)))`,
    );
    expect(pan < 0 ? left / right : right / left).toBeGreaterThan(2);
  });

  it('sounds the swell and the charge in a fight, and obeys mute', async () => {
    await silence();
    await hears(`sound.setScene('lane'); sound.setKillRate(400)`);
    await read('sound.setVolumes({ music: 1, effects: 1, muted: true })');
    await silence();
    await read(
      `sound.setKillRate(NaN); sound.setDanger(NaN); sound.setVolumes({ music: 0, effects: 1, muted: false })`,
    );
    await silence();
    await hears(`sound.setScene('siege'); sound.setCharge(0.5)`);
    await read(`sound.setScene('paused')`);
    await silence();
  });

  it('sleeps in a hidden tab and comes back with it', async () => {
    const cover = await browser.newPage();
    await cover.bringToFront();
    await expect.poll(() => read('[document.hidden, live.state]'), SOON).toEqual([true, 'suspended']);
    await page.bringToFront();
    await expectMusicAndEffects();
    await cover.close();
  });

  it('comes back by itself after an interruption', async () => {
    await read('live.suspend()');
    await expectMusicAndEffects();
  });

  it.each([
    ['closed', 'live.close()'],
    ['refusing to resume', 'live.resume = () => new Promise(() => {}); live.suspend()'],
  ])('replaces a context that is %s', async (_, breakIt) => {
    await read(`window.broken = live; ${breakIt}`);
    const tapAndCompare = () => page.mouse.click(10, 10).then(() => read('live === broken'));
    await expect.poll(tapAndCompare, SOON).toBe(false);
    await expectMusicAndEffects();
  });

  it('closes when disposed of, even while still loading, and has thrown nothing', async () => {
    await read('sound.dispose(); window.sound = audio.createSoundscape(); sound.dispose()');
    await read(`sound.play('blow'); loudestFor(400)`);
    expect(await read('live.state')).toBe('closed');
    expect(errors).toEqual([]);
  });
});
