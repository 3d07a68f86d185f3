// The records of each mode and of the daily run, the grid of wins, and the recent runs that can be watched again.
import '../styles/tiles.css';
import type { FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { recordsOf, recordsSection } from '../../app/progress.ts';
import { type Replay, replaysSection } from '../../app/saves.ts';
import { watchFile, watchReplay, whyNotPlayable } from '../../app/watch-replay.ts';
import { DIFFICULTIES } from '../../data/difficulties.ts';
import { MODE_IDS, MODES } from '../../data/modes.ts';
import { REPLAYS } from '../../data/replays.ts';
import { FileField } from '../file-field.tsx';
import { clock, moment, whole } from '../format.ts';
import type { Option } from '../kit/controls.tsx';
import { ActionField, Tabs } from '../kit/fields.tsx';
import { Figures } from '../kit/readouts.tsx';
import { Page } from '../page.tsx';
import { runName } from '../run-text.ts';
import type { ShellProps } from '../shell.ts';
import { useToday } from '../today.ts';
import { WinGrid } from './win-grid.tsx';

function Bests({ shell: { app } }: ShellProps): VNode {
  const { daily } = app.store.read(recordsSection);
  const today = useToday();
  const earlier = Object.entries(daily).filter(([date]) => date !== today);
  return (
    <>
      {MODE_IDS.map((mode) => {
        const { runs, wins, seconds, kills, score, depth } = recordsOf(app.store, mode);
        const figures = {
          'Best score': whole(score),
          Longest: clock(seconds),
          'Most kills': whole(kills),
          Wins: `${wins} of ${runs}`,
          'Deepest win': DIFFICULTIES[depth ?? -1]?.name ?? 'None',
        };
        return (
          <section key={mode}>
            <h2>{MODES[mode].name}</h2>
            <Figures figures={figures} />
          </section>
        );
      })}
      <section>
        <h2>Daily score</h2>
        <Figures
          figures={{
            Today: today in daily ? whole(daily[today]) : 'Not played',
            ...Object.fromEntries(earlier.map(([date, score]) => [date, whole(score)])),
          }}
        />
      </section>
    </>
  );
}

function Wins({ shell: { app } }: ShellProps): VNode {
  return (
    <>
      <div class="win-grids">
        {MODE_IDS.map((mode) => (
          <WinGrid key={mode} store={app.store} mode={mode} />
        ))}
      </div>
      <p class="page-note">A star is a win. The number beside it is the most curses that you have won under.</p>
    </>
  );
}

function resultOf({ won, seconds, score, kills, endedAt }: Replay): string {
  return `${won ? 'Victory' : 'Defeat'} · ${clock(seconds)} · ${whole(Math.floor(score))} points · ${whole(kills)} kills · ${moment(endedAt)}`;
}

function Replays({ shell: { app } }: ShellProps): VNode {
  const replays = app.store.read(replaysSection);
  const { backend } = app.display;
  return (
    <>
      <p class="page-note">
        {replays.length > 0
          ? `Your latest runs, as they went. Up to ${REPLAYS.kept} are kept.`
          : 'Finish a run, and it can be watched again here.'}
      </p>
      <FileField
        label="Open a replay"
        note="A file that someone exported. You can also drop it on the page."
        input={app.input}
        onFile={(file) => watchFile(app, file)}
      />
      {replays.map((replay) => (
        <ActionField
          key={replay.id}
          label={runName(replay.setup)}
          note={resultOf(replay)}
          onPress={() => watchReplay(app, replay)}
        >
          {backend && whyNotPlayable(replay, backend) ? 'Cannot play' : 'Watch'}
        </ActionField>
      ))}
    </>
  );
}

const SECTIONS: Record<string, FunctionComponent<ShellProps>> = { Replays, Records: Bests, Wins };
const TABS = Object.keys(SECTIONS).map((name): Option<string> => [name, name]);

export function RecordsPage({ shell }: ShellProps): VNode {
  const [tab, setTab] = useState(TABS[0][0]);
  const Section = SECTIONS[tab];
  const tabs = <Tabs label="Sections" options={TABS} value={tab} onChange={setTab} />;
  return (
    <Page shell={shell} label="Your runs" class="wide tabbed records" aside={tabs} readOnly={tab !== 'Replays'}>
      <Section shell={shell} />
    </Page>
  );
}
