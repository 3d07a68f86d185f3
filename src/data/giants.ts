// Creatures made of swarm: the leviathans, and what the bosses wear.

/** Who has which of the swarm's skeletons. */
export const SKELETON = { boss: 0, giant: 1 } as const;

/** How a member keeps to its place. */
export const MEMBER = {
  /** Share of the gap to the wanted velocity that closes each time that it steers. */
  grip: 0.6,
  /** Its speed towards its place for each pixel that it is away, up to its homing speed. */
  spring: 7,
  homingSpeed: 300,
  homingSpread: 110,
  /** Between these distances from its place, it comes to swim this much sideways. */
  swirl: 0.45,
  swirlFrom: 70,
  swirlAt: 260,
  /** Members this near a core cover it. */
  coverRadius: 84,
  burstKick: 380,
} as const;
