// A feat, how near it is and what it opens, on the end screen and in the codex.
import './styles/feats.css';
import type { VNode } from 'preact';
import { nearness } from '../app/feat-marks.ts';
import { rewardName } from '../app/feat-news.ts';
import { FEATS, type FeatId, type Reward } from '../data/feats.ts';
import { ICONS } from '../render/art/icons.ts';
import { CURSE_ICONS } from './curse-icons.ts';
import { featText, progressText } from './feat-text.ts';
import { Art } from './kit/art.tsx';
import { GLYPHS, Icon } from './kit/icon.tsx';
import { Bar } from './kit/readouts.tsx';

interface FeatTileProps {
  readonly id: FeatId;
  readonly done: boolean;
  /** Over all runs, and in the one that has just ended. */
  readonly mark?: number;
  readonly latest?: number;
  /** The feats that must be done first. */
  readonly awaits?: readonly FeatId[];
}

function RewardPicture({ reward }: { readonly reward: Reward | undefined }): VNode {
  if (reward?.kind === 'ship') return <Art sprite={reward.id} />;
  if (reward?.kind === 'curse') return <Icon path={CURSE_ICONS[reward.id]} />;
  return <Icon path={!reward ? GLYPHS.star : reward.kind === 'difficulty' ? GLYPHS.depth : ICONS[reward.id]} />;
}

export function FeatTile({ id, done, mark, latest, awaits = [] }: FeatTileProps): VNode {
  const { name, opens } = FEATS[id];
  return (
    <li class={done ? 'tile feat earned' : awaits.length > 0 ? 'tile feat locked' : 'tile feat'}>
      <RewardPicture reward={opens} />
      <span>
        <strong>{name}</strong>
        <small>{featText(id)}.</small>
        {(opens || done) && (
          <small class="opens">
            {opens ? `${done ? 'Unlocked' : 'Unlocks'} the ${opens.kind} ` : 'Done'}
            {opens && <b>{rewardName(opens)}</b>}
          </small>
        )}
        {awaits.length > 0 && (
          <small>
            <Icon path={ICONS.lock} />
            After {awaits.map((other) => FEATS[other].name).join(', ')}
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
