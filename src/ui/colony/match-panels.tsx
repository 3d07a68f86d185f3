// A match's pause screen and its result.
import type { VNode } from 'preact';
import type { EndedView } from '../../app/colony/colony-game.ts';
import { endingOf } from '../../colony/gauntlet.ts';
import type { MatchResult } from '../../colony/match.ts';
import { ARENAS } from '../../data/colony.ts';
import { SPEEDS } from '../../data/colony-screens.ts';
import { clock, percent, whole } from '../format.ts';
import { Button, Choice } from '../kit/controls.tsx';
import { Panel } from '../kit/panel.tsx';
import { Figures } from '../kit/readouts.tsx';
import { PageButton } from '../page.tsx';
import { ShareChart } from './charts.tsx';
import { Debrief } from './debrief.tsx';
import { type SessionProps, Side } from './match-hud.tsx';

const VIEW_CONTROLS = {
  keyboard: 'The wheel or + and − zoom, dragging pans, and F speeds up.',
  touch: 'Pinch to zoom, and drag to pan.',
  gamepad: 'LB and RB zoom, and Back speeds up.',
};

function Score({ game, session }: Omit<SessionProps, 'shell'>): VNode {
  return (
    <>
      <div class="final-score">
        <Side game={game} session={session} team={0} />
        <Side game={game} session={session} team={1} />
      </div>
      <ShareChart game={game} shares={session.readout.value.shares} stretched={game.view.screen === 'ended'} />
    </>
  );
}

export function MatchPause({ shell, game, session }: SessionProps): VNode {
  const resume = (): void => game.setPaused(false);
  const buttons = (
    <>
      <Button primary shortcut={shell.app.input.device === 'keyboard' ? 'Esc' : undefined} onPress={resume}>
        Resume
      </Button>
      <PageButton shell={shell} page="settings">
        Settings
      </PageButton>
      <Button onPress={() => game.leaveMatch()}>Leave match</Button>
    </>
  );
  const aside = (
    <p>
      {ARENAS[session.state.arena].name} · {clock(session.readout.value.secondsLeft)} left
    </p>
  );
  return (
    <Panel
      shell={shell}
      label="Paused"
      class="colony match-panel"
      onBack={resume}
      onBrowserBack={() => game.leave()}
      aside={aside}
      buttons={buttons}
    >
      <Score game={game} session={session} />
      <Choice
        label="Speed"
        options={SPEEDS.map((speed) => [speed, `${speed}×`] as const)}
        value={session.speed.value}
        onChange={(speed) => {
          session.speed.value = speed;
        }}
      />
      <p class="page-note">{VIEW_CONTROLS[shell.app.input.device]} A match that you leave waits in the Arena.</p>
    </Panel>
  );
}

function headline({ session }: SessionProps, { winner }: MatchResult): string {
  if (winner === null) return 'Draw';
  if (session.isPerson(0) && !session.isPerson(1)) return winner === 0 ? 'Victory' : 'Defeat';
  return winner === 0 ? 'Blue wins' : 'Orange wins';
}

function ratingText(rating: EndedView['rating']): string {
  if (!rating) return 'Not counted';
  const change = Math.round(rating.change);
  return `${whole(rating.now)} (${change < 0 ? '−' : '+'}${Math.abs(change)})`;
}

export function MatchSummary(props: SessionProps & EndedView): VNode {
  const { shell, game, session, result, rating } = props;
  const { opponent, arena } = session.state;
  const onward = (): void => game.leaveMatch();
  const buttons =
    opponent === 'rival' ? (
      <Button primary onPress={onward}>
        {endingOf(game.campaign.gauntlet) ? 'See how it ends' : 'See what it learns'}
      </Button>
    ) : (
      <>
        <Button primary onPress={onward}>
          Continue
        </Button>
        <Button onPress={() => game.startMatch()}>Rematch</Button>
        <Button onPress={() => game.leaveMatch('lab')}>To the Lab</Button>
      </>
    );
  const aside = (
    <p>
      {ARENAS[arena].name} · {result.ending === 'knockout' ? 'by a rout' : 'on time'}
    </p>
  );
  return (
    <Panel
      {...{ shell, aside, buttons, label: headline(props, result) }}
      class={result.winner === 0 ? 'colony match-panel' : 'colony match-panel exploit'}
      guarded
      readOnly
      onBack={onward}
    >
      <Score game={game} session={session} />
      <Debrief game={game} session={session} />
      <Figures
        figures={{
          Time: clock(result.seconds),
          'Never turned': `${percent(result.survival[0])} · ${percent(result.survival[1])}`,
          [opponent === 'watch' ? 'Blue’s rating' : 'Your rating']: ratingText(rating),
        }}
      />
    </Panel>
  );
}
