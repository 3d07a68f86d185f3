// The words on a card. Every number is worked out from the build, so a card cannot say one thing and do another.
import { EXPLOITS } from '../data/exploits.ts';
import { GENES, type GeneType } from '../data/nemesis.ts';
import { PASSIVES, type PassiveId, type PassiveType } from '../data/passives.ts';
import { SYNERGIES } from '../data/synergies.ts';
import { EVOLVED_LEVEL, WEAPONS, type WeaponId, type WeaponStats, type WeaponType } from '../data/weapons.ts';
import { type Build, STAT_NAMES } from './build.ts';
import { reactsWith } from './reactions.ts';
import type { Card } from './upgrades.ts';

export interface StatLine {
  readonly label: string;
  /** Absent on a new weapon. */
  readonly from?: string;
  readonly to: string;
}

export interface CardText {
  readonly title: string;
  readonly text: string;
  readonly lines: readonly StatLine[];
  /** The pairs that taking it would complete or begin. */
  readonly synergies: readonly SynergyLine[];
}

export interface SynergyLine {
  readonly name: string;
  /** "With Keen Eye: 30% more damage" on the weapon's card, "Dagger: 30% more damage" on its partner's. */
  readonly text: string;
  /** Whether the other half is held already. */
  readonly completes: boolean;
}

function nameOf(id: WeaponId | PassiveId): string {
  return id in WEAPONS ? WEAPONS[id as WeaponId].name : PASSIVES[id as PassiveId].name;
}

function synergyLines(build: Build, id: WeaponId | PassiveId): SynergyLine[] {
  if (build.holds(id)) return [];
  return SYNERGIES.filter(({ weapon, partner }) => weapon === id || partner === id).map(
    ({ name, weapon, partner, text }) => {
      const other = weapon === id ? partner : weapon;
      return {
        name,
        text: weapon === id ? `With ${nameOf(other)}: ${text}` : `${nameOf(other)}: ${text}`,
        completes: build.holds(other),
      };
    },
  );
}

/** It names the weapons, and leaves what happens to be found out. */
function reactionLines(build: Build, id: WeaponId): SynergyLine[] {
  const partners = build.holds(id) ? [] : build.arsenal.filter((held) => held.level > 0 && reactsWith(id, held.id));
  if (partners.length === 0) return [];
  return [{ name: 'Reacts', text: `With ${partners.map((held) => nameOf(held.id)).join(', ')}`, completes: true }];
}

function showStat(name: keyof WeaponStats, value: number): string {
  if (name === 'potency') return `${Math.round(value * 100)}% HP/s`;
  return name === 'cooldown' || name === 'duration' || name === 'linger'
    ? `${Number(value.toFixed(2))} s`
    : String(Math.round(value));
}

export function weaponName(id: WeaponId, level: number): string {
  return level === EVOLVED_LEVEL ? WEAPONS[id].evolution.name : WEAPONS[id].name;
}

/** A weapon's numbers at a level; with `fromLevel`, only those that differ from it. */
export function weaponLines(build: Build, id: WeaponId, level: number, fromLevel?: number): StatLine[] {
  const { words }: WeaponType = WEAPONS[id];
  const labels = {
    damage: 'Damage',
    cooldown: 'Reload',
    count: 'Shots',
    speed: 'Speed',
    bounces: 'Bounces',
    duration: 'Lasts',
    potency: 'Harm',
    linger: 'Lingers',
    ...words,
  };
  const after = build.statsAt(id, level);
  const before = fromLevel ? build.statsAt(id, fromLevel) : undefined;
  return STAT_NAMES.filter((name) => after[name] !== (before?.[name] ?? 0)).map((name) => ({
    label: labels[name],
    from: before && showStat(name, before[name]),
    to: showStat(name, after[name]),
  }));
}

function showBonus({ step, unit }: Pick<PassiveType, 'step' | 'unit'>, level: number): string {
  return unit === 'share' ? `+${Math.round(level * step * 100)}%` : `+${Number((level * step).toFixed(2))}`;
}

export function passiveBonus(id: PassiveId, level: number): string {
  return showBonus(PASSIVES[id], level);
}

/** A card that came from the Nemesis. */
export function describeSpoil({ kind, id, level }: Extract<Card, { kind: 'gene' | 'exploit' }>): CardText {
  const type: GeneType =
    kind === 'gene'
      ? GENES[id]
      : { ...EXPLOITS[id], text: 'The swarm has a weak spot.', label: EXPLOITS[id].text, unit: 'share' };
  const from = level > 1 ? showBonus(type, level - 1) : undefined;
  const lines = [{ label: type.label, from, to: showBonus(type, level) }];
  return { title: type.name, text: type.text, lines, synergies: [] };
}

export function describeCard(build: Build, card: Card): CardText {
  if (card.kind === 'gene' || card.kind === 'exploit') return describeSpoil(card);
  const synergies = synergyLines(build, card.id);
  if (card.kind === 'passive') {
    const { name, text } = PASSIVES[card.id];
    const from = card.level > 1 ? passiveBonus(card.id, card.level - 1) : undefined;
    return { title: name, text, lines: [{ label: 'Bonus', from, to: passiveBonus(card.id, card.level) }], synergies };
  }
  const type = WEAPONS[card.id];
  const lines = weaponLines(build, card.id, card.level, card.level - 1);
  return {
    title: weaponName(card.id, card.level),
    text: card.level === EVOLVED_LEVEL ? type.evolution.text : type.text,
    lines: card.level === 1 ? lines.slice(0, 2) : lines,
    synergies: [...synergies, ...reactionLines(build, card.id)],
  };
}
