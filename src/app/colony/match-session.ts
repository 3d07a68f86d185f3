// A match as it is played: who commands, its pace and its sounds, and enough of it to go on after a loss or a reload.
import { general } from '../../colony/commanders.ts';
import type { OpenField } from '../../colony/field.ts';
import { Match, type MatchResult, type Team } from '../../colony/match.ts';
import { restoreScore } from '../../colony/restore-score.ts';
import { STANCE, type Stance } from '../../data/colony.ts';
import { MATCH } from '../../data/colony-play.ts';
import { COUNTDOWN_MS, HEARD_SHARE, SPEEDS } from '../../data/colony-screens.ts';
import { TICK_RATE } from '../../data/world.ts';
import { colourOf } from '../../render/colony-looks.ts';
import type { Picture } from '../../render/picture.ts';
import { paintBeacon, paintSight } from '../../render/scene/colony-arena.ts';
import { EVENT } from '../../rules/colony-records.ts';
import type { App } from '../app.ts';
import type { Activity } from './dish-stage.ts';
import type { Engine } from './engine.ts';
import { MatchControls, type Seat } from './match-controls.ts';
import type { MatchState } from './progress.ts';
import type { Viewport } from './viewport.ts';

const SEATS: Record<MatchState['opponent'], readonly Seat[]> = {
  bot: ['alone'],
  friend: ['alone'],
  rival: ['alone'],
  person: ['first', 'second'],
  // A spectator gives no orders, but still works the view.
  watch: ['alone'],
};

function copyOf(state: MatchState): MatchState {
  return { ...state, shares: [...state.shares], survival: [...state.survival] };
}

export class MatchSession implements Activity {
  readonly isMatch = true;
  /** By team, for those that have a person. */
  readonly controls: readonly MatchControls[];
  readonly state: MatchState;
  match: Match | undefined;
  result: MatchResult | undefined;
  paused = false;
  speed = SPEEDS[0];
  countdownMs = COUNTDOWN_MS;
  /** Who has asked for the next tap on the dish to light their beacon. Unasked, it lights the first side's. */
  tapper: Team | undefined;
  private readonly unheard = { clash: 0, convert: 0 };
  private readonly beaconsLit = [false, false];

  constructor(
    private readonly app: App,
    viewport: Viewport,
    state: MatchState,
  ) {
    this.state = copyOf(state);
    this.controls = SEATS[state.opponent].map(
      (seat, team) =>
        new MatchControls(seat, app.settings.bindings, viewport, {
          toggleStance: (stance) =>
            this.setStance(team as Team, this.stanceOf(team as Team) === stance ? STANCE.hold : stance),
          lightBeacon: (x, y) => this.lightBeacon(team as Team, x, y),
          cycleSpeed: () => this.cycleSpeed(),
        }),
    );
  }

  /** The first side's share of the field. */
  get share(): number {
    const { match, state } = this;
    if (!match || match.census.tick < 0) return state.shares[state.shares.length - 1] ?? 0.5;
    return match.census.population[0] / match.field.count;
  }

  get secondsLeft(): number {
    return (MATCH.ticks - this.state.spentTicks) / TICK_RATE;
  }

  /** What to save. The last sample of the chart may be half a second old, so the present score takes its place. */
  snapshot(): MatchState {
    const state = copyOf(this.state);
    if (state.shares.length > 0) state.shares[state.shares.length - 1] = this.share;
    return state;
  }

  isPerson(team: Team): boolean {
    return this.state.opponent !== 'watch' && team < this.controls.length;
  }

  stanceOf(team: Team): Stance {
    return (this.match?.sides[team].stance ?? STANCE.hold) as Stance;
  }

  /** The particles' places go with a lost device, so a match goes on from its nests with the same score and clock. */
  open(engine: Engine): Match {
    const { colonies, arena, count, seed, spentTicks, survival } = this.state;
    const { share } = this;
    const open: OpenField = (habitat, records, fieldSeed) => {
      restoreScore(records, share, survival);
      return engine.open(habitat, records, fieldSeed);
    };
    this.paused ||= this.match !== undefined;
    this.match = new Match(open, {
      ...{ colonies, arena, seed, count: Math.min(count, engine.maxParticles) },
      ...{ delay: engine.delay, ticks: Math.max(MATCH.ticks - spentTicks, engine.delay + 1) },
      commanders: [this.isPerson(0) ? undefined : general, this.isPerson(1) ? undefined : general],
    });
    return this.match;
  }

  setStance(team: Team, stance: Stance): void {
    if (!this.isPerson(team) || this.result) return;
    this.match?.setStance(team, stance);
    this.app.changed();
  }

  lightBeacon(team: Team, x: number, y: number): void {
    if (!this.isPerson(team) || !this.match?.lightBeacon(team, x, y)) return;
    if (this.tapper === team) this.tapper = undefined;
    this.app.changed();
  }

  awaitTap(team: Team): void {
    if (this.match?.beaconCharge(team) === 1) this.tapper = this.tapper === team ? undefined : team;
    this.app.changed();
  }

  cycleSpeed(): void {
    this.setSpeed(SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length]);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.app.changed();
  }

  pace(elapsedMs: number): number {
    const { match, controls, state } = this;
    if (!match || this.paused || this.result) return 0;
    if (match.result) {
      state.shares.push(this.share);
      this.result = { ...match.result, seconds: state.spentTicks / TICK_RATE };
      return 0;
    }
    for (let team = 0; team < controls.length; team++) controls[team].steer(elapsedMs, match.field.habitat);
    this.countdownMs -= elapsedMs;
    return this.countdownMs > 0 ? 0 : this.speed;
  }

  afterStep(): void {
    const { state, match } = this;
    if (!match) return;
    if (state.spentTicks % MATCH.chartEveryTicks === 0) state.shares.push(this.share);
    state.spentTicks = Math.min(state.spentTicks + 1, MATCH.ticks);
    for (let team = 0; team < 2 && match.census.tick >= 0; team++) {
      state.survival[team] = (2 * match.census.loyal[team]) / match.field.count;
    }
    this.listen(match);
  }

  paintOver(picture: Picture): void {
    const { match, controls } = this;
    if (!match || this.result) return;
    const { width, height } = match.field.habitat;
    for (let team = 0; team < 2; team++) {
      const colour = colourOf(team, this.app.settings.colourBlind);
      paintBeacon(picture, match.sides[team], colour);
      if (!this.isPerson(team as Team) || match.sides[team].beaconReach > 0) continue;
      const { x, y, sighted, seat } = controls[team];
      const { device } = this.app.input;
      if (sighted || device === 'gamepad' || (seat !== 'alone' && device !== 'touch')) {
        paintSight(picture, x * width, y * height, colour, match.beaconCharge(team as Team) === 1);
      }
    }
  }

  /** Counted in shares of the field, so that a battle sounds alike at every size. */
  private listen({ census, field, sides }: Match): void {
    const { unheard, beaconsLit } = this;
    const { sound } = this.app;
    unheard.clash += census.clashes / field.count / HEARD_SHARE.clash;
    unheard.convert += census.events[EVENT.converted] / field.count / HEARD_SHARE.convert;
    if (unheard.clash >= 1) sound?.play('clash', Math.random() - 0.5);
    // Each side's gains come from its end of the score bar.
    if (unheard.convert >= 1) sound?.play('convert', census.gained[0] > census.gained[1] ? -0.5 : 0.5);
    unheard.clash %= 1;
    unheard.convert %= 1;
    for (let team = 0; team < 2; team++) {
      const lit = sides[team].beaconReach > 0;
      if (lit && !beaconsLit[team]) sound?.play('beacon', team - 0.5);
      beaconsLit[team] = lit;
    }
    sound?.setDanger(Math.abs(this.share - 0.5) / (MATCH.knockoutShare - 0.5));
  }
}
