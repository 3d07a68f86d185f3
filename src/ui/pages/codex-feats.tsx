// The codex's list of feats: the next few first, and then all of them by subject.
import { Fragment, type VNode } from 'preact';
import { awaited, nextFeats } from '../../app/feat-marks.ts';
import { progressSection } from '../../app/progress.ts';
import { FEAT_GROUPS, FEAT_IDS, type FeatId } from '../../data/feats.ts';
import type { Store } from '../../platform/storage/store.ts';
import { FeatTile } from '../feat-tile.tsx';

export function FeatList({ store }: { readonly store: Store }): VNode {
  const { feats, marks } = store.read(progressSection);
  const tally = (ids: readonly FeatId[]): string => `${ids.filter((id) => feats.includes(id)).length} of ${ids.length}`;
  const next = nextFeats(feats, marks);
  const lists = [
    { heading: `Feats: ${tally(FEAT_IDS)}${next.length > 0 ? ' · within reach' : ''}`, ids: next },
    ...FEAT_GROUPS.map(({ name, ids }) => ({ heading: `${name}: ${tally(ids)}`, ids })),
  ];
  return (
    <>
      {lists.map(({ heading, ids }) => (
        <Fragment key={heading}>
          <h2 class="caption">{heading}</h2>
          <ul class="tiles">
            {ids.map((id) =>
              feats.includes(id) ? (
                <FeatTile key={id} id={id} done />
              ) : (
                <FeatTile key={id} id={id} done={false} mark={marks[id]} awaits={awaited(id, feats)} />
              ),
            )}
          </ul>
        </Fragment>
      ))}
    </>
  );
}
