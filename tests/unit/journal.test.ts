// Runs go on from the very same state after a reload or a change of back end, and from their checkpoints when they cannot.
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { clear, createStore, keys, set } from 'idb-keyval';
import { afterEach, expect, test, vi } from 'vitest';
import { clearOrphans } from '../../src/app/journal.ts';
import { Notices } from '../../src/app/notices.ts';
import { recordsOf } from '../../src/app/progress.ts';
import { RunSession } from '../../src/app/run-session.ts';
import { unfinishedSection } from '../../src/app/saves.ts';
import { MODES } from '../../src/data/modes.ts';
import { BASE_SWARM, TICK_RATE } from '../../src/data/world.ts';
import { Playback } from '../../src/game/playback.ts';
import { USUAL_CHOICES } from '../../src/game/run.ts';
import { hashRun } from '../../src/game/snapshot.ts';
import { Picture } from '../../src/render/picture.ts';
import { createSwarm, startRecording } from '../support/recorded.ts';
import { FakeStorage, openTab } from '../support/tab.ts';

const database = createStore('teem', 'snapshots');
const picture = new Picture();
picture.camera.setScreen(640, 360);
vi.stubGlobal('document', { hidden: false });
afterEach(() => clear(database));

const backendOf = (maxSwarm = Infinity) => ({ maxSwarm, createSwarm: (size) => ({ swarm: createSwarm(size) }) });
const stampsKept = async () => [...new Set((await keys(database)).map((key) => key[2]))];

/** A tab that continues the run in its storage, or else starts the one that is given. */
async function openRun(storage, { size = BASE_SWARM, mode = 'siege', from = 200, maxSwarm = Infinity } = {}) {
  const { store, view } = openTab(storage);
  const input = { poll() {}, moveX: 0, moveY: 0, aim: 'none' };
  const host = { store, input, notices: new Notices(), display: { redraw() {} }, showTitle() {} };
  const setup = { seed: 7, size, choices: { ...USUAL_CHOICES, mode }, pinned: false, borrowed: false, daily: null };
  const [saved] = store.read(unfinishedSection);
  const session = new RunSession(
    host,
    saved ?? { id: 'a', setup, checkpoint: startRecording({ mode, from }).record().checkpoint },
  );
  const { stage } = session;
  const attach = async (backend) => {
    stage.attach(backend);
    await vi.waitUntil(() => stage.ready.value, { timeout: 60_000, interval: 5 });
  };
  const stored = async (before) => {
    const bookmark = () => stage.journal.bookmark;
    await vi.waitUntil(() => bookmark() && bookmark().stamp !== before, { timeout: 60_000, interval: 5 });
  };
  await attach(backendOf(maxSwarm));
  await stored(saved?.bookmark?.stamp);
  if (!saved) host.notices.dismiss('resume');
  return {
    ...{ store, session, stage },
    told: () => host.notices.all.map(({ text }) => text).join(),
    play(frames) {
      for (let frame = 0; frame < frames; frame++) {
        Object.assign(input, { moveX: Math.sin(stage.run.tick / 9), moveY: Math.cos(stage.run.tick / 13) });
        if (stage.run.choosing) session.answer({ pick: 0 });
        else stage.advance(1000 / TICK_RATE, picture);
      }
    },
    async pause() {
      const { stamp } = stage.journal.bookmark;
      session.pause();
      await stored(stamp);
    },
    moveTo(backend) {
      stage.detach();
      return attach(backend);
    },
    close: () => view.dispatchEvent(new Event('pagehide')),
  };
}

test('reloads and lost devices at any moment change nothing, and leave the replay whole', async () => {
  const stops = fc.array(fc.tuple(fc.integer({ min: 1, max: 60 }), fc.boolean()), { minLength: 3, maxLength: 3 });
  const property = fc.asyncProperty(fc.constantFrom('lane', 'siege'), stops, async (mode, stops) => {
    const storage = new FakeStorage();
    let tab = await openRun(storage, { mode });
    for (const [frames, reloads] of stops) {
      tab.play(frames);
      const hash = await hashRun(tab.stage.run);
      if (reloads) {
        tab.close();
        tab = await openRun(storage);
      } else await tab.moveTo(backendOf());
      expect([await hashRun(tab.stage.run), tab.told()]).toEqual([hash, expect.not.stringContaining('regrouped')]);
    }
    const playback = new Playback(tab.stage.recording, createSwarm);
    await playback.playTo(Infinity);
    expect(await hashRun(playback.run)).toBe(await hashRun(tab.stage.run));
    expect(tab.stage.recording.checkpoint.clock).toBe(200 * TICK_RATE);
    tab.close();
  });
  await fc.assert(property, { seed: 1, numRuns: 4 });
}, 120_000);

test('a won Siege goes on into Endless with its recording, and is counted once', async () => {
  const storage = new FakeStorage();
  const from = MODES.siege.winsAt - 0.25;
  const first = await openRun(storage, { from });
  first.play(30);
  expect(first.stage.run.outcome).toBe('won');
  await first.moveTo(backendOf());
  first.close();
  const { stage, store, play, told } = await openRun(storage);
  play(5);
  expect([stage.run.endless, stage.run.outcome, told()]).toEqual([
    true,
    undefined,
    expect.not.stringContaining('regrouped'),
  ]);
  expect(stage.recording.checkpoint.clock).toBe(from * TICK_RATE);
  expect(recordsOf(store, 'siege').runs).toBe(1);
});

test('a back end that cannot hold the swarm thins it, says so, and keeps the replay whole', async () => {
  const tab = await openRun(new FakeStorage(), { size: 2 * BASE_SWARM });
  tab.play(40);
  await tab.pause();
  const { clock } = tab.stage.run;
  await tab.moveTo(backendOf(BASE_SWARM));
  expect([tab.stage.run.swarm.size, tab.stage.run.clock, tab.session.phase]).toEqual([BASE_SWARM, clock, 'paused']);
  expect(tab.told()).toContain('thinned');
  const playback = new Playback(tab.stage.recording, createSwarm);
  await playback.playTo(Infinity);
  expect(await hashRun(playback.run)).toBe(await hashRun(tab.stage.run));
});

const editEntry = (change) => (store) =>
  store.update(unfinishedSection, ([run]) => [{ ...run, bookmark: change(run.bookmark) }]);

test.each([
  ['not in this browser', () => clear(database)],
  [
    'damaged',
    async () =>
      set(
        (await keys(database)).findLast((key) => key[3] === 0),
        new Int32Array(4),
        database,
      ),
  ],
  ['damaged', editEntry((bookmark) => ({ ...bookmark, tail: { ...bookmark.tail, tapes: ['_'] } }))],
  ['damaged', editEntry((bookmark) => ({ ...bookmark, tail: { ...bookmark.tail, tapes: ['_'.repeat(1e5)] } }))],
  ['another version', editEntry((bookmark) => ({ ...bookmark, rules: 'older' }))],
  ['not saved', editEntry((bookmark) => ({ ...bookmark, stamp: 'soon' }))],
])('the checkpoint is the fallback, and the player is told: %s (%#)', async (cause, spoil) => {
  const storage = new FakeStorage();
  const first = await openRun(storage);
  first.play(30);
  await first.pause();
  first.session.resume();
  first.play(10);
  first.close();
  await spoil(first.store);
  const second = await openRun(storage);
  expect(second.told()).toContain(cause);
  expect(second.stage.run.clock).toBe(first.stage.run.clock);
});

test('a snapshot that finds no room is given up, and a lost device is still recovered from memory', async () => {
  const tab = await openRun(new FakeStorage());
  vi.spyOn(tab.store.snapshots, 'write').mockRejectedValue(new DOMException('', 'QuotaExceededError'));
  tab.play(20);
  tab.session.pause();
  await expect.poll(() => tab.store.read(unfinishedSection)[0].bookmark).toBeUndefined();
  const hash = await hashRun(tab.stage.run);
  await tab.moveTo(backendOf());
  expect(await hashRun(tab.stage.run)).toBe(hash);
});

test('a run keeps one snapshot, which goes with it, and orphans are cleared', async () => {
  const tab = await openRun(new FakeStorage());
  await set(['unfinished', 'gone', 1, 0], new Int32Array(1), database);
  clearOrphans(tab.store, unfinishedSection);
  tab.play(10);
  await tab.pause();
  await expect.poll(stampsKept).toEqual([tab.stage.journal.bookmark.stamp]);
  tab.stage.run.outcome = 'died';
  tab.session.follow();
  await expect.poll(stampsKept).toEqual([]);
});

test('a tab that loses its run while it writes a snapshot leaves the new owner’s entry alone', async () => {
  const storage = new FakeStorage();
  const stale = await openRun(storage);
  stale.play(10);
  stale.session.pause();
  const owner = await openRun(storage);
  expect(await hashRun(owner.stage.run)).toBe(await hashRun(stale.stage.run));
  owner.play(10);
  await owner.pause();
  await stale.stage.journal.take();
  expect(openTab(storage).store.read(unfinishedSection)[0].bookmark).toEqual(owner.stage.journal.bookmark);
});
