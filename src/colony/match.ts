// Two colonies in an arena, each under a commander, until one is routed or the clock runs out.
import { BEACON, STANCE, type Stance } from '../data/colony.ts';
import { MATCH } from '../data/colony-play.ts';
import { TICK_RATE } from '../data/world.ts';
import type { Dna } from '../genome/dna.ts';
import { isKnockout } from '../rules/colony-contest.ts';
import { nearest } from '../rules/math.ts';
import { fromPlainData, toPlainData } from '../util/plain-data.ts';
import { flatOut } from '../util/report-ring.ts';
import { Dish, type DishSetup } from './dish.ts';
import type { Field, OpenField } from './field.ts';
import { emptyLedger, enter } from './ledger.ts';
import type { MatchSnapshot } from './match-snapshot.ts';
import { bodyWith } from './tables.ts';

export type Team = 0 | 1;
export type Pair<T> = readonly [T, T];
const TEAMS: Pair<Team> = [0, 1];

/** Gives a team's orders before each tick, through `setStance` and `lightBeacon`. */
export type Commander = (match: Match, team: Team) => void;

export interface MatchSetup extends DishSetup {
  readonly colonies: Pair<Dna>;
  /** Nothing for a team that a person commands. */
  readonly commanders?: Pair<Commander | undefined>;
  /** The time limit: MATCH.ticks unless given. At Infinity it is an exhibition, which not even a knockout ends. */
  readonly ticks?: number;
}

export interface MatchResult {
  /** Null for a draw. */
  readonly winner: Team | null;
  readonly ending: 'knockout' | 'time';
  readonly seconds: number;
  readonly population: Pair<number>;
  /** The share of each team's original particles that were never converted. */
  readonly survival: Pair<number>;
}

function leaderOf(first: number, second: number): Team | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}

/** A stance taken or a beacon lit before a tick. A place is in shares of the dish, so it also suits a thinned one. */
export type Order = { readonly tick: number; readonly team: Team } & (
  | { readonly stance: Stance }
  | { readonly across: number; readonly down: number }
);

/** The orders of a stretch of a match. It is small, survives JSON, and follows any snapshot taken in that stretch. */
export interface OrderLog {
  readonly from: number;
  readonly until: number;
  readonly orders: readonly Order[];
}

export class Match<Kind extends Field = Field> extends Dish<Kind> {
  declare readonly setup: MatchSetup;
  result: MatchResult | undefined;
  readonly ledger = emptyLedger();
  /** By team, as they were in the last tick. Bots go by these, so that neither has the last word. */
  readonly stancesSeen: number[] = TEAMS.map(() => STANCE.hold);
  private readonly cooldowns = TEAMS.map((team) => bodyWith(this.setup.organs?.[team]).beaconCooldownTicks);
  private readonly beaconLit = this.cooldowns.map((ticks) => -ticks);
  private readonly log = { from: this.tick, orders: [] as Order[] };

  constructor(open: OpenField<Kind>, setup: MatchSetup, from?: MatchSnapshot) {
    if (setup.count % 2 !== 0) throw new RangeError(`${setup.count} particles cannot be split evenly.`);
    super(open, setup, {}, from);
    if (from) Object.assign(this, fromPlainData(from.state, this));
  }

  /** Goes on from a snapshot of any back end, to the very state that the match would have reached. */
  static resume<Kind extends Field>(
    open: OpenField<Kind>,
    snapshot: MatchSnapshot,
    commanders?: MatchSetup['commanders'],
  ): Match<Kind> {
    return new Match(open, { ...snapshot.setup, commanders }, snapshot);
  }

  override get isOver(): boolean {
    return this.result !== undefined;
  }

  get secondsLeft(): number {
    return (this.lastTick - this.tick) / TICK_RATE;
  }

  setStance(team: Team, stance: Stance): void {
    if (this.isOver || this.orders[team].stance === stance) return;
    this.orders[team].stance = stance;
    this.log.orders.push({ tick: this.tick, team, stance });
  }

  /** From 0 when the beacon has just been lit, to 1 when it can be lit again. */
  beaconCharge(team: Team): number {
    return Math.min((this.tick - this.beaconLit[team]) / this.cooldowns[team], 1);
  }

  /** Calls the team's particles to a point and steadies them. Says whether it was ready. */
  lightBeacon(team: Team, x: number, y: number): boolean {
    if (this.isOver || this.beaconCharge(team) < 1 || Number.isNaN(x + y)) return false;
    const { width, height } = this.field.habitat;
    const side = this.orders[team];
    side.beaconX = nearest(x, 0, width);
    side.beaconY = nearest(y, 0, height);
    side.beaconReach = BEACON.reach * height;
    this.beaconLit[team] = this.tick;
    this.log.orders.push({ tick: this.tick, team, across: side.beaconX / width, down: side.beaconY / height });
    return true;
  }

  /** The match as it is at the call. Ticks may go on meanwhile. Never awaited inside a frame. */
  async snapshot(): Promise<MatchSnapshot> {
    // Whatever is not named here is state, so a field that is added later is saved too.
    const { field, census, colonies, watched, log, setup: whole, ...state } = this;
    const { commanders, ...setup } = whole;
    const data = toPlainData({ setup, state }) as Pick<MatchSnapshot, 'setup' | 'state'>;
    return { ...data, ...(await this.snapshotField()) };
  }

  /** The orders from a tick until now, or from when this match was resumed if that is later. */
  ordersSince(tick: number): OrderLog {
    const from = Math.max(tick, this.log.from);
    // A match ends in a step that runs no tick.
    const until = this.tick + Number(this.isOver);
    return { from, until, orders: this.log.orders.filter((order) => order.tick >= from) };
  }

  /** Plays on to the end of a log. An order that the snapshot or a commander has already given changes nothing. */
  async catchUp({ from, until, orders }: OrderLog, afterTick?: () => void, pacer = flatOut): Promise<void> {
    if (from > this.tick) throw new RangeError(`The orders start at tick ${from}, and the match is at ${this.tick}.`);
    const { width, height } = this.field.habitat;
    const waiting = orders.filter(({ tick }) => tick >= this.tick);
    await pacer(this.field.censuses, () => {
      while (waiting[0]?.tick === this.tick) {
        const [order] = waiting.splice(0, 1);
        if ('stance' in order) this.setStance(order.team, order.stance);
        else this.lightBeacon(order.team, order.across * width, order.down * height);
      }
      const hasRun = this.tick < until && this.step();
      if (hasRun) afterTick?.();
      return hasRun;
    });
  }

  protected govern(): void {
    const { population } = this.census;
    if (this.lastTick < Infinity) enter(this.ledger, this.census, this.stancesSeen, this.tick);
    const knockout = this.lastTick < Infinity && isKnockout(population[0], population[1], this.tick);
    if (knockout || this.tick >= this.lastTick) {
      this.end(knockout ? 'knockout' : 'time');
      return;
    }
    for (const team of TEAMS) {
      if (this.tick - this.beaconLit[team] >= BEACON.ticks) this.orders[team].beaconReach = 0;
      this.setup.commanders?.[team]?.(this, team);
    }
    for (const team of TEAMS) this.stancesSeen[team] = this.orders[team].stance;
  }

  private get lastTick(): number {
    return this.setup.ticks ?? MATCH.ticks;
  }

  private end(ending: MatchResult['ending']): void {
    const { population, loyal, tick } = this.census;
    const survival = (team: Team): number => (tick < 0 ? 1 : loyal[team] / (this.field.count / 2));
    for (const team of TEAMS) this.orders[team].stance = STANCE.hold;
    this.result = {
      winner: leaderOf(population[0], population[1]),
      ending,
      seconds: this.tick / TICK_RATE,
      population: [population[0], population[1]],
      survival: [survival(0), survival(1)],
    };
  }
}
