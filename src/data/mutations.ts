// Mutations: cards that change a rule. What a row's `scales` cannot say is a hook in src/game/perks/mutations.ts.
import type { ArmId } from './fusions.ts';
import type { Family } from './nemesis.ts';
import type { StimulusName } from './states.ts';
import type { WeaponStats } from './weapons.ts';

/** What a mutation can multiply. `power` is all damage, `hits` that of weapons' hits, and `states` that of their states. */
export const SCALE_NAMES = [
  ...['power', 'hits', 'states', 'reactions', 'reload', 'size'],
  ...['pace', 'health', 'healing', 'harm', 'recharge', 'gems'],
] as const;
export type ScaleName = (typeof SCALE_NAMES)[number];

/** What a build must have for a mutation to do anything, and so to be offered. */
export type Need =
  'state' | 'fire' | 'frost' | 'reaction' | 'shots' | 'strays' | 'edge' | 'force' | 'light' | 'weapons';

/** `strays` are shots that fly on to the edge of the field. `shots` must end within it, which rings and axes do not. */
export const STRAYING_ARMS: readonly ArmId[] = ['dagger', 'light', 'axe', 'reaper'];
export const UNENDING_ARMS: readonly ArmId[] = ['axe', 'shockwave', 'avalanche'];

/** A mutation's own weapon. Its `damage` is a share of a grunt's health, so that it keeps up as the swarm toughens. */
export interface MutationAttack extends Partial<WeaponStats> {
  readonly family: Family;
  readonly stimulus: StimulusName;
  readonly recoil?: number;
}

export interface MutationType {
  readonly name: string;
  readonly text: string;
  readonly drawback?: string;
  readonly needs?: Need;
  readonly scales?: Partial<Record<ScaleName, number>>;
  readonly weaponSlots?: number;
  readonly attack?: MutationAttack;
  /** The least time, in seconds, between two of its effects. */
  readonly wait?: number;
}

/** Fills in a row's words from its own numbers: `{wait}` as it is, and `{share%}` in per cent. */
function row<const Row extends MutationType>(type: Row): Omit<Row, 'text' | 'drawback'> & MutationType {
  const numbers = new Map(Object.entries({ ...type, ...type.scales }));
  const fill = (words: string): string =>
    words.replace(/\{(\w+)(%?)\}/g, (_, name, percent) =>
      percent ? `${Math.round(100 * Number(numbers.get(name)))}%` : String(numbers.get(name)),
    );
  return { ...type, text: fill(type.text), drawback: type.drawback && fill(type.drawback) };
}

export const MUTATIONS = {
  volatile: row({
    ...{ name: 'Volatile', text: 'Whatever you kill explodes, and can set off its neighbours.', wait: 0.1 },
    attack: { family: 'force', stimulus: 'force', damage: 0.08, size: 56 },
  }),
  wake: row({
    ...{ name: 'Burning Wake', text: 'You leave a trail of fire as you move.', wait: 0.15 },
    attack: { family: 'light', stimulus: 'fire', damage: 0.04, size: 46, duration: 2.2, potency: 0.12, linger: 1.5 },
  }),
  bow: row({
    ...{ name: 'Bow Wave', text: 'At full speed, you smash through whatever is ahead of you.', wait: 0.2 },
    attack: { family: 'force', stimulus: 'force', recoil: 420, damage: 0.45, size: 80 },
  }),
  coldBlood: row({
    ...{
      name: 'Cold Blood',
      text: 'When you are hurt, a ring freezes all about you. It needs {wait} s to recover.',
      wait: 7,
    },
    attack: { family: 'edge', stimulus: 'frost', damage: 0.08, size: 340, speed: 900, potency: 0.08, linger: 2.5 },
  }),
  nettle: row({
    ...{ name: 'Nettle', text: 'Whatever stings you is stung back, along with all near it.', wait: 0.7 },
    attack: { family: 'life', stimulus: 'force', recoil: 380, damage: 0.9, size: 170 },
  }),
  bubble: row({ name: 'Bubble', text: 'A bubble takes one blow for you, and grows back in {wait} s.', wait: 20 }),
  heart: row({
    name: 'Second Heart',
    text: 'Once, when you would die, you come back with {share%} of your health and clear the sea about you.',
    ...{ share: 0.5, attack: { family: 'force', stimulus: 'force', recoil: 600, damage: 6, size: 800, speed: 1500 } },
  }),
  static: row({
    ...{
      name: 'Static',
      text: 'As you kill, you build up lightning that leaps into the swarm.',
      bodies: 25,
      wait: 0.4,
    },
    attack: { family: 'light', stimulus: 'shock', recoil: 120, damage: 0.61, size: 20, bounces: 6, count: 1 },
  }),
  brood: row({
    ...{ name: 'Brood', text: 'Your kills hatch cells, which hunt for you and turn enemies.', bodies: 40, wait: 0.5 },
    attack: {
      family: 'life',
      stimulus: 'charm',
      recoil: 80,
      damage: 0.38,
      size: 12,
      speed: 460,
      duration: 6,
      potency: 0.04,
      linger: 1.6,
    },
  }),
  bloodlust: row({
    ...{ name: 'Bloodlust', text: 'The faster you kill, the faster you fire, up to {most%} more.' },
    ...{ most: 0.5, bodies: 300, fade: 0.006 },
  }),
  piper: row({
    ...{ name: 'Pied Piper', text: 'When a large enemy dies, all around it change sides.', wait: 2.5 },
    attack: { family: 'life', stimulus: 'charm', size: 150, potency: 0.04, linger: 3 },
  }),
  carrion: row({
    ...{ name: 'Carrion', text: 'When a large enemy dies, it bursts into blight.', wait: 1.5 },
    attack: { family: 'life', stimulus: 'blight', damage: 0.15, size: 170, potency: 0.04, linger: 6 },
  }),
  caltrops: row({
    ...{ name: 'Caltrops', text: 'When a large enemy dies, it scatters mines.', wait: 1.2 },
    attack: {
      family: 'force',
      stimulus: 'force',
      recoil: 320,
      damage: 0.52,
      size: 100,
      speed: 600,
      duration: 5,
      count: 3,
    },
  }),
  pearl: row({
    ...{ name: 'Pearl Diver', text: 'Everything that you pick up sets off a great shockwave.' },
    attack: { family: 'force', stimulus: 'force', recoil: 460, damage: 0.98, size: 620, speed: 1100 },
  }),
  lodestone: row({
    name: 'Lodestone',
    text: 'Pickups fly to you from anywhere, and each heals {heals} health.',
    heals: 5,
  }),
  hail: row({
    ...{
      name: 'Hailstones',
      text: 'Enemies that you freeze shed ice, which orbits you.',
      needs: 'frost',
      bodies: 8,
      wait: 0.25,
    },
    attack: { family: 'edge', stimulus: 'none', recoil: 200, damage: 0.52, size: 190, speed: 560, duration: 5 },
  }),
  backdraft: row({
    ...{ name: 'Backdraft', text: 'Every enemy that catches fire recharges your ultimate.', needs: 'fire' },
    ticksForBody: 1.5,
  }),
  lamprey: row({
    ...{
      name: 'Lamprey',
      text: 'Enemies heal you as they burn, freeze, sicken or turn: up to {heals} health a second.',
    },
    ...{ needs: 'state', bodies: 25, heals: 1, wait: 1 },
  }),
  catalyst: row({
    name: 'Catalyst',
    text: 'Reactions do {reactions} times the damage.',
    needs: 'reaction',
    scales: { reactions: 2.5 },
  }),
  phosphor: row({ name: 'Phosphor', text: 'Your edged weapons set fire to what they cut.', needs: 'edge' }),
  rime: row({ name: 'Rime', text: 'Your force weapons freeze what they hit.', needs: 'force' }),
  septic: row({ name: 'Septic Light', text: 'Your light weapons spread blight.', needs: 'light' }),
  flak: row({ name: 'Flak', text: 'Your light weapons burn hostile shots out of the water.', needs: 'light' }),
  echo: row({ name: 'Echo', text: 'Each weapon repeats one shot in {every} at once.', every: 3, afterTicks: 9 }),
  splinter: row({
    ...{ name: 'Splinter', text: 'Shots that meet rock or the edge of the field split into {pieces} that pierce.' },
    ...{ needs: 'strays', pieces: 3, fanAngle: 0.5, wait: 0.15, shard: { radius: 14, speed: 900, ticks: 55 } },
  }),
  roe: row({
    name: 'Roe',
    text: 'Shots burst when they end.',
    needs: 'shots',
    wait: 0.15,
    radius: 95,
    power: 1.5,
    recoil: 240,
  }),

  monoculture: row({
    ...{
      name: 'Monoculture',
      text: 'The weapon that has dealt the most has {favourite} times the power.',
      needs: 'weapons',
    },
    ...{ drawback: 'The others take {others} times as long to reload.', favourite: 5, others: 5 },
  }),
  glass: row({
    ...{
      name: 'Glass Body',
      text: 'You deal {power} times the damage.',
      drawback: 'You have {health%} of the health.',
    },
    scales: { power: 1.8, health: 0.5 },
  }),
  broadside: row({
    ...{ name: 'Broadside', text: 'Weapons are larger, and their hits deal {hits} times the damage.' },
    ...{ drawback: 'They take {reload} times as long to reload.', scales: { hits: 2.5, size: 1.15, reload: 2 } },
  }),
  giantism: row({
    ...{
      name: 'Giantism',
      text: 'Every weapon is {size} times the size.',
      drawback: 'You move at {pace%} of the speed.',
    },
    scales: { size: 1.4, pace: 0.8 },
  }),
  virulence: row({
    ...{ name: 'Virulence', text: 'Your states do {states} times the damage.', needs: 'state' },
    ...{ drawback: 'Hits deal {hits%} of the damage.', scales: { states: 2.4, hits: 0.5 } },
  }),
  greed: row({
    ...{ name: 'Greed', text: 'Kills earn {gems} times the gems.', drawback: 'You take {harm} times the damage.' },
    scales: { gems: 1.9, harm: 1.3 },
  }),
  fasting: row({
    ...{ name: 'Fasting', text: 'You deal {power} times the damage.', drawback: 'Kills earn {gems%} of the gems.' },
    scales: { power: 1.6, gems: 0.4 },
  }),
  sixth: row({
    ...{ name: 'Extra Limb', text: 'You can hold one more weapon.', drawback: 'You have {health%} of the health.' },
    ...{ weaponSlots: 1, scales: { health: 0.75 } },
  }),
  fever: row({
    ...{ name: 'Fever', text: 'Weapons reload in {reload%} of the time.', scales: { reload: 0.6 } },
    ...{ drawback: 'You lose {drain} health a second, down to {floor%}.', drain: 1.5, floor: 0.45 },
  }),
  berserk: row({
    ...{ name: 'Berserk', text: 'The less health you have, the harder you hit: up to {most} times.', most: 3.5 },
    ...{ drawback: 'Healing gives {healing%} as much.', scales: { healing: 0.4 } },
  }),
  overload: row({
    ...{ name: 'Overload', text: 'Your ultimate recharges {recharge} times as fast.', scales: { recharge: 4 } },
    ...{ drawback: 'Each use costs {cost} health, though never your last.', cost: 12 },
  }),
  restless: row({
    ...{ name: 'Restless', text: 'Weapons reload {moving} times as fast while you move.', moving: 1.5 },
    drawback: 'They do not reload while you are still.',
  }),
  longshot: row({
    ...{ name: 'Long Shot', text: 'Hits deal {far} times the damage far from you.', far: 2, range: 420 },
    ...{ drawback: 'They deal {near%} near you.', near: 0.5 },
  }),
  brawler: row({
    ...{ name: 'Brawler', text: 'Hits deal {near} times the damage near you.', near: 2, range: 340 },
    ...{ drawback: 'They deal {far%} far from you.', far: 0.5 },
  }),
  chum: row({
    ...{ name: 'Chum', text: 'Every {wait} s, a blast wipes out the small enemies about you.', wait: 9 },
    ...{ drawback: 'For {lureSeconds} s before it, the swarm is drawn to you.', lureSeconds: 2, lureReach: 560 },
    attack: { family: 'force', stimulus: 'force', recoil: 500, damage: 3, size: 400 },
  }),
};

export type MutationId = keyof typeof MUTATIONS;
export const MUTATION_IDS = Object.keys(MUTATIONS) as readonly MutationId[];

/** The state that a weapon with none of its own brings, when a mutation or a synergy lends it one. */
export const LENT_STATE = { potency: 0.05, linger: 1.4 } as const;
