// The choices before a run. Each is remembered at once, for the title's Play.

import type { ComponentChildren, VNode } from 'preact';
import { librarySection } from '../../app/colony/library.ts';
import { lockOn } from '../../app/progress.ts';
import { unfinishedSection } from '../../app/saves.ts';
import { CURSE_IDS, CURSES, type CurseId, scoreMultiplier } from '../../data/curses.ts';
import { DIFFICULTIES } from '../../data/difficulties.ts';
import type { FeatId } from '../../data/feats.ts';
import { MODE_IDS, MODES, type ModeId } from '../../data/modes.ts';
import { UNFINISHED } from '../../data/platform.ts';
import { SEA_IDS, SEAS } from '../../data/seas.ts';
import { SHIP_IDS, SHIPS } from '../../data/ships.ts';
import { WEAPONS } from '../../data/weapons.ts';
import { PRESET_DNA } from '../../genome/presets.ts';
import { ICONS } from '../../render/art/icons.ts';
import { useColonyOptions } from '../colony-options.ts';
import { CURSE_ICONS } from '../curse-icons.ts';
import { featText } from '../feat-text.ts';
import { percent, times } from '../format.ts';
import { Art } from '../kit/art.tsx';
import { Button, Choice } from '../kit/controls.tsx';
import { ActionField } from '../kit/fields.tsx';
import { Icon } from '../kit/icon.tsx';
import { Page } from '../page.tsx';
import { continueLabel, runName } from '../run-text.ts';
import type { ShellProps } from '../shell.ts';
import { WinStars } from './win-grid.tsx';

const MODE_GLYPHS: Record<ModeId, string> = {
  lane: 'M2.5 8.5 9 12l-6.5 3.5 1.5-3.5zM22 6h-7M22 12h-9M22 18h-7M17 4l-2 2 2 2M15 10l-2 2 2 2M17 16l-2 2 2 2',
  siege:
    'M9.5 9.5 15 12l-5.5 2.5zM12 1.5v5M10 4.5l2 2 2-2M12 22.5v-5M10 19.5l2-2 2 2M1.5 12h5M4.5 10l2 2-2 2M22.5 12h-5M19.5 10l-2 2 2 2',
};

interface TileProps {
  readonly name: string;
  readonly text: string;
  readonly chosen: boolean;
  readonly lock?: FeatId;
  /** A second press undoes the choice, even a lent one. */
  readonly toggles?: boolean;
  readonly onChoose: () => void;
  /** Under the text, once it is open. */
  readonly footnote?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A locked one still takes focus, so that keys and pads can scroll to it and read it. */
function Tile({ name, text, chosen, lock, toggles, onChoose, footnote, children }: TileProps): VNode {
  return (
    <button
      type="button"
      class={lock && !chosen ? 'tile locked' : 'tile'}
      aria-pressed={chosen}
      aria-disabled={lock !== undefined && !(toggles && chosen)}
      onClick={() => (!lock || (toggles && chosen)) && onChoose()}
    >
      {children}
      <span>
        <strong>{name}</strong>
        <small>
          {lock && <Icon path={ICONS.lock} />}
          {lock ? (chosen ? 'Lent by the link' : featText(lock)) : text}
        </small>
        {!lock && footnote}
      </span>
    </button>
  );
}

interface ColonyChoiceProps extends ShellProps {
  readonly side: 'ally' | 'foe';
  readonly label: string;
  readonly note: string;
  /** What stands in when none is chosen. */
  readonly usual: string;
}

function ColonyChoice({ shell: { app }, side, label, note, usual }: ColonyChoiceProps): VNode {
  const { planner } = app.runs;
  const known = [...app.store.read(librarySection).colonies, ...PRESET_DNA];
  return (
    <Choice
      label={label}
      note={note}
      {...useColonyOptions(known, planner.choices[side], usual)}
      onChange={(dna) => planner.choose({ [side]: dna ?? undefined })}
    />
  );
}

function Curses({ shell: { app } }: ShellProps): VNode {
  const { planner } = app.runs;
  const { curses = [] } = planner.choices;
  const toggle = (id: CurseId): void => {
    // Picks are remembered, so a curse that a link lent must not be among them.
    const open = CURSE_IDS.filter((other) => !lockOn(app.store, 'curse', other));
    planner.choose({ curses: open.filter((other) => curses.includes(other) !== (other === id)) });
  };
  return (
    <>
      <h2 class="caption">
        Curses, if you dare · <b class="multiplier">score {times(scoreMultiplier(curses))}</b>
      </h2>
      <div class="tiles curses">
        {CURSE_IDS.map((id) => (
          <Tile
            key={id}
            name={`${CURSES[id].name} +${percent(CURSES[id].bonus)}`}
            text={CURSES[id].text}
            chosen={curses.includes(id)}
            lock={lockOn(app.store, 'curse', id)}
            toggles
            onChoose={() => toggle(id)}
          >
            <Icon path={CURSE_ICONS[id]} />
          </Tile>
        ))}
      </div>
    </>
  );
}

export function StartPage({ shell }: ShellProps): VNode {
  const { store, runs } = shell.app;
  const { planner } = runs;
  const { choices, link } = planner;
  const allyLock = lockOn(store, 'weapon', 'colony');
  const allyNote = allyLock
    ? `Flies as the weapon ${WEAPONS.colony.name}, which is locked. ${featText(allyLock)}.`
    : `Flies with you when you hold ${WEAPONS.colony.name}.`;
  const unfinished = store.read(unfinishedSection);
  const aside = (
    <p>
      {runName({ choices, daily: null })}
      {link.seed !== undefined && ` · Seed ${link.seed}`}
    </p>
  );
  const start = (
    <Button primary onPress={() => runs.startAfresh('chosen')}>
      Start
    </Button>
  );
  return (
    <Page shell={shell} label="New run" class="wide start" aside={aside} buttons={start}>
      <h2 class="caption">Mode</h2>
      <div class="tiles modes">
        {MODE_IDS.map((mode) => (
          <Tile
            key={mode}
            name={MODES[mode].name}
            text={MODES[mode].text}
            chosen={mode === choices.mode}
            onChoose={() => planner.choose({ mode })}
          >
            <Icon path={MODE_GLYPHS[mode]} />
          </Tile>
        ))}
      </div>
      <h2 class="caption">Sea</h2>
      <div class="tiles seas">
        {SEA_IDS.map((sea) => (
          <Tile key={sea} {...SEAS[sea]} chosen={sea === choices.sea} onChoose={() => planner.choose({ sea })}>
            <Icon path={ICONS[sea]} />
          </Tile>
        ))}
      </div>
      <h2 class="caption">Ship · a star for each difficulty won in {MODES[choices.mode].name}</h2>
      <div class="tiles ships">
        {SHIP_IDS.map((ship) => (
          <Tile
            key={ship}
            name={SHIPS[ship].name}
            text={`${WEAPONS[SHIPS[ship].weapon].name}. ${SHIPS[ship].text}`}
            chosen={ship === choices.ship}
            lock={lockOn(store, 'ship', ship)}
            onChoose={() => planner.choose({ ship })}
            footnote={<WinStars store={store} mode={choices.mode} ship={ship} />}
          >
            <Art sprite={ship} />
          </Tile>
        ))}
      </div>
      <h2 class="caption">Difficulty</h2>
      <div class="tiles depths">
        {DIFFICULTIES.map(({ name, toughness }, difficulty) => (
          <Tile
            key={name}
            name={name}
            text={`${percent(toughness)} enemy health`}
            chosen={difficulty === choices.difficulty}
            lock={lockOn(store, 'difficulty', difficulty)}
            onChoose={() => planner.choose({ difficulty })}
          />
        ))}
      </div>
      <Curses shell={shell} />
      <h2 class="caption">Colonies</h2>
      <div class="colonies">
        <ColonyChoice shell={shell} side="foe" label="Foe" note="The swarm starts from its DNA." usual="Wild swarm" />
        <ColonyChoice shell={shell} side="ally" label="Ally" note={allyNote} usual="Default" />
      </div>
      {unfinished.length > 0 && <h2 class="caption">Unfinished · up to {UNFINISHED.kept} are kept</h2>}
      {unfinished.map((run) => (
        <ActionField
          key={run.id}
          label={runName(run.setup)}
          note={run.restarted ? 'Restarted' : undefined}
          onPress={() => runs.continue(run.id)}
        >
          {continueLabel(run)}
        </ActionField>
      ))}
    </Page>
  );
}
