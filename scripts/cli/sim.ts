// A whole run by a bot, headless, or the replay of a file.

import { openAsBlob } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import * as v from 'valibot';
import { DIFFICULTIES } from '../../src/data/difficulties.ts';
import { MODE_IDS } from '../../src/data/modes.ts';
import { SEA_IDS } from '../../src/data/seas.ts';
import { SHIP_IDS } from '../../src/data/ships.ts';
import { BASE_SWARM, TICK_RATE } from '../../src/data/world.ts';
import { BOTS } from '../../src/game/bots/bots.ts';
import { pickingAtRandom } from '../../src/game/bots/choose-card.ts';
import { Keyframes } from '../../src/game/keyframes.ts';
import { Playback } from '../../src/game/playback.ts';
import { Recorder } from '../../src/game/recorder.ts';
import { readReplayFile, writeReplay } from '../../src/game/replay-file.ts';
import { USUAL_CHOICES } from '../../src/game/run.ts';
import { BACKENDS, type Engine, MAX_SWARM, openEngine } from './engine.ts';
import { command, flag, oneOf, wholeNumber } from './options.ts';
import { BOT_NAMES, play, type Summary, summarize } from './play.ts';

function fail(path: string, problem: string): never {
  console.error(`${path}: ${problem}`);
  process.exit(1);
}

async function open(path: string): Promise<Blob> {
  try {
    return await openAsBlob(path);
  } catch {
    return fail(path, 'This file could not be opened.');
  }
}

async function replay(engine: Engine, path: string): Promise<Summary> {
  const opened = await readReplayFile(await open(path));
  if (!opened.ok) fail(path, opened.problem);
  // It never seeks back, so it keeps no keyframes.
  const playback = new Playback(opened.recording, engine.createSwarm, new Keyframes(0));
  await playback.playTo(opened.recording.steps);
  if (playback.state === 'drifted')
    fail(path, `By ${Math.ceil(playback.run.clock / TICK_RATE)} s this no longer matches the run as it was played.`);
  return summarize(playback.run);
}

await command(
  `npm run sim -- [--mode ${MODE_IDS.join('|')}] [--sea ${SEA_IDS.join('|')}] [--ship ${SHIP_IDS.join('|')}] [--difficulty 1-${DIFFICULTIES.length}] [--seed N] [--bot ${BOT_NAMES.join('|')}] [--picker thoughtful|random] [--nemesis bred|random] [--swarm N] [--backend gpu|cpu] [--seconds N] [--record FILE] [--json]
       npm run sim -- --replay FILE [--backend gpu|cpu] [--json]`,
  {
    mode: v.optional(oneOf(MODE_IDS), 'lane'),
    sea: v.optional(oneOf(SEA_IDS), USUAL_CHOICES.sea),
    ship: v.optional(oneOf(SHIP_IDS), USUAL_CHOICES.ship),
    difficulty: v.optional(wholeNumber(1, DIFFICULTIES.length), String(USUAL_CHOICES.difficulty + 1)),
    seed: v.optional(wholeNumber(0, 2 ** 32 - 1), '1'),
    bot: v.optional(oneOf(BOT_NAMES), 'skilled'),
    picker: v.optional(oneOf(['thoughtful', 'random']), 'thoughtful'),
    nemesis: v.optional(oneOf(['bred', 'random']), 'bred'),
    swarm: v.optional(wholeNumber(BASE_SWARM, MAX_SWARM), String(BASE_SWARM)),
    backend: v.optional(oneOf(BACKENDS), 'cpu'),
    seconds: v.optional(wholeNumber(1, 36_000), '1200'),
    record: v.optional(v.string()),
    replay: v.optional(v.string()),
    json: flag,
  },
  async ({
    mode,
    sea,
    ship,
    difficulty,
    seed,
    bot,
    picker,
    nemesis,
    swarm,
    backend,
    seconds,
    record,
    replay: replayPath,
    json,
  }) => {
    const engine = await openEngine(backend);
    const print = (summary: Summary): void => console.log(json ? JSON.stringify(summary) : summary);
    if (replayPath !== undefined) {
      if (record !== undefined) fail(record, 'A replay is a recording already, so --record does not go with --replay.');
      return print(await replay(engine, replayPath));
    }
    const choices = { ...USUAL_CHOICES, mode, sea, ship, difficulty: difficulty - 1, unselected: nemesis === 'random' };
    const recorder = Recorder.start(engine.createSwarm(swarm), { seed, choices });
    print(await play(recorder, picker === 'random' ? pickingAtRandom(BOTS[bot]) : BOTS[bot], seconds));
    if (record !== undefined)
      await writeFile(record, writeReplay(recorder.record())).catch(({ message }) => fail(record, message));
  },
);
