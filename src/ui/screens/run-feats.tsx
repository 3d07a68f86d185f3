// The end screen's feats: those that the run earned, and the next few within reach.
import type { VNode } from 'preact';
import { nextFeats } from '../../app/feat-marks.ts';
import { progressSection } from '../../app/progress.ts';
import type { RunResult } from '../../app/run-keeper.ts';
import type { Store } from '../../platform/storage/store.ts';
import { FeatTile } from '../feat-tile.tsx';

export function RunFeats({ store, result }: { readonly store: Store; readonly result: RunResult }): VNode {
  const { feats, marks } = store.read(progressSection);
  const next = nextFeats(feats, marks);
  return (
    <>
      {result.feats.length > 0 && (
        <section class="run-feats">
          <h2 class="caption">Feats earned</h2>
          <ul class="tiles">
            {result.feats.map((id) => (
              <FeatTile key={id} id={id} done />
            ))}
          </ul>
        </section>
      )}
      {next.length > 0 && (
        <section class="run-feats">
          <h2 class="caption">Within reach</h2>
          <ul class="tiles">
            {next.map((id) => (
              <FeatTile key={id} id={id} done={false} mark={marks[id]} latest={result.marks?.[id]} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
