// The whole state of one run. tick() advances it; views only read it.
import { CAPS } from '../data/caps.ts';
import { BASE_SWARM, TICK_RATE } from '../data/world.ts';
import { Orders } from '../swarm/orders.ts';
import type { Swarm } from '../swarm/swarm.ts';
import { Pool } from '../util/pool.ts';
import { Random } from '../util/random.ts';
import { Boss } from './boss.ts';
import { Build } from './build.ts';
import { Director } from './director.ts';
import { Events } from './events.ts';
import { HostileShot, Warning } from './hazards.ts';
import { GemMeter, Pickup } from './pickups.ts';
import { Player } from './player.ts';
import { Senses } from './senses.ts';
import { HeavyRoster } from './spawning.ts';
import { Stats } from './stats.ts';
import { Ultimate } from './ultimate.ts';
import type { Card } from './upgrades.ts';
import { Beam, Projectile } from './weapons/shots.ts';

export type Outcome = 'won' | 'died';

export class Run {
  /** Ticks stepped, which is also the number of the swarm's next tick. */
  tick = 0;
  /** Ticks on the clock that waves follow. It differs from `tick` after a jump or a resume. */
  clock = 0;
  outcome: Outcome | undefined;
  /** While cards are offered the world stands still. */
  offer: readonly Card[] | undefined;
  bankedPicks = 0;

  /** Fodder enemies to one body. */
  readonly heads: number;
  readonly random: Random;
  readonly orders: Orders;
  readonly senses: Senses;
  readonly director: Director;
  readonly player = new Player();
  readonly build = new Build();
  readonly ultimate = new Ultimate();
  readonly roster = new HeavyRoster();
  readonly boss = new Boss();
  readonly gemMeter = new GemMeter();
  readonly stats = new Stats();
  readonly events = new Events();
  readonly projectiles = new Pool(CAPS.projectiles, (slot) => new Projectile(slot));
  readonly beams = new Pool(CAPS.beams, () => new Beam());
  readonly pickups = new Pool(CAPS.pickups, () => new Pickup());
  readonly hostileShots = new Pool(CAPS.hostileShots, () => new HostileShot());
  readonly warnings = new Pool(CAPS.warnings, () => new Warning());
  /** Switches for the dev menu and for benchmark scenes. */
  readonly cheats = { god: false, frozenLevel: false, noWaves: false, keepAlive: 0, used: false };

  constructor(
    readonly swarm: Swarm,
    readonly seed: number,
    /** Each tick acts on the report from this many ticks before: at least 1, and fixed for the run. */
    readonly delay: number,
  ) {
    this.heads = swarm.size / BASE_SWARM;
    this.random = new Random(seed);
    this.orders = new Orders(swarm.size);
    this.senses = new Senses(this.heads);
    this.director = new Director(seed);
  }

  get seconds(): number {
    return this.clock / TICK_RATE;
  }
}
