// The giants on the HUD: the mass of one that is here, and how well the next has been fed.
import type { VNode } from 'preact';
import { GIANT } from '../../data/giants.ts';
import { fullness, nextEncounter } from '../../game/giants/schedule.ts';
import type { Run } from '../../game/run.ts';
import { clock } from '../format.ts';
import { Figure, Gauge, useWatched } from './live.tsx';

/** The plate comes once the next giant has had this share of a meal. */
const NOTICED_MEAL = 0.1;

function wholeness(run: Run): number {
  return Math.min(run.giant.members.mass(run) / run.giant.fullMass, 1);
}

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
      <Gauge read={() => wholeness(run)} />
    </div>
  );
}

/** The smaller plate: the next giant, or the present one while a boss has the larger. */
export function NextGiant({ run }: { readonly run: Run }): VNode | null {
  const { giant, boss } = run;
  const besideBoss = useWatched(() => giant.isAlive && boss.state !== 'absent');
  const next = useWatched(() => (giant.isAlive || fullness(run) < NOTICED_MEAL ? undefined : nextEncounter(run)));
  if (besideBoss)
    return (
      <p class="plate next-giant">
        <b>{giant.name}</b>
        <Gauge read={() => wholeness(run)} />
      </p>
    );
  if (!next?.meal) return null;
  return (
    <p class="plate next-giant">
      <span class="caption">Giant {clock(next.at)}</span>{' '}
      <Figure read={() => Math.round(100 * GIANT.mostGrowth * fullness(run))} format={(growth) => `fed +${growth}%`} />
      <Gauge read={() => fullness(run)} />
    </p>
  );
}
