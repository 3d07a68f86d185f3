// The score that a friend's daily link set, and how near this run is to it.
import type { VNode } from 'preact';
import type { Run } from '../../game/run.ts';
import { whole } from '../format.ts';
import { Gauge, useWatched } from './live.tsx';

export function ScoreToBeat({ run: { stats }, toBeat }: { readonly run: Run; readonly toBeat: number }): VNode {
  const beaten = useWatched(() => Math.floor(stats.score) > toBeat);
  return (
    <p class={beaten ? 'plate to-beat beaten' : 'plate to-beat'}>
      <span class="caption">{beaten ? 'Beaten' : 'To beat'}</span> <b>{whole(toBeat)}</b>
      <Gauge read={() => stats.score / (toBeat + 1)} />
    </p>
  );
}
