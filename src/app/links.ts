// The links that share a run, and the colonies and strains that they carry. Loaded only when one is made or followed.
import { DIFFICULTIES } from '../data/difficulties.ts';
import type { Dna } from '../genome/dna.ts';
import { encodeDna, importDna } from '../genome/share.ts';
import type { Traits } from '../genome/strain.ts';
import { encodeStrainCode, readStrainCode } from '../genome/strain-code.ts';
import { quote, type UrlOptions } from '../platform/url-options.ts';
import type { Plan } from './planner.ts';

/** The swarm's size is left out: it is the same game at every size, and the friend's device decides. */
export function linkQuery({ seed, choices, daily }: Plan, dailyBest = 0): string {
  if (daily) return `?daily=${daily}${dailyBest > 0 ? `&beat=${dailyBest}` : ''}`;
  const { mode, sea, ship, difficulty, weapons, withheld = [], curses = [], ally, foe, returning } = choices;
  return [
    `?mode=${mode}&seed=${seed}&sea=${sea}&ship=${ship}`,
    `&difficulty=${DIFFICULTIES[difficulty].name.toLowerCase()}&weapons=${weapons.join('-')}`,
    `&withheld=${withheld.join('-') || 'none'}`,
    curses.length > 0 ? `&curses=${curses.join('-')}` : '',
    ally ? `&ally=${encodeDna(ally)}` : '',
    foe ? `&foe=${encodeDna(foe)}` : '',
    returning ? `&nemesis=${encodeStrainCode(returning)}` : '',
  ].join('');
}

/** A new run of the mode, with the friend's own seed, ship and weapons. */
export function nemesisQuery({ choices }: Plan, traits: Traits): string {
  return `?mode=${choices.mode}&nemesis=${encodeStrainCode(traits)}`;
}

export function readNemesis({ nemesis: code }: UrlOptions, refuse: (problem: string) => void): Traits | undefined {
  if (code === undefined) return undefined;
  const read = readStrainCode(code);
  if (read.ok) return read.traits;
  refuse(`The link’s nemesis, ${quote(code)}, was refused. ${read.problem}`);
  return undefined;
}

export function readColonies(url: UrlOptions, refuse: (problem: string) => void): { ally?: Dna; foe?: Dna } {
  const read = (role: 'ally' | 'foe'): Dna | undefined => {
    const code = url[role];
    if (code === undefined) return undefined;
    const imported = importDna(code);
    if (imported.ok) return imported.dna;
    refuse(`The link’s ${role}, ${quote(code)}, was refused. ${imported.problem}`);
    return undefined;
  };
  return { ally: read('ally'), foe: read('foe') };
}
