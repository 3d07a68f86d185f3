// A replay that was recorded under Node plays to its last fingerprint in each browser, and one of 0.1 says why it cannot.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findFirefox } from '../../scripts/lib/programs.ts';
import { writeReplay } from '../../src/game/replay-file.ts';
import { encodeSection } from '../../src/platform/storage/format.ts';
import { runName } from '../../src/ui/run-text.ts';
import { playSteps, startRecording } from '../support/recorded.ts';
import { useBrowser } from './support/browser.ts';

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

for (const browser of ['webgpu', 'firefox'] as const) {
  describe.skipIf(browser === 'firefox' && !findFirefox())(browser, () => {
    const open = useBrowser(browser);

    it('plays a replay of four ships that was recorded elsewhere', async () => {
      const stored = JSON.stringify(encodeSection(replays));
      const game = await open('', { prepare: `localStorage.setItem('teem.save.replays', ${stored})` });
      await game.reaches('title');
      await game.click('Your runs');
      await game.shows('Cannot play');
      await game.click(runName(released.setup));
      await game.shows(/The recording stops here|no longer matches/);
      expect(await game.text()).toContain('The recording stops here');
    });
  });
}
