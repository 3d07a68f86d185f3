// A replay that was recorded under Node plays to its last fingerprint on a browser's WebGPU, and one of 0.1 says why it cannot.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { writeReplay } from '../../src/game/replay-file.ts';
import { USUAL_CHOICES } from '../../src/game/run.ts';
import { encodeSection } from '../../src/platform/storage/format.ts';
import { runName } from '../../src/ui/run-text.ts';
import { playSteps, startRecording } from '../support/recorded.ts';
import { QUICKEST_WEBGPU, useBrowser } from './support/browser.ts';

const [released] = JSON.parse(readFileSync(new URL('../saves/version-1.json', import.meta.url), 'utf8')).sections
  .replays;
const recording = playSteps(
  startRecording({ mode: 'siege', otherShips: ['lancer', 'nautilus', 'remora'], from: 240 }),
  150,
).record();
const replays = [
  { ...released, id: 'new', rules: recording.rules, file: writeReplay(recording) },
  { ...released, rules: 'older' },
];

const open = useBrowser(QUICKEST_WEBGPU);

it('plays a replay of four ships that was recorded elsewhere', async () => {
  const stored = JSON.stringify(encodeSection(replays));
  const game = await open('', { prepare: `localStorage.setItem('teem.save.replays', ${stored})` });
  await game.reaches('title');
  await game.click('Your runs');
  await game.shows('Cannot play');
  await game.click(runName({ ...released.setup, choices: { ...USUAL_CHOICES, ...released.setup.choices } }));
  await game.shows(/The recording stops here|no longer matches/);
  expect(await game.text()).toContain('The recording stops here');
});
