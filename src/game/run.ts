// The whole state of one run. tick() advances it; views only read it.

import { CAPS } from '../data/caps.ts';
import type { CurseId } from '../data/curses.ts';
import { DIFFICULTIES, type Difficulty, USUAL_DIFFICULTY } from '../data/difficulties.ts';
import { MODES, type Mode, type ModeId } from '../data/modes.ts';
import type { MutationId } from '../data/mutations.ts';
import { PLAYER } from '../data/player.ts';
import type { SeaId } from '../data/seas.ts';
import type { ShipId } from '../data/ships.ts';
import { WEAPON_IDS, type WeaponId } from '../data/weapons.ts';
import { BASE_SWARM, TICK_RATE } from '../data/world.ts';
import type { Dna } from '../genome/dna.ts';
import type { Traits } from '../genome/strain.ts';
import { Orders } from '../swarm/orders.ts';
import type { Swarm } from '../swarm/swarm.ts';
import { Pool } from '../util/pool.ts';
import { Random } from '../util/random.ts';
import { Boss } from './boss.ts';
import { Director } from './director.ts';
import { Events } from './events.ts';
import { Giant } from './giants/giant.ts';
import { Retinue } from './giants/retinue.ts';
import { HostileShot, Warning } from './hazards.ts';
import { Highlights } from './highlight.ts';
import { Nemesis } from './nemesis.ts';
import { GemMeter, Pickup } from './pickups.ts';
import { Sea } from './sea.ts';
import { Senses } from './senses.ts';
import { Ship } from './ship.ts';
import { HeavyRoster } from './spawning.ts';
import { Stats } from './stats.ts';
import { Voyage } from './voyage.ts';

/** What the player chose before the run. With the seed, the swarm size and the commands, it decides everything. */
export interface RunChoices {
  readonly mode: ModeId;
  readonly sea: SeaId;
  readonly ship: ShipId;
  /** The ships of any further players. */
  readonly otherShips?: readonly ShipId[];
  /** An index into DIFFICULTIES. */
  readonly difficulty: number;
  /** The weapons that cards may offer. */
  readonly weapons: readonly WeaponId[];
  /** The mutations that they may not. */
  readonly withheld?: readonly MutationId[];
  readonly curses?: readonly CurseId[];
  /** The colony that flies as a weapon, and one whose DNA the swarm starts with. */
  readonly ally?: Dna;
  readonly foe?: Dna;
  /** A strain from an earlier run, which is among the founders and is the first champion. */
  readonly returning?: Traits;
  /** Set to draw lots in place of judging the strains, which shows what selection is worth. */
  readonly unselected?: boolean;
}

export const USUAL_CHOICES: RunChoices = {
  mode: 'lane',
  sea: 'open',
  ship: 'manta',
  difficulty: USUAL_DIFFICULTY,
  weapons: WEAPON_IDS,
};

export type Outcome = 'won' | 'died';

function lineUp(ids: readonly ShipId[], { startX }: Mode): Ship[] {
  if (ids.length > CAPS.ships) throw new RangeError(`A run has at most ${CAPS.ships} ships.`);
  const firstY = PLAYER.startY - (PLAYER.startGap * (ids.length - 1)) / 2;
  return ids.map((id, index) => new Ship(index, id, startX, firstY + PLAYER.startGap * index));
}

export class Run {
  /** Ticks stepped, which is also the number of the swarm's next tick. */
  tick = 0;
  /** Ticks on the clock that waves follow. It differs from `tick` after a jump or a resume. */
  clock = 0;
  outcome: Outcome | undefined;
  /** Whether it is going on after its win. */
  endless = false;

  /** How many fodder enemies have the mass of one whole body, at this swarm size. */
  readonly enemiesPerBody: number;
  readonly random: Random;
  readonly orders: Orders;
  readonly senses: Senses;
  readonly director: Director;
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  /** One for each player, up to CAPS.ships. The fallen keep their places. */
  readonly ships: readonly Ship[];
  readonly nemesis: Nemesis;
  readonly sea: Sea;
  readonly roster = new HeavyRoster();
  readonly boss = new Boss();
  readonly retinue = new Retinue();
  readonly giant = new Giant();
  readonly voyage = new Voyage();
  readonly gemMeter = new GemMeter();
  readonly stats = new Stats();
  readonly highlights = new Highlights();
  readonly events = new Events();
  readonly pickups = new Pool(CAPS.pickups, () => new Pickup());
  readonly hostileShots = new Pool(CAPS.hostileShots, () => new HostileShot());
  readonly warnings = new Pool(CAPS.warnings, () => new Warning());
  /** Switches for the dev menu and for benchmark scenes. */
  readonly cheats = { god: false, frozenLevel: false, noWaves: false, keepAlive: 0, used: false };

  constructor(
    readonly swarm: Swarm,
    readonly seed: number,
    readonly choices: RunChoices = USUAL_CHOICES,
  ) {
    this.enemiesPerBody = swarm.size / BASE_SWARM;
    this.random = new Random(seed);
    this.senses = new Senses(this.enemiesPerBody);
    this.director = new Director(seed);
    this.mode = MODES[choices.mode];
    this.difficulty = DIFFICULTIES[choices.difficulty];
    this.ships = lineUp([choices.ship, ...(choices.otherShips ?? [])], this.mode);
    this.orders = new Orders(swarm.size, this.ships.length);
    this.nemesis = new Nemesis(seed, this.difficulty.traits, choices);
    this.sea = new Sea(choices.sea, this.mode, seed);
  }

  /** Whether any ship has cards on offer, so that the world stands still. */
  get choosing(): boolean {
    for (const ship of this.ships) if (ship.offer) return true;
    return false;
  }

  get seconds(): number {
    return this.clock / TICK_RATE;
  }
}
