// What a build holds, in the form that the HUD, the cards and the pause screen show it.
import type { VNode } from 'preact';
import { PASSIVE_IDS, PASSIVES } from '../data/passives.ts';
import { EVOLVED_LEVEL } from '../data/weapons.ts';
import type { Build } from '../game/build.ts';
import { weaponName } from '../game/card-text.ts';
import type { Card } from '../game/upgrades.ts';
import { ICONS } from '../render/art/icons.ts';
import { Icon } from './kit/icon.tsx';

export type Holding = Exclude<Card, { kind: 'exploit' }>;

export function holdingsOf(build: Build): Holding[] {
  return [
    ...build.arsenal.map(({ id, level }): Holding => ({ kind: 'weapon', id, level })),
    ...PASSIVE_IDS.map((id): Holding => ({ kind: 'passive', id, level: build.passives[id] })),
  ].filter(({ level }) => level > 0);
}

export function nameOf(holding: Holding): string {
  return holding.kind === 'weapon' ? weaponName(holding.id, holding.level) : PASSIVES[holding.id].name;
}

export function topLevelOf(holding: Holding): number {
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
        <li key={holding.id} class={toneOf(holding)} aria-label={`${nameOf(holding)}, level ${holding.level}`}>
          <Icon path={ICONS[holding.id]} />
          <b>{toneOf(holding) === 'evolved' ? '★' : holding.level}</b>
        </li>
      ))}
    </ul>
  );
}
