// The size of every pool. A full pool refuses what is added to it.

export const CAPS = {
  /** Benchmarks may pass the largest size that the menus offer, up to what default WebGPU limits hold. */
  gpuSwarm: 4_000_000,
  cpuSwarm: 50_000,
  /** One workgroup moves them all, so at most 256. */
  heavies: 160,
  projectiles: 256,
  beams: 64,
  /** Hit shapes in one tick. Their index is stored in 9 bits. */
  shapes: 384,
  /** Pairs of a hit shape and a tile that it reaches in one tick, past the first in each tile. */
  shapeLinks: 6400,
  /** Rectangles of new fodder in one tick. */
  patches: 64,
  /** New heavies in one tick. */
  arrivals: 16,
  shoals: 40,
  /** Hits reported each tick for damage numbers. */
  hitSamples: 32,
  damageSources: 16,
  pickups: 32,
  hostileShots: 384,
  warnings: 12,
  events: 512,
  /** Reports kept. The game holds on to one while up to `reportDelay` more are on their way. */
  reportDelay: 24,
  reports: 32,
  ticksPerSubmit: 8,
  damageNumbers: 20,
  particles: 512,
  sprites: 4096,
  /** The largest CPU swarm with its embers and heavies. */
  cpuFlockSprites: 57_344,
} as const;
