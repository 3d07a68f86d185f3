// What a build holds, in the form that the HUD, the cards and the pause screen show it.
import type { VNode } from 'preact';
import { EXPLOIT_IDS, EXPLOITS } from '../data/exploits.ts';
import { isFusion } from '../data/fusions.ts';
import { MUTATIONS } from '../data/mutations.ts';
import { GENES, MAX_GENE_LEVEL, TRAIT_IDS } from '../data/nemesis.ts';
import { PASSIVE_IDS, PASSIVES } from '../data/passives.ts';
import { SEAS } from '../data/seas.ts';
import { EVOLVED_LEVEL } from '../data/weapons.ts';
import type { Build } from '../game/build.ts';
import { weaponName } from '../game/card-text.ts';
import type { Card, Holding } from '../game/deck.ts';
import { ICONS } from '../render/art/icons.ts';
import { Icon } from './kit/icon.tsx';

export function holdingsOf(build: Build): Holding[] {
  return [
    ...build.weaponsHeld.map(
      ({ id, level }): Holding => (isFusion(id) ? { kind: 'fusion', id, level: 1 } : { kind: 'weapon', id, level }),
    ),
    ...PASSIVE_IDS.map((id): Holding => ({ kind: 'passive', id, level: build.passives[id] })),
    ...build.mutationsHeld.map(({ id }): Holding => ({ kind: 'mutation', id, level: 1 })),
    ...TRAIT_IDS.map((id): Holding => ({ kind: 'gene', id, level: build.genes[id] })),
    ...EXPLOIT_IDS.map((id): Holding => ({ kind: 'exploit', id, level: build.exploits[id] })),
  ].filter(({ level }) => level > 0);
}

export function nameOf(card: Card): string {
  if (card.kind === 'route') return SEAS[card.id].name;
  if (card.kind === 'weapon' || card.kind === 'fusion') return weaponName(card.id, card.level);
  if (card.kind === 'gene') return GENES[card.id].name;
  if (card.kind === 'mutation') return MUTATIONS[card.id].name;
  return card.kind === 'passive' ? PASSIVES[card.id].name : EXPLOITS[card.id].name;
}

export function iconOf(card: Card): string {
  return ICONS[card.kind === 'exploit' ? card.kind : card.id];
}

/** Undefined for what has no levels to count off. */
export function topLevelOf(card: Card): number | undefined {
  if (card.kind === 'gene') return MAX_GENE_LEVEL;
  if (card.kind === 'weapon') return EVOLVED_LEVEL;
  return card.kind === 'passive' ? PASSIVES[card.id].levels : undefined;
}

/** Also the class that colours it. */
export function toneOf({ kind, level }: Card): Card['kind'] | 'evolved' {
  return kind === 'weapon' && level === EVOLVED_LEVEL ? 'evolved' : kind;
}

const BADGES: Partial<Record<ReturnType<typeof toneOf>, string>> = { evolved: '★', fusion: '✦', mutation: '' };

export function BuildStrip({ build }: { readonly build: Build }): VNode {
  return (
    <ul class="build" aria-label="Your build">
      {holdingsOf(build).map((holding) => (
        <li
          key={holding.kind + holding.id}
          class={toneOf(holding)}
          aria-label={topLevelOf(holding) ? `${nameOf(holding)}, level ${holding.level}` : nameOf(holding)}
        >
          <Icon path={iconOf(holding)} />
          <b>{BADGES[toneOf(holding)] ?? holding.level}</b>
        </li>
      ))}
    </ul>
  );
}
