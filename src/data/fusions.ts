// Fusions: two evolved weapons become one, which frees a slot. How each fires is in src/game/fusions/.
import { type ArmType, WEAPON_IDS, WEAPONS, type WeaponId } from './weapons.ts';

export interface FusionType extends ArmType {
  readonly parts: readonly [WeaponId, WeaponId];
  /** The weapon whose sound it fires with. */
  readonly sound: WeaponId;
}

export const FUSIONS = {
  railgun: {
    ...{ name: 'Railgun', parts: ['dagger', 'lightning'], family: 'light', sound: 'lightning' },
    text: 'A bolt that crosses the field through the biggest enemy, and branches into every crowd on its way.',
    base: { damage: 150, cooldown: 0.6, count: 4, size: 20, bounces: 3 },
    ...{ recoil: 200, stimulus: 'shock', words: { count: 'Branches', size: 'Width', bounces: 'Jumps' } },
  },
  reaper: {
    ...{ name: 'Reaper', parts: ['sword', 'axe'], family: 'edge', sound: 'axe' },
    text: 'Huge scythes grind their way out through the swarm, and all the way back to you.',
    base: { damage: 105, cooldown: 2.2, count: 2, size: 125, speed: 720, duration: 1.1 },
    ...{ recoil: 120, stimulus: 'force', words: { count: 'Scythes', size: 'Size', duration: 'Flies for' } },
  },
  lighthouse: {
    ...{ name: 'Lighthouse', parts: ['laser', 'light'], family: 'light', sound: 'laser' },
    text: 'Beams that never go out turn about you and sweep the whole field.',
    base: { damage: 40, cooldown: 3, count: 4, size: 20 },
    ...{ recoil: 70, stimulus: 'light', words: { count: 'Beams', size: 'Width' } },
  },
  sun: {
    ...{ name: 'Black Sun', parts: ['well', 'flame'], family: 'force', sound: 'well' },
    text: 'A slow star rolls into the tide, drags it in, sets it alight and ends in a nova.',
    base: { damage: 22, cooldown: 4.5, size: 210, speed: 210, duration: 4, potency: 0.15, linger: 1.6 },
    ...{ recoil: -130, stimulus: 'fire', words: { size: 'Radius', potency: 'Burn', linger: 'Burns for' } },
  },
  avalanche: {
    ...{ name: 'Avalanche', parts: ['frost', 'shockwave'], family: 'force', sound: 'shockwave' },
    text: 'One ring freezes half of the sea, and the next shatters it.',
    base: { damage: 70, cooldown: 4, size: 620, speed: 760, potency: 0.11, linger: 3 },
    ...{ recoil: 300, stimulus: 'frost', words: { size: 'Reach', potency: 'Frostbite', linger: 'Frozen for' } },
  },
  requiem: {
    ...{ name: 'Requiem', parts: ['blight', 'siren'], family: 'life', sound: 'siren' },
    text: 'Songs sicken the thickest crowds, and then raise them as your thralls.',
    base: { damage: 110, cooldown: 4, count: 3, size: 170, speed: 800, potency: 0.05, linger: 7 },
    ...{
      recoil: 0,
      stimulus: 'blight',
      words: { count: 'Songs', size: 'Radius', potency: 'Sickness', linger: 'Sick for' },
    },
  },
  crown: {
    ...{ name: 'Urchin Crown', parts: ['orbit', 'mines'], family: 'force', sound: 'mines' },
    text: 'Mines circle you, then leap at the swarm and burst.',
    base: { damage: 230, cooldown: 1.5, count: 6, size: 120, speed: 760, duration: 1.4 },
    ...{ recoil: 320, stimulus: 'force', words: { count: 'Mines', size: 'Blast', duration: 'Circles for' } },
  },
  hive: {
    ...{ name: 'Hive', parts: ['lure', 'colony'], family: 'life', sound: 'colony' },
    text: 'A nest draws the swarm, hatches cells into it, and at last turns all who came.',
    base: { damage: 170, cooldown: 4.5, size: 380, speed: 110, duration: 3.6, potency: 0.08, linger: 3.5 },
    ...{ recoil: 80, stimulus: 'charm', words: { size: 'Reach', potency: 'Strife', linger: 'Turned for' } },
  },
  geyser: {
    ...{ name: 'Geyser', parts: ['flame', 'frost'], family: 'edge', sound: 'frost' },
    text: 'Spouts march into the swarm. Each freezes, and then boils the ice to steam.',
    base: { damage: 80, cooldown: 3.4, count: 2, size: 120, speed: 900, duration: 1.1, potency: 0.14, linger: 2 },
    ...{ recoil: 60, stimulus: 'frost', words: { count: 'Lines', size: 'Radius', duration: 'Marches for' } },
  },
  wisp: {
    ...{ name: "Will-o'-the-Wisp", parts: ['lightning', 'lure'], family: 'light', sound: 'lure' },
    text: 'Balls of lightning settle in the crowd, draw it near and lash it.',
    base: { damage: 115, cooldown: 4.5, count: 2, size: 22, speed: 520, duration: 3.6, bounces: 3 },
    ...{ recoil: 40, stimulus: 'shock', words: { count: 'Wisps', size: 'Width', bounces: 'Jumps' } },
  },
  escort: {
    ...{ name: 'Escort', parts: ['dagger', 'orbit'], family: 'edge', sound: 'orbit' },
    text: 'Blades circle you for good, and each throws needles that pierce everything.',
    base: { damage: 100, cooldown: 4, count: 5, size: 170, speed: 480, duration: 4.2 },
    ...{ recoil: 160, stimulus: 'none', words: { count: 'Blades', size: 'Orbit' } },
  },
  quasar: {
    ...{ name: 'Quasar', parts: ['laser', 'well'], family: 'force', sound: 'well' },
    text: 'A well whose two jets whirl through the swarm that it gathers.',
    base: { damage: 60, cooldown: 4.4, count: 1, size: 170, speed: 900, duration: 3.6 },
    ...{ recoil: -110, stimulus: 'gravity', words: { count: 'Wells', size: 'Radius' } },
  },
} as const satisfies Record<string, FusionType>;

export type FusionId = keyof typeof FUSIONS;
export const FUSION_IDS = Object.keys(FUSIONS) as readonly FusionId[];

/** The clock from which fusions are offered. One that came in the first minutes would leave nothing to fear or to aim for. */
export const FUSIONS_FROM_MINUTE = 4;

/** Whatever takes a weapon's slot. */
export type ArmId = WeaponId | FusionId;
export const ARM_IDS: readonly ArmId[] = [...WEAPON_IDS, ...FUSION_IDS];
export const ARMS: Record<ArmId, ArmType> = { ...WEAPONS, ...FUSIONS };

export function isFusion(id: string): id is FusionId {
  return id in FUSIONS;
}

/** The fusions that a weapon is part of, each with its other part. */
export function recipesOf(id: WeaponId): { fusion: FusionId; other: WeaponId }[] {
  return FUSION_IDS.flatMap((fusion) => {
    const [first, second]: readonly WeaponId[] = FUSIONS[fusion].parts;
    return first === id || second === id ? [{ fusion, other: first === id ? second : first }] : [];
  });
}

/** It branches where the four tiles about a point of its line hold `branchMass` bodies, at least `branchGap` apart. */
export const RAILGUN = { length: 2000, branchMass: 1, branchGap: 150, power: 4 } as const;
export const REAPER = { fanAngle: 0.5, pulseTicks: 8, catchWithin: 40 } as const;
export const LIGHTHOUSE = { turnRate: 0.5, length: 1700, pulseTicks: 4 } as const;
export const SUN = { pulseTicks: 8, novaPulses: 14, novaSize: 1.6, novaRecoil: 420 } as const;
export const AVALANCHE = { gapTicks: 50 } as const;
export const REQUIEM = { range: 1100, riseTicks: 50 } as const;
export const CROWN = { orbit: 150, turnRate: 2.6, range: 700, mineSize: 0.2, staggerTicks: 8 } as const;
export const HIVE = { hatchTicks: 14, cell: { radius: 13, speed: 500, ticks: 240 }, charmReach: 0.6 } as const;
/** A spout boils this many spouts after it froze. */
export const GEYSER = { fanAngle: 0.6, spoutTicks: 11, boilsAfter: 2 } as const;
export const WISP = { range: 800, lashTicks: 9, lureReach: 260 } as const;
export const ESCORT = { throwTicks: 24, stagger: 5, needle: { radius: 11, speed: 1200, ticks: 50 } } as const;
export const QUASAR = { turnRate: 2.2, length: 640, halfWidth: 24, pulseTicks: 4, grind: 0.25 } as const;
