// Teaches the first run, a line at a time. A hint that has been seen is remembered in the save.

import type { VNode } from 'preact';
import * as v from 'valibot';
import type { App } from '../../app/app.ts';
import { HINT_IDS, HINTS, type Hint, type HintId } from '../../data/hints.ts';
import { PLAYER } from '../../data/player.ts';
import { SUPPLIES } from '../../data/siege.ts';
import { fullness } from '../../game/giants/schedule.ts';
import type { Run } from '../../game/run.ts';
import { defineSection } from '../../platform/storage/section.ts';
import { controlLabel, moveLabels } from '../control-labels.ts';
import { Keys } from '../kit/readouts.tsx';
import { useBeat, useWatched } from './live.tsx';

/** The ids of those seen. */
export const hintsSection = defineSection('hints', v.array(v.string()), () => []);

const LESSONS: Record<HintId, { applies?(run: Run): boolean; learnt(run: Run): boolean }> = {
  move: { learnt: ({ ships: [{ x, y }], mode }) => x !== mode.startX || y !== PLAYER.startY },
  gems: {
    applies: ({ pickups }) => pickups.items.some(({ kind }, index) => index < pickups.count && kind === 'gem'),
    learnt: ({ stats }) => stats.gems > 0,
  },
  ultimate: {
    applies: ({ ships: [{ ultimate }] }) => ultimate.rechargeTicks === 0,
    learnt: ({ ships: [{ ultimate }] }) => ultimate.beamTicks > 0,
  },
  aim: { applies: ({ mode }) => mode.shipsTurn, learnt: () => true },
  supplies: {
    applies: ({ pickups }) =>
      pickups.items.some(({ kind }, index) => index < pickups.count && kind !== 'heal' && kind in SUPPLIES.weights),
    learnt: ({ ships: [{ gun }] }) => gun.modeTicks > 0,
  },
  elite: { applies: ({ roster }) => roster.entries.some(({ taken, elite }) => taken && elite), learnt: () => true },
  giant: { applies: ({ giant }) => giant.isAlive, learnt: () => true },
  feeding: { applies: (run) => fullness(run) > 0, learnt: () => true },
  combo: { applies: ({ mode, stats }) => mode.hasScore && stats.multiplier > 1, learnt: () => true },
};

/** Kept outside the component, which every card pick and pause takes down. */
const showing = new WeakMap<Run, { readonly id: HintId; readonly since: number }>();

function advance({ store }: App, run: Run): void {
  const current = showing.get(run);
  if (!current) {
    const seen = store.read(hintsSection);
    const id = HINT_IDS.find(
      (next) => !seen.includes(next) && run.seconds >= HINTS[next].from && (LESSONS[next].applies?.(run) ?? true),
    );
    if (id) showing.set(run, { id, since: run.seconds });
    return;
  }
  const { id, since } = current;
  if (run.seconds - since < (LESSONS[id].learnt(run) ? HINTS[id].least : HINTS[id].most)) return;
  showing.delete(run);
  store.update(hintsSection, (seen) => [...new Set([...seen, id])]);
}

function wording(app: App, { text, touchText, padText }: Hint): (string | VNode)[] {
  const controls: Record<string, (string | undefined)[]> = {
    move: moveLabels(app),
    charge: [controlLabel(app, 'charge')],
  };
  return ({ keyboard: text, touch: touchText, gamepad: padText }[app.input.device] ?? text)
    .split(/[{}]/)
    .map((part, index) => (index % 2 ? <Keys key={part} labels={controls[part]} /> : part));
}

export function Hints({ app, run }: { readonly app: App; readonly run: Run }): VNode {
  useBeat(() => advance(app, run));
  const id = useWatched(() => (run.outcome ? undefined : showing.get(run)?.id));
  // Where the browser keeps the keyboard's layout to itself, a key's name changes when it is first pressed.
  useWatched(() => id && `${moveLabels(app)} ${controlLabel(app, 'charge')}`);
  return (
    <div class="hints" role="status">
      {id && (
        <p key={id} class="plate">
          {wording(app, HINTS[id])}
        </p>
      )}
    </div>
  );
}
