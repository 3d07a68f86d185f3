// A feat, how near it is and what it opens, on the end screen and in the codex.
import './styles/feats.css';
import type { VNode } from 'preact';
import { nearness } from '../app/feat-marks.ts';
import { FEATS, type FeatId, type Reward } from '../data/feats.ts';
import { ICONS } from '../render/art/icons.ts';
import { featText, progressText, rewardName } from './feat-text.ts';
import { Art } from './kit/art.tsx';
import { GLYPHS, Icon } from './kit/icon.tsx';
import { Bar } from './kit/readouts.tsx';

interface FeatTileProps {
  readonly id: FeatId;
  readonly done: boolean;
  /** Over all runs, and in the one that has just ended. */
  readonly mark?: number;
  readonly latest?: number;
}

function RewardPicture({ reward }: { readonly reward: Reward | undefined }): VNode {
  if (reward?.kind === 'ship') return <Art sprite={reward.id} />;
  return <Icon path={!reward ? GLYPHS.star : reward.kind === 'difficulty' ? GLYPHS.depth : ICONS[reward.id]} />;
}

export function FeatTile({ id, done, mark, latest }: FeatTileProps): VNode {
  const { name, opens } = FEATS[id];
  return (
    <li class={done ? 'tile feat earned' : 'tile feat'}>
      <RewardPicture reward={opens} />
      <span>
        <strong>{name}</strong>
        <small>{featText(id)}.</small>
        {(opens || done) && (
          <small class="reward">
            {opens ? `${done ? 'Unlocked' : 'Unlocks'} the ${opens.kind} ` : 'Done'}
            {opens && <b>{rewardName(opens)}</b>}
          </small>
        )}
        {!done && mark !== undefined && (
          <small class="nearness">
            <Bar share={nearness(id, mark)} />
            {progressText(id, mark, latest)}
          </small>
        )}
      </span>
    </li>
  );
}
