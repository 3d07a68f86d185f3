// A feat and what it opens, on the end screen and in the codex.
import type { VNode } from 'preact';
import { FEATS, type FeatId } from '../data/feats.ts';
import { ICONS } from '../render/art/icons.ts';
import { featText, rewardName } from './feat-text.ts';
import { Art } from './kit/art.tsx';
import { GLYPHS, Icon } from './kit/icon.tsx';

export function FeatTile({ id, done }: { readonly id: FeatId; readonly done: boolean }): VNode {
  const { name, opens } = FEATS[id];
  return (
    <li class={done ? 'tile earned' : 'tile locked'}>
      {opens.kind === 'ship' ? (
        <Art sprite={opens.id} />
      ) : (
        <Icon path={opens.kind === 'weapon' ? ICONS[opens.id] : GLYPHS.depth} />
      )}
      <span>
        <span class="caption">
          {done ? 'Unlocked' : 'Locked'} {opens.kind}
        </span>
        <strong>{rewardName(opens)}</strong>
        <small>
          {name}: {featText(id)}
        </small>
      </span>
    </li>
  );
}
