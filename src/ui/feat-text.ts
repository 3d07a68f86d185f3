// Feats and how near they are, in words.
import { ALL_BUT_WON, FEATS, type FeatId } from '../data/feats.ts';
import { RUN_SECONDS } from '../data/modes.ts';
import { clock, compact, whole } from './format.ts';

export function featText(id: FeatId): string {
  return FEATS[id].text.replace('{}', whole(FEATS[id].goal));
}

/** It is rounded away from the goal, so that a miss never reads as a success. */
function amountText(id: FeatId, amount: number): string {
  const { measure, counts } = FEATS[id];
  if (measure === 'minutes' || measure === 'leanMinutes') return clock(amount * 60);
  if (measure === 'victory') return amount < ALL_BUT_WON ? clock(amount * RUN_SECONDS) : 'as far as the boss';
  if (counts === 'under') return `${whole(Math.ceil(amount))}${measure?.endsWith('Seconds') ? ' s' : ''}`;
  const unit = 10 ** Math.max(String(Math.floor(amount)).length - 3, 0);
  return amount < 10_000 ? whole(Math.floor(amount)) : compact(Math.floor(amount / unit) * unit);
}

/** `mark` is the best or the sum over all runs, and `latest` is from the run that has just ended. */
export function progressText(id: FeatId, mark: number, latest?: number): string {
  const { measure, goal, counts } = FEATS[id];
  const reached = amountText(id, mark);
  const target = `${amountText(id, goal)}${measure?.startsWith('picks:') ? ' picks' : ''}`;
  const ofGoal = counts === 'under' || measure === 'victory' ? reached : `${reached} of ${target}`;
  if (measure?.startsWith('codex:')) return ofGoal;
  if (counts === 'total') return latest && latest >= 1 ? `${ofGoal} · +${amountText(id, latest)} this run` : ofGoal;
  if (latest === mark) return `This run ${ofGoal}`;
  return latest === undefined ? `Best ${ofGoal}` : `Best ${ofGoal} · this run ${amountText(id, latest)}`;
}
