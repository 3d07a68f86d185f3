// The words on a card. Every number is worked out from the build, so a card cannot say one thing and do another.
import { EXPLOITS } from '../data/exploits.ts';
import { ARMS, type ArmId, FUSIONS, FUSIONS_FROM_MINUTE, isFusion, recipesOf } from '../data/fusions.ts';
import { MUTATIONS } from '../data/mutations.ts';
import { GENES, type GeneType } from '../data/nemesis.ts';
import { PASSIVES, type PassiveId, type PassiveType } from '../data/passives.ts';
import { SEAS } from '../data/seas.ts';
import { SYNERGIES } from '../data/synergies.ts';
import { REWARDS, RISKS } from '../data/voyage.ts';
import { EVOLVED_LEVEL, STAT_NAMES, WEAPONS, type WeaponId, type WeaponStats } from '../data/weapons.ts';
import type { Build } from './build.ts';
import type { Card } from './deck.ts';
import { reactsWith } from './reactions.ts';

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
  /** What it costs the player, and for a route what it gives. */
  readonly drawback?: string;
  readonly reward?: string;
}

export interface SynergyLine {
  readonly name: string;
  /** "With Chitin: cuts down hostile shots" on the weapon's card, and "Sword: …" on its partner's. */
  readonly text: string;
  /** Whether the other half is held already. */
  readonly completes: boolean;
}

function nameOf(id: ArmId | PassiveId): string {
  return id in ARMS ? ARMS[id as ArmId].name : PASSIVES[id as PassiveId].name;
}

function synergyLines(build: Build, id: WeaponId | PassiveId): SynergyLine[] {
  if (build.holds(id)) return [];
  return SYNERGIES.filter(({ weapon, partner }) => weapon === id || partner === id).map(
    ({ name, weapon, partner, text }) => {
      const other = weapon === id ? partner : weapon;
      return {
        name,
        text: weapon === id ? `With ${nameOf(other)}: ${text}` : `${nameOf(other)}: ${text}`,
        completes: build.includes(other),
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

/** The recipes with a weapon that is held, or if there are none, all of them in one line. */
function recipeLines(build: Build, id: WeaponId): SynergyLine[] {
  const recipes = recipesOf(id).filter(({ other }) => build.holds(other) || !build.includes(other));
  const begun = recipes.filter(({ other }) => build.holds(other));
  if (begun.length > 0)
    return begun.map(({ fusion, other }) => ({
      name: nameOf(fusion),
      text: `Evolve this and ${nameOf(other)} to fuse them, from ${FUSIONS_FROM_MINUTE}:00`,
      completes: true,
    }));
  if (recipes.length === 0) return [];
  return [{ name: 'Fuses', text: `With ${recipes.map(({ other }) => nameOf(other)).join(' or ')}`, completes: false }];
}

/** More would not fit a phone. */
const MOST_PAIRS = 3;

function bestOf(lines: readonly SynergyLine[]): SynergyLine[] {
  return [...lines].sort((a, b) => Number(b.completes) - Number(a.completes)).slice(0, MOST_PAIRS);
}

function showStat(name: keyof WeaponStats, value: number): string {
  if (name === 'potency') return `${Math.round(value * 100)}% HP/s`;
  return name === 'cooldown' || name === 'duration' || name === 'linger'
    ? `${Number(value.toFixed(2))} s`
    : String(Math.round(value));
}

export function weaponName(id: ArmId, level: number): string {
  return level === EVOLVED_LEVEL && !isFusion(id) ? WEAPONS[id].evolution.name : ARMS[id].name;
}

/** A weapon's numbers at a level; with `fromLevel`, only those that differ from it. */
export function weaponLines(build: Build, id: ArmId, level: number, fromLevel?: number): StatLine[] {
  const { words } = ARMS[id];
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
  const plain = { lines: [], synergies: [] };
  if (card.kind === 'mutation') {
    const { name, text, drawback } = MUTATIONS[card.id];
    return { ...plain, title: name, text, drawback };
  }
  if (card.kind === 'route') {
    const [reward, drawback] = [REWARDS[card.reward], RISKS[card.risk]].map(({ name, text }) => `${name}: ${text}`);
    return { ...plain, title: SEAS[card.id].name, text: SEAS[card.id].text, reward, drawback };
  }
  if (card.kind === 'fusion') {
    const { name, text, parts } = FUSIONS[card.id];
    const made = {
      name: 'Frees a slot',
      text: parts.map((part) => weaponName(part, EVOLVED_LEVEL)).join(' + '),
      completes: true,
    };
    return { title: name, text, lines: weaponLines(build, card.id, EVOLVED_LEVEL).slice(0, 2), synergies: [made] };
  }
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
    synergies: bestOf([...recipeLines(build, card.id), ...synergies, ...reactionLines(build, card.id)]),
  };
}
