// The size of every pool. A full pool refuses what is added to it.

const SHIPS = 4;
const SOURCES_PER_SHIP = 32;
const DARTS_PER_SHIP = 448;

export const CAPS = {
  /** Benchmarks may pass the largest size that the menus offer, up to what default WebGPU limits hold. */
  gpuSwarm: 4_000_000,
  cpuSwarm: 50_000,
  /** One workgroup moves them all, so at most 256. */
  heavies: 160,
  ships: SHIPS,
  /** Damage is tallied by source: a ship's index times this, plus the slot of its weapon. */
  sourcesPerShip: SOURCES_PER_SHIP,
  damageSources: SHIPS * SOURCES_PER_SHIP,
  /** A weapon with this many shots in flight stays loaded until some have ended. Only the fastest builds meet it. */
  shotsPerWeapon: 256,
  /** These three hold all that the busiest legal build has in flight: see tests/unit/game/limits.test.ts. */
  projectilesPerShip: 3584,
  dartsPerShip: DARTS_PER_SHIP,
  beamsPerShip: 160,
  /** The slots in which the swarm keeps the state of darts. */
  darts: SHIPS * DARTS_PER_SHIP,
  /** Hit shapes in one tick. Their index is stored in 12 bits. */
  shapes: 4096,
  /** Pairs of a hit shape and a tile that it reaches in one tick, past the first in each tile. */
  shapeLinks: 65_536,
  /** Rectangles of new fodder in one tick. */
  patches: 64,
  /** New heavies in one tick. */
  arrivals: 16,
  /** Creatures made of swarm, which a heading's two bits name, and the bones of each. */
  skeletons: 4,
  bones: 128,
  shoals: 40,
  /** Kinds of fodder in the mix that keeps a count alive. */
  refillKinds: 8,
  /** Hits reported each tick for damage numbers. */
  hitSamples: 32,
  /** Places of kills reported each tick, for plankton to leave from. A power of two. */
  killMarks: 32,
  pickups: 32,
  hostileShots: 1024,
  warnings: 12,
  events: 512,
  /** Reports kept. The game holds on to one while up to REPORT_DELAY more are on their way. */
  reports: 32,
  ticksPerSubmit: 8,
  damageNumbers: 12,
  particles: 512,
  plankton: 2048,
  sprites: 12_288,
  /** The largest CPU swarm with its sparks and heavies. */
  cpuFlockSprites: 57_344,
} as const;

/** The most that a save may hold. */
export const SAVED = {
  /** On a run's clock. */
  seconds: 24 * 60 * 60,
  /** Of things that are counted one by one, and of sums such as damage. */
  count: 1_000_000,
  amount: 1e15,
  /** Of the exploits that add no damage, which 0.1 did not cap. One widens every hit, so a huge level would hang a tick. */
  exploitLevel: 240,
} as const;
