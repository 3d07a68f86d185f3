// What a build holds, in the form that the HUD, the cards and the pause screen show it.
import type { VNode } from 'preact';
import { EXPLOIT_IDS, EXPLOITS } from '../data/exploits.ts';
import { GENES, MAX_GENE_LEVEL, TRAIT_IDS } from '../data/nemesis.ts';
import { PASSIVE_IDS, PASSIVES } from '../data/passives.ts';
import { EVOLVED_LEVEL } from '../data/weapons.ts';
import type { Build } from '../game/build.ts';
import { weaponName } from '../game/card-text.ts';
import type { Card } from '../game/upgrades.ts';
import { ICONS } from '../render/art/icons.ts';
import { Icon } from './kit/icon.tsx';

export function holdingsOf(build: Build): Card[] {
  return [
    ...build.arsenal.map(({ id, level }): Card => ({ kind: 'weapon', id, level })),
    ...PASSIVE_IDS.map((id): Card => ({ kind: 'passive', id, level: build.passives[id] })),
    ...TRAIT_IDS.map((id): Card => ({ kind: 'gene', id, level: build.genes[id] })),
    ...EXPLOIT_IDS.map((id): Card => ({ kind: 'exploit', id, level: build.exploits[id] })),
  ].filter(({ level }) => level > 0);
}

export function nameOf(card: Card): string {
  if (card.kind === 'weapon') return weaponName(card.id, card.level);
  if (card.kind === 'gene') return GENES[card.id].name;
  return card.kind === 'passive' ? PASSIVES[card.id].name : EXPLOITS[card.id].name;
}

export function iconOf(card: Card): string {
  return ICONS[card.kind === 'exploit' ? card.kind : card.id];
}

export function topLevelOf(holding: Exclude<Card, { kind: 'exploit' }>): number {
  if (holding.kind === 'gene') return MAX_GENE_LEVEL;
  return holding.kind === 'weapon' ? EVOLVED_LEVEL : PASSIVES[holding.id].levels;
}

/** Also the class that colours it. */
export function toneOf({ kind, level }: Card): Card['kind'] | 'evolved' {
  return kind === 'weapon' && level === EVOLVED_LEVEL ? 'evolved' : kind;
}

export function BuildStrip({ build }: { readonly build: Build }): VNode {
  return (
    <ul class="build" aria-label="Your build">
      {holdingsOf(build).map((holding) => (
        <li
          key={holding.kind + holding.id}
          class={toneOf(holding)}
          aria-label={`${nameOf(holding)}, level ${holding.level}`}
        >
          <Icon path={iconOf(holding)} />
          <b>{toneOf(holding) === 'evolved' ? '★' : holding.level}</b>
        </li>
      ))}
    </ul>
  );
}
