// The first screen: a menu beside the live swarm. Any key takes its default, which is Continue if there is a run.
import type { VNode } from 'preact';
import { recordsOf, recordsSection } from '../../app/progress.ts';
import { MODE_IDS, MODES, type ModeId } from '../../data/modes.ts';
import { isDirection } from '../../platform/input/bindings.ts';
import { controlLabel, moveLabels } from '../control-labels.ts';
import { clock, whole } from '../format.ts';
import { Button } from '../kit/controls.tsx';
import { Menu } from '../kit/menu.tsx';
import { Figures, Keys } from '../kit/readouts.tsx';
import { PageButton } from '../page.tsx';
import { TITLE_PAGES } from '../pages/pages.ts';
import { continueLabel } from '../run-text.ts';
import type { ActionHandler, ShellProps } from '../shell.ts';
import { SwarmChoice } from '../swarm-choice.tsx';
import { useToday } from '../today.ts';
import { Wordmark } from './wordmark.tsx';

/** Keys that work the menu, the browser or the system, and so do not start the game. */
const RESERVED_KEY = /^(Tab|Escape|Arrow|Shift|Control|Alt|Meta|OS|Caps|Print|Audio|Media|F\d)/;
const PRESSING_KEY = /Enter|Space/;

const MODE_NOTES: Record<ModeId, string> = { lane: 'Hold the left flank', siege: 'From every side' };

function Controls({ shell: { app } }: ShellProps): VNode {
  const controls =
    app.input.device === 'touch'
      ? { Move: ['Drag'], Ultimate: ['Hold the star'] }
      : {
          Move: moveLabels(app),
          'Hold for ultimate': [controlLabel(app, 'charge')],
          Pause: [app.input.device === 'keyboard' ? 'Esc' : controlLabel(app, 'pause')],
          Mute: [controlLabel(app, 'mute')],
        };
  return (
    <ul class="title-controls" aria-label="Controls">
      {Object.entries(controls).map(
        ([name, labels]) =>
          labels[0] && (
            <li key={name}>
              <Keys labels={labels} /> {name}
            </li>
          ),
      )}
    </ul>
  );
}

export function Title({ shell }: ShellProps): VNode {
  const { app } = shell;
  const { unfinished } = app.runs;
  const { mode } = app.runs.planner.choices;
  const dailyBest: number | undefined = app.store.read(recordsSection).daily[useToday()];
  const { runs, wins, seconds, score } = recordsOf(app.store, mode);
  const start = (): Promise<void> => (unfinished ? app.runs.continue(unfinished.id) : app.runs.startAfresh('chosen'));
  const otherModes = MODE_IDS.filter((other) => unfinished || other !== mode);
  const shortcut = { keyboard: 'any key', gamepad: 'A', touch: undefined }[app.input.device];

  const startOnAnyKey: ActionHandler = (action, key) => {
    const onControl = document.activeElement?.matches('button');
    const forTheMenu = key
      ? RESERVED_KEY.test(key) || (PRESSING_KEY.test(key) && onControl)
      : isDirection(action) || action === 'back' || (action === 'confirm' && onControl);
    if (forTheMenu) return false;
    shell.playCue('uiConfirm');
    start();
    return true;
  };

  return (
    <Menu shell={shell} label="Main menu" class="title" onAction={startOnAnyKey}>
      <header>
        <h1>
          <Wordmark />
        </h1>
        <p>One small light against a living tide.</p>
      </header>
      <div class="title-menu scroll">
        <Button primary shortcut={shortcut} onPress={start}>
          {unfinished ? continueLabel(unfinished) : `Play ${MODES[mode].name}`}
        </Button>
        <div class="title-modes">
          {otherModes.map((other) => (
            <Button key={other} onPress={() => app.runs.startMode(other)}>
              {MODES[other].name} {!unfinished && <small>{MODE_NOTES[other]}</small>}
            </Button>
          ))}
        </div>
        <PageButton shell={shell} page="start">
          New run <small>Ship, sea, curses</small>
        </PageButton>
        <Button onPress={() => app.runs.startAfresh('daily')}>
          Daily run <small>{dailyBest === undefined ? 'One seed for all' : `Best ${whole(dailyBest)}`}</small>
        </Button>
        <Button onPress={() => app.showColony()}>
          Colony <small>Design DNA, then fight</small>
        </Button>
        <SwarmChoice shell={shell} />
        <div class="title-pages">
          {TITLE_PAGES.map(([page, text]) => (
            <PageButton key={page} shell={shell} page={page}>
              {text}
            </PageButton>
          ))}
        </div>
      </div>
      <footer>
        <Controls shell={shell} />
        {runs > 0 && (
          <Figures figures={{ Longest: clock(seconds), 'Best score': whole(score), Wins: `${wins} of ${runs}` }} />
        )}
      </footer>
    </Menu>
  );
}
