// A match in play: the score, the clock, the chart, and each person's orders.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { bindingsFor } from '../../app/colony/match-controls.ts';
import type { MatchSession } from '../../app/colony/match-session.ts';
import type { Team } from '../../colony/match.ts';
import { ENERGY, STANCE, type Stance } from '../../data/colony.ts';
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

export interface SessionProps extends ShellProps, GameProps {
  readonly session: MatchSession;
}

type TeamProps = Omit<SessionProps, 'shell'> & { readonly team: Team };

const STANCE_NAMES = ['Holding', 'Attacking', 'Retreating'];

/** The key or button that gives a person's order, on the device last used. */
function orderLabel({ game: { host }, session, team }: TeamProps, action: Bindable): string | undefined {
  if (host.input.device === 'touch') return undefined;
  const { seat } = session.controls[team];
  const kind = host.input.device === 'gamepad' && seat !== 'first' ? 'pad' : 'key';
  const code = bindingsFor(seat, host.settings.bindings)[action].find((other) => inputKind(other) === kind);
  return code && keyLabel(code);
}

export function Side({ game, session, team }: TeamProps): VNode {
  const readout = session.readout.value;
  const share = team === 0 ? readout.share : 1 - readout.share;
  const fullness = readout.fullness[team];
  const count = whole(share * readout.count);
  return (
    <p class={`side team-${team}`} style={{ '--tone': cssColour(game, team) }}>
      <span>{session.state.colonies[team].name}</span>
      <b>{percent(share)}</b>
      <small>{game.view.screen === 'ended' ? count : `${count} · ${STANCE_NAMES[readout.stances[team]]}`}</small>
      <span
        class={fullness < ENERGY.fed / ENERGY.most ? 'belly hungry' : 'belly'}
        role="img"
        aria-label={`Energy ${percent(fullness)}`}
      >
        <Bar share={fullness} />
      </span>
    </p>
  );
}

function Orders(props: TeamProps): VNode {
  const { game, session, team } = props;
  const { stances, beaconCharges } = session.readout.value;
  const charge = beaconCharges[team];
  const shortcut = (action: Bindable | undefined): VNode | undefined => {
    const label = action && orderLabel(props, action);
    return label ? <kbd>{label}</kbd> : undefined;
  };
  const stance = (name: string, effect: string, value: Stance, action?: Bindable): VNode => (
    <button type="button" aria-pressed={stances[team] === value} onClick={() => session.setStance(team, value)}>
      <b>{name}</b>
      {shortcut(action)}
      <small>{effect}</small>
    </button>
  );
  // A pointer says where with its next tap on the dish; a key has the sight.
  const beacon = ({ detail }: MouseEvent): void => {
    if (detail === 0) session.controls[team].lightBeacon();
    else session.awaitTap(team);
  };
  return (
    <div class={`orders team-${team}`} style={{ '--tone': cssColour(game, team) }}>
      {stance('Retreat', 'Outlast an attack', STANCE.retreat, ORDER_BINDINGS.retreat)}
      {stance('Hold', 'Feed at the springs', STANCE.hold)}
      {stance('Attack', 'Hit hard, burn energy', STANCE.attack, ORDER_BINDINGS.attack)}
      <button
        type="button"
        class="beacon"
        aria-pressed={session.tapper.value === team}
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

function tipFor({ game, session }: Omit<SessionProps, 'shell'>): string | undefined {
  const { device } = game.host.input;
  if (session.tapper.value !== undefined) return `${device === 'touch' ? 'Tap' : 'Click'} where the beacon should be.`;
  if (!session.isPerson(0) || session.readout.value.spentTicks > HINT_TICKS) return undefined;
  if (session.isPerson(1) && device !== 'touch')
    return 'Blue aims the beacon with the letter keys, orange with the arrows or a pad.';
  if (session.isPerson(1)) return 'Press your Beacon, then tap the dish.';
  const how = { keyboard: 'Click the dish', touch: 'Tap the dish', gamepad: 'Aim with the stick' }[device];
  return `You are blue. Attack while your green bar is long, and Hold to feed. ${how} to rally to a beacon.`;
}

export function MatchHud({ shell, game, session }: SessionProps): VNode {
  const { controls } = session;
  const { shares, secondsLeft, countdownSeconds } = session.readout.value;

  useLayoutEffect(() => {
    const listening = new AbortController();
    const press = (event: KeyboardEvent): void => {
      const forButton =
        event.code === 'Enter' ? event.target instanceof HTMLButtonElement : focusNeedsKey(event.target, event.code);
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || forButton) return;
      for (const person of controls) person.press(event.code);
    };
    for (const person of controls) person.rest();
    // On the way down, so that the press which closed a menu has gone by.
    addEventListener('keydown', press, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [controls]);

  const act: ActionHandler = (action) => {
    if (action === 'pause' || action === 'back') game.setPaused(true);
    else if (action === 'card1') session.setStance(0, STANCE.retreat);
    else if (action === 'card2') session.setStance(0, STANCE.hold);
    else if (action === 'card3') session.setStance(0, STANCE.attack);
    return true;
  };
  const tip = tipFor({ game, session });

  return (
    <Menu
      shell={shell}
      label="Match"
      class={session.isPerson(1) ? 'colony match duel' : 'colony match'}
      onAction={act}
      onBrowserBack={() => game.setPaused(true)}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a clicked button must not keep focus, or Space would press it */}
      <div class="match-grid" tabIndex={-1} data-default onMouseDown={(event) => event.preventDefault()}>
        <div class="scoreboard">
          <Side game={game} session={session} team={0} />
          <div class="match-clock">
            <ShareChart game={game} shares={shares} />
            <b role="timer">{clock(secondsLeft)}</b>
          </div>
          <Side game={game} session={session} team={1} />
        </div>
        <div class="tool-bar">
          <button
            type="button"
            data-repeats
            aria-label={`Speed: ${session.speed.value}×`}
            onClick={() => session.cycleSpeed()}
          >
            {session.speed.value}×
          </button>
          <button type="button" aria-label="Pause" onClick={() => game.setPaused(true)}>
            <Icon path={GLYPHS.pause} />
          </button>
        </div>
        <DishWindow
          viewport={game.stage.viewport}
          onTap={(x, y) => session.lightBeacon(session.tapper.value ?? 0, x, y)}
        />
        <div class="match-words" role="status">
          {countdownSeconds > 0 && (
            <p class="countdown">
              <b>{countdownSeconds}</b>
              Take {percent(MATCH.knockoutShare)}, or lead when time is up
            </p>
          )}
          {tip && <p class="tip">{tip}</p>}
        </div>
        {([0, 1] as const).map(
          (team) => session.isPerson(team) && <Orders key={team} game={game} session={session} team={team} />,
        )}
      </div>
    </Menu>
  );
}
