// The ultimate's ring: fills as it charges or recharges, and can be held by a finger or the mouse.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { ULTIMATE } from '../../data/player.ts';
import { TICK_RATE } from '../../data/world.ts';
import type { Run } from '../../game/run.ts';
import { rechargeTicksOf } from '../../game/ultimate.ts';
import { ICONS } from '../../render/art/icons.ts';
import { controlLabel } from '../control-labels.ts';
import { Icon } from '../kit/icon.tsx';
import { toSteps, useChange, useWatched } from './live.tsx';

export function UltimateButton({ app, run }: { readonly app: App; readonly run: Run }): VNode {
  const [ship] = run.ships;
  const { ultimate } = ship;
  const secondsLeft = useWatched(() => Math.ceil(ultimate.rechargeTicks / TICK_RATE));
  const charging = useWatched(() => ultimate.chargeTicks > 0);
  const state = secondsLeft > 0 ? 'recharging' : charging ? 'charging' : 'ready';
  const control = useWatched(() => controlLabel(app, 'charge'));
  const caption = secondsLeft || (control ?? 'Hold');
  const ring = useRef<SVGCircleElement>(null);
  useChange(
    () =>
      toSteps(
        charging
          ? ultimate.chargeTicks / ULTIMATE.chargeTicks
          : 1 - ultimate.rechargeTicks / rechargeTicksOf(run, ship),
      ),
    (share) => ring.current?.setAttribute('stroke-dasharray', `${share} 1`),
  );
  // Heard on the window, because cards can take the button from under a finger that goes on holding.
  const hold = ({ pointerId }: PointerEvent): void => {
    const holding = new AbortController();
    const release = (event: PointerEvent): void => {
      if (event.pointerId !== pointerId) return;
      holding.abort();
      app.input.setTouchCharge(false);
    };
    app.input.setTouchCharge(true);
    addEventListener('pointerup', release, { capture: true, signal: holding.signal });
    addEventListener('pointercancel', release, { capture: true, signal: holding.signal });
  };
  return (
    <button
      type="button"
      class={`ultimate ${state}`}
      tabIndex={-1}
      aria-label={`Ultimate, ${state}: ${caption}`}
      onPointerDown={hold}
      onContextMenu={(event) => event.preventDefault()}
      // With focus, it would take Space from the game.
      onFocus={({ currentTarget }) => currentTarget.blur()}
    >
      <svg class="ring" viewBox="0 0 40 40" aria-hidden="true">
        <circle ref={ring} cx="20" cy="20" r="18.5" pathLength={1} />
      </svg>
      <Icon path={ICONS.ultimate} />
      <span>{caption}</span>
    </button>
  );
}
