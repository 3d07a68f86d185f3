// A whole run, game and swarm, passes between the back ends and replays on either.
import { expect, it, onTestFinished } from 'vitest';
import { BASE_SWARM } from '../../src/data/world.ts';
import { BOTS } from '../../src/game/bots/bots.ts';
import { drive } from '../../src/game/drive.ts';
import { Playback } from '../../src/game/playback.ts';
import { Recorder, thinSavedRun } from '../../src/game/recorder.ts';
import { hashRun } from '../../src/game/snapshot.ts';
import { type Backend, engineFor } from '../support/engines.ts';
import { startRecording } from '../support/recorded.ts';

async function swarmsOn(backend: Backend) {
  const engine = await engineFor(backend);
  return (size: number) => {
    const swarm = engine.createSwarm(size);
    onTestFinished(() => swarm.destroy());
    return swarm;
  };
}

const play = (recorder: Recorder, ticks: number) =>
  drive(recorder.run, ticks, BOTS.skilled, (commands) => recorder.tick(commands));

it('goes from the CPU to the GPU and, thinned, back again, and its recording plays and seeks on the GPU', async () => {
  const [cpu, gpu] = [await swarmsOn('cpu'), await swarmsOn('gpu')];
  const first = startRecording({ mode: 'siege', otherShips: ['anemone'], size: 2 * BASE_SWARM, from: 479 });
  await play(first, 30);
  const early = await first.save();
  await play(first, 250);

  const second = await Recorder.resume(gpu, early, first.tailSince(early.recording));
  expect(await hashRun(second.run)).toBe(await hashRun(first.run));
  await play(second, 40);
  const { steps } = second.record();
  const beforeThinning = await hashRun(second.run);

  const third = await Recorder.resume(cpu, thinSavedRun(await second.save(), BASE_SWARM));
  await play(third, 30);

  const playback = new Playback(third.record(), gpu);
  await playback.playTo(playback.recording.steps);
  expect([playback.state, await hashRun(playback.run)]).toEqual(['ended', await hashRun(third.run)]);
  await playback.playTo(steps);
  expect(await hashRun(playback.run)).toBe(beforeThinning);
});
