// A match in play: the score, the clock, the chart, and each person's orders.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Bout } from '../../app/colony/bout.ts';
import { bindingsFor } from '../../app/colony/helm.ts';
import type { Team } from '../../colony/match.ts';
import { STANCE, type Stance } from '../../data/colony.ts';
import { MATCH } from '../../data/colony-play.ts';
import { HINT_TICKS, ORDER_BINDINGS } from '../../data/colony-screens.ts';
import type { Bindable } from '../../data/controls.ts';
import { inputKind } from '../../platform/input/bindings.ts';
import { focusNeedsKey } from '../../platform/input/focus.ts';
import { keyLabel } from '../../platform/input/labels.ts';
import { clock, percent, whole } from '../format.ts';
import { GLYPHS, Icon } from '../kit/icon.tsx';
import { Menu } from '../kit/menu.tsx';
import { Bar } from '../kit/readouts.tsx';
import type { ActionHandler, ShellProps } from '../shell.ts';
import { ShareChart } from './charts.tsx';
import { DishWindow } from './dish-window.tsx';
import { cssColour, type GameProps } from './parts.tsx';

export interface BoutProps extends ShellProps, GameProps {
  readonly bout: Bout;
}

type TeamProps = Omit<BoutProps, 'shell'> & { readonly team: Team };

const STANCE_NAMES = ['Holding', 'Attacking', 'Retreating'];

/** The key or button that gives a person's order, on the device last used. */
function orderLabel({ game: { app }, bout, team }: TeamProps, action: Bindable): string | undefined {
  if (app.input.device === 'touch') return undefined;
  const { seat } = bout.helms[team];
  const kind = app.input.device === 'gamepad' && seat !== 'first' ? 'pad' : 'key';
  const code = bindingsFor(seat, app.settings.bindings)[action].find((other) => inputKind(other) === kind);
  return code && keyLabel(code);
}

export function Side({ game, bout, team }: TeamProps): VNode {
  const share = team === 0 ? bout.share : 1 - bout.share;
  const count = whole(share * (bout.match?.field.count ?? bout.state.count));
  return (
    <p class={`side team-${team}`} style={{ '--tone': cssColour(game, team) }}>
      <span>{bout.state.colonies[team].name}</span>
      <b>{percent(share)}</b>
      <small>{bout.result ? count : `${count} · ${STANCE_NAMES[bout.stanceOf(team)]}`}</small>
    </p>
  );
}

function Orders(props: TeamProps): VNode {
  const { game, bout, team } = props;
  const charge = bout.match?.beaconCharge(team) ?? 1;
  const shortcut = (action: Bindable | undefined): VNode | undefined => {
    const label = action && orderLabel(props, action);
    return label ? <kbd>{label}</kbd> : undefined;
  };
  const stance = (name: string, effect: string, value: Stance, action?: Bindable): VNode => (
    <button type="button" aria-pressed={bout.stanceOf(team) === value} onClick={() => bout.setStance(team, value)}>
      <b>{name}</b>
      {shortcut(action)}
      <small>{effect}</small>
    </button>
  );
  // A pointer says where with its next tap on the dish; a key has the sight.
  const beacon = ({ detail }: MouseEvent): void => {
    if (detail === 0) bout.helms[team].lightBeacon();
    else bout.awaitTap(team);
  };
  return (
    <div class={`orders team-${team}`} style={{ '--tone': cssColour(game, team) }}>
      {stance('Retreat', 'Flee, stand firmer', STANCE.retreat, ORDER_BINDINGS.retreat)}
      {stance('Hold', 'Follow the DNA', STANCE.hold)}
      {stance('Attack', 'Hunt, at a risk', STANCE.attack, ORDER_BINDINGS.attack)}
      <button
        type="button"
        class="beacon"
        aria-pressed={bout.tapper === team}
        aria-disabled={charge < 1}
        onClick={beacon}
      >
        <b>Beacon</b>
        {shortcut(ORDER_BINDINGS.beacon)}
        <small>{charge < 1 ? 'Recharging' : 'Gather and steady'}</small>
        <Bar share={charge} />
      </button>
    </div>
  );
}

function tipFor({ game, bout }: Omit<BoutProps, 'shell'>): string | undefined {
  const { device } = game.app.input;
  if (bout.tapper !== undefined) return `${device === 'touch' ? 'Tap' : 'Click'} where the beacon should be.`;
  if (!bout.isPerson(0) || bout.state.spentTicks > HINT_TICKS) return undefined;
  if (bout.isPerson(1) && device !== 'touch')
    return 'Blue aims the beacon with the letter keys, orange with the arrows or a pad.';
  if (bout.isPerson(1)) return 'Press your Beacon, then tap the dish.';
  const how = { keyboard: 'Click the dish', touch: 'Tap the dish', gamepad: 'Aim with the stick' }[device];
  return `You are blue. ${how} to rally to a beacon.`;
}

export function MatchHud({ shell, game, bout }: BoutProps): VNode {
  const { helms, countdownMs } = bout;

  useLayoutEffect(() => {
    const listening = new AbortController();
    const press = (event: KeyboardEvent): void => {
      const forButton =
        event.code === 'Enter' ? event.target instanceof HTMLButtonElement : focusNeedsKey(event.target, event.code);
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || forButton) return;
      for (const helm of helms) helm.press(event.code);
    };
    const release = ({ code }: KeyboardEvent): void => {
      for (const helm of helms) helm.release(code);
    };
    for (const helm of helms) helm.rest(game.app.settings.bindings);
    // On the way down, so that the press which closed a menu has gone by.
    addEventListener('keydown', press, { signal: listening.signal, capture: true });
    addEventListener('keyup', release, { signal: listening.signal });
    return () => listening.abort();
  }, [helms]);

  const act: ActionHandler = (action) => {
    if (action === 'pause' || action === 'back') game.setPaused(true);
    else if (action === 'card1') bout.setStance(0, STANCE.retreat);
    else if (action === 'card2') bout.setStance(0, STANCE.hold);
    else if (action === 'card3') bout.setStance(0, STANCE.attack);
    return true;
  };
  const tip = tipFor({ game, bout });

  return (
    <Menu shell={shell} label="Match" class={bout.isPerson(1) ? 'colony match duel' : 'colony match'} onAction={act}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a clicked button must not keep focus, or Space would press it */}
      <div class="match-grid" tabIndex={-1} data-default onMouseDown={(event) => event.preventDefault()}>
        <div class="scoreboard">
          <Side game={game} bout={bout} team={0} />
          <div class="match-clock">
            <ShareChart game={game} shares={bout.state.shares} />
            <b role="timer">{clock(Math.ceil(bout.secondsLeft))}</b>
          </div>
          <Side game={game} bout={bout} team={1} />
        </div>
        <div class="tool-bar">
          <button type="button" aria-label={`Speed: ${bout.speed}×`} onClick={() => bout.cycleSpeed()}>
            {bout.speed}×
          </button>
          <button type="button" aria-label="Pause" onClick={() => game.setPaused(true)}>
            <Icon path={GLYPHS.pause} />
          </button>
        </div>
        <DishWindow lens={game.stage.lens} onTap={(x, y) => bout.lightBeacon(bout.tapper ?? 0, x, y)} />
        <div class="match-words" role="status">
          {countdownMs > 0 && (
            <p class="countdown">
              <b>{Math.ceil(countdownMs / 1000)}</b>
              Take {percent(MATCH.knockoutShare)}, or lead when time is up
            </p>
          )}
          {tip && <p class="tip">{tip}</p>}
        </div>
        {([0, 1] as const).map(
          (team) => bout.isPerson(team) && <Orders key={team} game={game} bout={bout} team={team} />,
        )}
      </div>
    </Menu>
  );
}
