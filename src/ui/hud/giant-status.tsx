// The giants on the HUD: the mass of one that is here, and how well the next has been fed.
import type { VNode } from 'preact';
import { GIANT } from '../../data/giants.ts';
import { fullness, nextEncounter } from '../../game/giants/schedule.ts';
import type { Run } from '../../game/run.ts';
import { clock } from '../format.ts';
import { Figure, Gauge, useWatched } from './live.tsx';

/** It takes the place of the clock. */
export function GiantMass({ run }: { readonly run: Run }): VNode {
  const { giant } = run;
  const bare = useWatched(() => giant.exposure > 0.5);
  return (
    <div class="progress plate boss">
      <b>{giant.name}</b>
      {bare ? (
        <span class="caption">Core bare</span>
      ) : (
        <Figure read={() => Math.floor(run.seconds)} format={clock} tag="span" class="caption" />
      )}
      <Gauge read={() => Math.min(giant.members.mass(run) / giant.fullMass, 1)} />
    </div>
  );
}

export function NextGiant({ run }: { readonly run: Run }): VNode | null {
  const next = useWatched(() => (run.giant.isAlive || run.giant.fed < 1 ? undefined : nextEncounter(run)));
  if (!next?.meal) return null;
  return (
    <p class="plate next-giant">
      <span class="caption">Giant {clock(next.at)}</span>{' '}
      <Figure read={() => Math.round(100 * GIANT.mostGrowth * fullness(run))} format={(growth) => `fed +${growth}%`} />
      <Gauge read={() => fullness(run)} />
    </p>
  );
}
