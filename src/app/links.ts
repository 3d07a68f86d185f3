// The links that share a run, and the colonies that they carry. Loaded only when one is made or followed.
import { DIFFICULTIES } from '../data/difficulties.ts';
import type { Dna } from '../genome/dna.ts';
import { encodeDna, importDna } from '../genome/share.ts';
import { quote, type UrlOptions } from '../platform/url-options.ts';
import type { Plan } from './planner.ts';

/** The swarm's size is left out: it is the same game at every size, and the friend's device decides. */
export function linkQuery({ seed, choices, daily }: Plan): string {
  if (daily) return `?daily=${daily}`;
  const { mode, sea, ship, difficulty, weapons, ally, foe } = choices;
  return [
    `?mode=${mode}&seed=${seed}&sea=${sea}&ship=${ship}`,
    `&difficulty=${DIFFICULTIES[difficulty].name.toLowerCase()}&weapons=${weapons.join('-')}`,
    ally ? `&ally=${encodeDna(ally)}` : '',
    foe ? `&foe=${encodeDna(foe)}` : '',
  ].join('');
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
