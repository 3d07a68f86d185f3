// Small things that several of Colony's screens share.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ColonyGame } from '../../app/colony/colony-game.ts';
import { librarySection } from '../../app/colony/library.ts';
import { ARENA_NAMES, ARENAS, STANCE } from '../../data/colony.ts';
import type { Dna } from '../../genome/dna.ts';
import { PRESET_DNA } from '../../genome/presets.ts';
import { colourOf } from '../../render/colony-looks.ts';
import { useColonyOptions } from '../colony-options.ts';
import { Choice } from '../kit/controls.tsx';

export interface GameProps {
  readonly game: ColonyGame;
}

export const STANCE_OPTIONS = [
  [STANCE.hold, 'Hold'],
  [STANCE.attack, 'Attack'],
  [STANCE.retreat, 'Retreat'],
] as const;

export const TOOL_GLYPHS = {
  settings: 'M4 8h9m4 0h3M4 16h3m4 0h9M15 5.5v5M9 13.5v5',
  zoomIn: 'M6 12h12M12 6v12',
  zoomOut: 'M6 12h12',
  trails: 'M3 18c4 0 6-2 8-5m-3 8c3-1 5-3 6-6m6-7a3 3 0 1 1-6 0 3 3 0 0 1 6 0',
  arrows: 'M6 18 18 6m-8 0h8v8',
  inspect: 'M12 3v5m0 8v5M3 12h5m8 0h5m-3 0a6 6 0 1 1-12 0 6 6 0 0 1 12 0',
} as const;

/** The atlas's shapes, by caste. */
const CASTE_SHAPES = [
  'M17 10A7 7 0 1 1 3 10a7 7 0 0 1 14 0',
  'M19 10 3 17l3.5-7L3 3z',
  'M18 10A8 8 0 1 1 2 10a8 8 0 0 1 16 0m-3 0a5 5 0 1 0-10 0 5 5 0 0 0 10 0',
  'M20 10l-7.3 2.7L10 20l-2.7-7.3L0 10l7.3-2.7L10 0l2.7 7.3z',
];

export function cssColour(game: ColonyGame, species: number, caste = 0): string {
  const channels = colourOf(species, game.host.settings.colourBlind, caste);
  // Lifted a little, so that the darkest still reads as text.
  return `rgb(${channels.map((channel) => Math.round(40 + 215 * channel)).join()})`;
}

export function CasteMark({ game, species, caste }: GameProps & { species: number; caste: number }): VNode {
  return (
    <svg class="caste-mark" viewBox="0 0 20 20" aria-hidden="true" fill={cssColour(game, species, caste)}>
      <path d={CASTE_SHAPES[caste]} />
    </svg>
  );
}

interface DockProps {
  readonly tabs?: ComponentChildren;
  readonly buttons: ComponentChildren;
  /** The body has no controls, so it takes focus itself, to be scrolled. */
  readonly readOnly?: boolean;
  /** The main button is disabled for now, so the body takes its place as what has focus first. */
  readonly waiting?: boolean;
  /** The buttons may be pressed quickly on purpose. */
  readonly repeats?: boolean;
  /** A new page starts at its top. */
  readonly page?: string;
  readonly children: ComponentChildren;
}

export function Dock({ tabs, buttons, readOnly, waiting, repeats, page, children }: DockProps): VNode {
  return (
    <div class="dock">
      {tabs}
      <div
        key={page}
        class="dock-body scroll"
        tabIndex={readOnly || waiting ? 0 : undefined}
        data-default={waiting || undefined}
      >
        {children}
      </div>
      <div class="button-row dock-foot" data-repeats={repeats}>
        {buttons}
      </div>
    </div>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly secret?: boolean;
  readonly onInput?: (text: string) => void;
  readonly onEnter?: () => void;
}

/** Without `onInput` it only shows its text, for copying. */
export function TextField({ label, value, placeholder, maxLength, secret, onInput, onEnter }: TextFieldProps): VNode {
  return (
    <label class="field text-field">
      <span class="field-label">{label}</span>
      <input
        type={(secret ? 'password' : 'text') as 'text'}
        {...{ value, placeholder, maxLength, readOnly: !onInput }}
        {...{ autocomplete: 'off', autocapitalize: 'off' as const, spellcheck: false }}
        onFocus={({ currentTarget }) => onInput || currentTarget.select()}
        onInput={({ currentTarget }) => onInput?.(currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && onEnter?.()}
      />
    </label>
  );
}

export interface Remark {
  readonly text: string;
  readonly failed?: boolean;
}

/** Always present, so that a screen reader announces what appears in it. */
export function Outcome({ remark }: { readonly remark: Remark | undefined }): VNode {
  const root = useRef<HTMLParagraphElement>(null);
  // On a phone it may appear below the edge of the dock.
  useLayoutEffect(() => {
    if (remark) root.current?.scrollIntoView({ block: 'nearest' });
  }, [remark?.text]);
  return (
    <p ref={root} class={remark?.failed ? 'outcome failed' : 'outcome'} role="status">
      {remark?.text}
    </p>
  );
}

/** Gives back what to tell the player. */
export function loadIntoLab({ lab }: ColonyGame, dna: Dna): string {
  return `Loaded ${dna.name}.${lab.load(dna) ? ' What you had is in the library, under Recent.' : ''}`;
}

interface ColonyChoiceProps extends GameProps {
  readonly label: string;
  readonly value: Dna | null;
  /** What to call the option of no colony, if there is to be one. */
  readonly none?: string;
  readonly onChange: (dna: Dna | null) => void;
}

/** Chooses among the presets, the library, the Gauntlet's rival and recent opponents. */
export function ColonyChoice({ game, label, value, none, onChange }: ColonyChoiceProps): VNode {
  const { colonies, recent } = game.host.store.read(librarySection);
  const opponents = recent.filter(({ kind }) => kind === 'opponent').map(({ dna }) => dna);
  const known = [...PRESET_DNA, ...colonies, game.campaign.gauntlet.rival, ...opponents];
  return <Choice label={label} {...useColonyOptions(known, value, none)} onChange={onChange} />;
}

export function ArenaChoice({ game: { lab } }: GameProps): VNode {
  const { arena } = lab.choices;
  return (
    <Choice
      label="Arena"
      note={ARENAS[arena].blurb}
      options={ARENA_NAMES.map((name) => [name, ARENAS[name].name] as const)}
      value={arena}
      onChange={(chosen) => lab.choose({ arena: chosen })}
    />
  );
}
