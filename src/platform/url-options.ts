// What the page's address asks for. A bad value never stops the game: it is reported and left out.

import { SAVED } from '../data/caps.ts';
import { CURSE_IDS, type CurseId } from '../data/curses.ts';
import { DIFFICULTIES } from '../data/difficulties.ts';
import { MUTATION_IDS, type MutationId } from '../data/mutations.ts';
import { SEA_IDS, type SeaId } from '../data/seas.ts';
import { SWARM_RANGE } from '../data/settings.ts';
import { SHIP_IDS, type ShipId } from '../data/ships.ts';
import { WEAPON_IDS, type WeaponId } from '../data/weapons.ts';

/** A field is undefined where the address leaves it to the player's settings. */
export interface UrlOptions {
  mode?: 'lane' | 'siege' | 'colony';
  seed?: number;
  /** A moment in the day whose daily run is asked for, in milliseconds since 1970. */
  daily?: number;
  /** The score to beat in that daily run. */
  beat?: number;
  sea?: SeaId;
  ship?: ShipId;
  /** An index into DIFFICULTIES. The address gives its name, or counts from 1. */
  difficulty?: number;
  weapons?: WeaponId[];
  withheld?: MutationId[];
  curses?: CurseId[];
  /** Share codes, not yet checked: their reader is loaded only for a link that has one. */
  ally?: string;
  foe?: string;
  nemesis?: string;
  swarm?: 'auto' | number;
  backend?: 'webgpu' | 'webgl';
  quality?: 'low' | 'high';
  overlay?: boolean;
  dev: boolean;
  bench: boolean;
}

const MAX_SEED = 2 ** 32 - 1;
const MAX_QUOTED = 20;

function wholeNumber(text: string, min: number, max: number): number | undefined {
  // Separators count only between groups of three, so that a decimal comma is not misread.
  const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : Number.NaN;
  return value >= min && value <= max ? value : undefined;
}

function describeRange(min: number, max: number): string {
  return `a whole number from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}`;
}

export function quote(text: string): string {
  return `“${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text}”`;
}

function difficultyNamed(text: string): number | undefined {
  const index = DIFFICULTIES.findIndex(({ name }, at) => text === name.toLowerCase() || text === String(at + 1));
  return index < 0 ? undefined : index;
}

function listNamed<Id extends string>(text: string, ids: readonly Id[]): Id[] | undefined {
  const names = new Set(text.split(/[-,]/));
  const list = ids.filter((id) => names.has(id.toLowerCase()));
  return list.length === names.size ? list : undefined;
}

function dayNamed(text: string): number | undefined {
  if (/^(|1|true|today)$/.test(text)) return Date.now();
  const start = Date.parse(`${text}T00:00Z`);
  // Some browsers read 30 February as a day in March.
  return start >= 0 && start <= Date.now() && new Date(start).toISOString().startsWith(`${text}T`) ? start : undefined;
}

export function readUrlOptions(search: string): { options: UrlOptions; problems: string[] } {
  const parameters = new URLSearchParams(search);
  const problems: string[] = [];

  function read<T>(name: string, expected: string, parse: (text: string) => T | undefined): T | undefined {
    const text = parameters.get(name);
    if (text === null) return undefined;
    const value = parse(text.trim().toLowerCase());
    if (value === undefined) {
      problems.push(`The link sets ${name} to ${quote(text)}, but it must be ${expected}. Using the default.`);
    }
    return value;
  }
  const choice = <T extends string>(name: string, ...choices: T[]): T | undefined =>
    read(name, choices.join(' or '), (text) => choices.find((other) => other === text));
  const listOrNone = <Id extends string>(name: string, expected: string, ids: readonly Id[]): Id[] | undefined =>
    read(name, `none or ${expected}`, (text) => (text === 'none' ? [] : listNamed(text, ids)));
  const flag = (name: string): boolean | undefined =>
    read(name, '1 or 0', (text) => (/^(|1|true)$/.test(text) ? true : /^(0|false)$/.test(text) ? false : undefined));

  const { min, max } = SWARM_RANGE;
  const options: UrlOptions = {
    mode: choice('mode', 'lane', 'siege', 'colony'),
    seed: read('seed', describeRange(0, MAX_SEED), (text) => wholeNumber(text, 0, MAX_SEED)),
    daily: read('daily', 'a date that has begun, such as 2027-01-31, or today', dayNamed),
    beat: read('beat', 'a score, with daily set too', (text) =>
      parameters.has('daily') ? wholeNumber(text, 0, SAVED.amount) : undefined,
    ),
    sea: choice('sea', ...SEA_IDS),
    ship: choice('ship', ...SHIP_IDS),
    difficulty: read('difficulty', `a difficulty’s name, or 1 to ${DIFFICULTIES.length}`, difficultyNamed),
    weapons: read('weapons', 'a list of weapons, such as dagger-sword', (text) => listNamed(text, WEAPON_IDS)),
    withheld: listOrNone('withheld', 'a list of mutations, such as echo-glass', MUTATION_IDS),
    curses: listOrNone('curses', `a list out of ${CURSE_IDS.join('-')}`, CURSE_IDS),
    ally: parameters.get('ally') ?? undefined,
    foe: parameters.get('foe') ?? undefined,
    nemesis: parameters.get('nemesis') ?? undefined,
    swarm: read<'auto' | number>('swarm', `auto or ${describeRange(min, max)}`, (text) =>
      text === 'auto' ? text : wholeNumber(text, min, max),
    ),
    backend: choice('backend', 'webgpu', 'webgl'),
    quality: choice('quality', 'low', 'high'),
    overlay: flag('overlay'),
    dev: flag('dev') ?? false,
    bench: flag('bench') ?? false,
  };
  return { options, problems };
}
