// The same hashes as the CPU reaches under Node, in each browser's own JavaScript engine and WebGPU.
import { describe, expect, it } from 'vitest';
import { findFirefox } from '../../scripts/lib/programs.ts';
import { GOLDEN_HASHES } from '../../src/data/golden.generated.ts';
import { useBrowser } from './support/browser.ts';

const { startUp: _checkedOnOpening, ...BY_MODE } = GOLDEN_HASHES;

for (const [browser, backend] of [
  ['webgpu', 'webgpu'],
  ['firefox', 'webgpu'],
  ['webgl', 'webgl'],
] as const) {
  describe.skipIf(browser === 'firefox' && !findFirefox())(browser, () => {
    const open = useBrowser(browser);

    it('reaches the golden hash of every mode', async () => {
      const game = await open('dev');
      await game.reaches('title');
      expect((await game.status()).backend).toBe(backend);
      // The title's swarm would only slow a software adapter.
      await game.run(() => teem.dev.hold(true));
      for (const [mode, hash] of Object.entries(BY_MODE))
        expect(await game.run((name) => teem.dev.goldenHash(name), mode), mode).toBe(hash);
    });
  });
}
