// The whole state of one run. tick() advances it; views only read it.
import { CAPS } from '../data/caps.ts';
import { DIFFICULTIES, type Difficulty, USUAL_DIFFICULTY } from '../data/difficulties.ts';
import { MODES, type Mode, type ModeId } from '../data/modes.ts';
import { BANISHES, REROLLS } from '../data/passives.ts';
import type { ShipId } from '../data/ships.ts';
import { WEAPON_IDS, type WeaponId } from '../data/weapons.ts';
import { BASE_SWARM, TICK_RATE } from '../data/world.ts';
import type { Dna } from '../genome/dna.ts';
import { Orders } from '../swarm/orders.ts';
import type { Swarm } from '../swarm/swarm.ts';
import { Pool } from '../util/pool.ts';
import { Random } from '../util/random.ts';
import { Boss } from './boss.ts';
import { Build } from './build.ts';
import { Director } from './director.ts';
import { Events } from './events.ts';
import { HostileShot, Warning } from './hazards.ts';
import { Nemesis } from './nemesis.ts';
import { GemMeter, Pickup } from './pickups.ts';
import { Player } from './player.ts';
import { type Rock, scatterRocks } from './rocks.ts';
import { Senses } from './senses.ts';
import { HeavyRoster } from './spawning.ts';
import { Stats } from './stats.ts';
import { Ultimate } from './ultimate.ts';
import type { Card } from './upgrades.ts';
import { Gun } from './weapons/gun.ts';
import { Beam, Projectile } from './weapons/shots.ts';

/** What the player chose before the run. With the seed, the swarm size and the commands, it decides everything. */
export interface RunChoices {
  readonly mode: ModeId;
  readonly ship: ShipId;
  /** An index into DIFFICULTIES. */
  readonly difficulty: number;
  /** The weapons that cards may offer. */
  readonly weapons: readonly WeaponId[];
  /** The colony that flies as a weapon, and one whose DNA the swarm starts with. */
  readonly ally?: Dna;
  readonly foe?: Dna;
}

export const USUAL_CHOICES: RunChoices = {
  mode: 'lane',
  ship: 'manta',
  difficulty: USUAL_DIFFICULTY,
  weapons: WEAPON_IDS,
};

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
  rerolls = REROLLS;
  banishes = BANISHES;
  /** The weapons and passives that are no longer offered. */
  banished: readonly string[] = [];
  /** Whether it is going on after its win. */
  endless = false;

  /** Fodder enemies to one body. */
  readonly heads: number;
  readonly random: Random;
  readonly orders: Orders;
  readonly senses: Senses;
  readonly director: Director;
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly build: Build;
  readonly nemesis: Nemesis;
  readonly rocks: readonly Rock[];
  readonly player = new Player();
  readonly gun = new Gun();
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
    readonly choices: RunChoices = USUAL_CHOICES,
  ) {
    this.heads = swarm.size / BASE_SWARM;
    this.random = new Random(seed);
    this.orders = new Orders(swarm.size);
    this.senses = new Senses(this.heads);
    this.director = new Director(seed);
    this.mode = MODES[choices.mode];
    this.difficulty = DIFFICULTIES[choices.difficulty];
    this.build = new Build(choices.ship);
    this.nemesis = new Nemesis(seed, this.difficulty.geneBudget, choices.foe);
    this.rocks = this.mode.surrounded ? scatterRocks(seed) : [];
    this.player.x = this.mode.startX;
    this.player.health = this.build.maxHealth;
  }

  get seconds(): number {
    return this.clock / TICK_RATE;
  }
}
