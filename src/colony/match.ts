// Two colonies in an arena, each under a commander, until one is routed or the clock runs out.
import { BEACON, STANCE, type Stance } from '../data/colony.ts';
import { MATCH } from '../data/colony-play.ts';
import { TICK_RATE } from '../data/world.ts';
import type { Dna } from '../genome/dna.ts';
import { isKnockout } from '../rules/colony-contest.ts';
import type { Side } from '../rules/colony-records.ts';
import { clamp } from '../rules/math.ts';
import { Dish, type DishSetup } from './dish.ts';
import type { Field, OpenField } from './field.ts';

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

export class Match<Kind extends Field = Field> extends Dish<Kind> {
  result: MatchResult | undefined;
  /** By team: its stance, and its beacon's place and reach. For views. */
  readonly sides: readonly Readonly<Side>[] = this.orders.sides;
  private readonly commanders: MatchSetup['commanders'];
  private readonly lastTick: number;
  private readonly beaconLit = TEAMS.map(() => -BEACON.cooldownTicks);

  constructor(open: OpenField<Kind>, setup: MatchSetup) {
    if (setup.count % 2 !== 0) throw new RangeError(`${setup.count} particles cannot be split evenly.`);
    super(open, setup);
    this.commanders = setup.commanders;
    this.lastTick = setup.ticks ?? MATCH.ticks;
  }

  override get isOver(): boolean {
    return this.result !== undefined;
  }

  get secondsLeft(): number {
    return (this.lastTick - this.tick) / TICK_RATE;
  }

  setStance(team: Team, stance: Stance): void {
    this.orders.sides[team].stance = stance;
  }

  /** From 0 when the beacon has just been lit, to 1 when it can be lit again. */
  beaconCharge(team: Team): number {
    return Math.min((this.tick - this.beaconLit[team]) / BEACON.cooldownTicks, 1);
  }

  /** Calls the team's particles to a point and steadies them. Says whether it was ready. */
  lightBeacon(team: Team, x: number, y: number): boolean {
    if (this.isOver || this.beaconCharge(team) < 1 || Number.isNaN(x + y)) return false;
    const { width, height } = this.field.habitat;
    const side = this.orders.sides[team];
    side.beaconX = clamp(x, 0, width);
    side.beaconY = clamp(y, 0, height);
    side.beaconReach = BEACON.reach * height;
    this.beaconLit[team] = this.tick;
    return true;
  }

  protected govern(): void {
    const { population } = this.census;
    const knockout = this.lastTick < Infinity && isKnockout(population[0], population[1], this.tick);
    if (knockout || this.tick >= this.lastTick) {
      this.end(knockout ? 'knockout' : 'time');
      return;
    }
    for (const team of TEAMS) {
      if (this.tick - this.beaconLit[team] >= BEACON.ticks) this.orders.sides[team].beaconReach = 0;
      this.commanders?.[team]?.(this, team);
    }
  }

  private end(ending: MatchResult['ending']): void {
    const { population, loyal, tick } = this.census;
    const survival = (team: Team): number => (tick < 0 ? 1 : loyal[team] / (this.field.count / 2));
    for (const team of TEAMS) this.setStance(team, STANCE.hold);
    this.result = {
      winner: leaderOf(population[0], population[1]),
      ending,
      seconds: this.tick / TICK_RATE,
      population: [population[0], population[1]],
      survival: [survival(0), survival(1)],
    };
  }
}
