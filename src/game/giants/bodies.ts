// The shapes of the giants, and of what the bosses wear. These are drawings, so their numbers are kept with them.
import type { BossId } from '../../data/boss.ts';
import type { GiantId } from '../../data/giants.ts';
import { cos, sin, square } from '../../util/exact-math.ts';
import { type Strand, sideOf } from './skeleton.ts';
import type { Swimmer } from './swimmer.ts';

const TURN = 2 * Math.PI;

/** From nothing at both ends to 1, soon after the start. */
function teardrop(along: number): number {
  return 2.6 * Math.sqrt(along) * (1 - along);
}

export const EEL_LENGTH = 1500;
const eelGirth = (along: number): number => 5 + 66 * Math.min(0.62 + 4 * along, 1) * (1 - along * Math.sqrt(along));

const EEL: readonly Strand<Swimmer>[] = [
  {
    // The trunk.
    copies: 1,
    bones: 90,
    trace(joint, eel, along): void {
      // The bones grow longer towards the tail, as it grows thinner.
      const share = along * (0.62 + 0.38 * along * along);
      eel.follow(joint, share * EEL_LENGTH);
      joint.halfWidth = eelGirth(share);
    },
  },
  {
    // The jaws, which gape for a strike.
    copies: 2,
    bones: 5,
    trace(joint, eel, along, copy): void {
      const gape = 34 + 42 * Math.max(eel.flex, 0) + 8 * sin(2 * eel.phase);
      const aside = 26 + gape * sin(along * 2.5) - 8 * along;
      joint.shift(eel.follow(joint, 20), 190 * along * eel.scale, sideOf(copy) * aside * eel.scale);
      joint.halfWidth = 2 + 24 * (1 - along);
    },
  },
  {
    // Pairs of fins, which ripple, and bristle for a discharge.
    copies: 14,
    bones: 2,
    trace(joint, eel, along, copy): void {
      const share = 0.07 + 0.115 * (copy >> 1);
      const reach = (150 - 110 * share) * along * (1 - 0.25 * eel.flex);
      const sweep = 0.85 + 0.35 * eel.flex + 0.2 * sin(2 * eel.phase - 9 * share) + 0.35 * (along - 1);
      const aside = eelGirth(share) - 8 + reach * cos(sweep);
      const angle = eel.follow(joint, share * EEL_LENGTH + reach * sin(sweep));
      joint.shift(angle, 0, sideOf(copy) * aside * eel.scale);
      joint.halfWidth = 1 + 21 * (1 - along);
    },
  },
];

const RAY: readonly Strand<Swimmer>[] = [
  {
    // The trunk.
    copies: 1,
    bones: 18,
    trace(joint, ray, along): void {
      joint.place(ray, 150 - 340 * along, 0);
      joint.halfWidth = 10 + 62 * teardrop(0.06 + 0.94 * along);
    },
  },
  {
    // Six ribs to a wing, which meet at its tip. A wave runs out along them, and they fold for a dive.
    copies: 12,
    bones: 8,
    trace(joint, ray, along, copy): void {
      const rib = (copy >> 1) / 5;
      const out = along * (0.8 + 0.2 * along);
      const flap = sin(ray.phase - 2.2 * out - 1.2 * rib);
      const fold = ray.flex > 0 ? ray.flex : 0.3 * ray.flex;
      const root = 115 - 270 * rib;
      const tip = -115 - 150 * fold - 34 * rib;
      const bow = (62 - 18 * rib) * sin(Math.PI * out);
      const span = (395 - 75 * rib) * (1 - 0.52 * fold) * (1 + 0.07 * flap);
      joint.place(ray, root + (tip - root) * out + bow + 42 * out * flap, sideOf(copy) * (36 + span * out));
      joint.halfWidth = 2 + 24 * (1 - out * Math.sqrt(out));
    },
  },
  {
    // The horns.
    copies: 2,
    bones: 3,
    trace(joint, ray, along, copy): void {
      joint.place(ray, 130 + 110 * along, sideOf(copy) * (36 + 26 * sin(2.6 * along)));
      joint.halfWidth = 2 + 16 * (1 - along);
    },
  },
  {
    // The tail.
    copies: 1,
    bones: 8,
    trace(joint, ray, along): void {
      joint.place(ray, -180 - 400 * along, 55 * along * sin(ray.phase - 5 * along));
      joint.halfWidth = 2 + 11 * (1 - along);
    },
  },
];

export const VORTEX_ARM: Strand<Swimmer> = {
  copies: 5,
  bones: 16,
  trace(joint, vortex, along, copy): void {
    const reach = 370 * (1 - 0.3 * vortex.flex);
    const curl = (2.9 + 0.7 * vortex.flex) * along * (1.35 - 0.35 * along);
    const ripple = 0.05 * along * sin(5 * vortex.phase - 8 * along + 2 * copy);
    joint.orbit(vortex, vortex.phase + (TURN * copy) / 5 - curl + ripple, 70 + reach * along * (0.6 + 0.4 * along));
    joint.halfWidth = 2 + 30 * teardrop(0.04 + 0.96 * along);
  },
};

const VORTEX: readonly Strand<Swimmer>[] = [
  VORTEX_ARM,
  {
    // A wisp between every two arms.
    copies: 5,
    bones: 6,
    trace(joint, vortex, along, copy): void {
      VORTEX_ARM.trace(joint, vortex, 0.45 + 0.5 * along, copy + 0.5);
      joint.halfWidth = 1 + 9 * teardrop(along);
    },
  },
  {
    // The hub, which spins faster.
    copies: 1,
    bones: 18,
    trace(joint, vortex, along): void {
      joint.orbit(vortex, 3 * vortex.phase - TURN * along, 58);
      joint.halfWidth = 26;
    },
  },
];

export const GIANT_BODIES: Record<GiantId, readonly Strand<Swimmer>[]> = { eel: EEL, ray: RAY, vortex: VORTEX };

/** Folds that wheel about the Matriarch, and open when she attacks. */
const CLOAK: Strand = {
  copies: 7,
  bones: 12,
  trace(joint, boss, along, copy): void {
    const radius = 215 + (120 - 70 * boss.flex) * along * (0.5 + 0.5 * along);
    joint.orbit(boss, boss.phase + (TURN * copy) / 7 - 1.25 * along, radius);
    joint.halfWidth = 2 + 22 * teardrop(along);
  },
};

/** Three ramparts that turn about the Medusa, with a gap to shoot through between every two. */
const WALL: Strand = {
  copies: 3,
  bones: 28,
  trace(joint, boss, along, copy): void {
    joint.orbit(boss, boss.phase + (TURN * (copy - 0.68 * along)) / 3, 310 - 50 * boss.flex);
    joint.halfWidth = 16 + 12 * square(sin(5 * Math.PI * along));
  },
};

/** The Reaver's two lashes, which reach forward when it attacks. */
const WHIP: Strand = {
  copies: 2,
  bones: 32,
  trace(joint, boss, along, copy): void {
    const swing = 1.9 + (0.75 * boss.flex - 0.45) * along + 0.27 * Math.sqrt(along) * sin(boss.phase - 6 * along);
    joint.orbit(boss, boss.angle + sideOf(copy) * swing, 100 + 520 * along);
    joint.halfWidth = 4 + 24 * (1 - along);
  },
};

export const RETINUE_BODIES: Record<BossId, readonly Strand[]> = { boss: [CLOAK], medusa: [WALL], reaver: [WHIP] };
