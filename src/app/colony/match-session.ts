// A match as it is played: who commands, its pace and its sounds, and enough of it to go on after a loss or a reload.
import { type Signal, signal } from '@preact/signals';
import { general } from '../../colony/commanders.ts';
import type { OpenField } from '../../colony/field.ts';
import { Match, type MatchResult, type MatchSetup, type Pair, type Team } from '../../colony/match.ts';
import { restoreScore } from '../../colony/restore-score.ts';
import { ENERGY, EVENT, STANCE, type Stance } from '../../data/colony.ts';
import { MATCH } from '../../data/colony-play.ts';
import { COUNTDOWN_MS, HEARD_SHARE, SPEEDS } from '../../data/colony-screens.ts';
import { CHECKPOINT_INTERVAL_MS } from '../../data/platform.ts';
import { REPORT_DELAY, TICK_RATE } from '../../data/world.ts';
import { colourOf } from '../../render/colony-looks.ts';
import type { Picture } from '../../render/picture.ts';
import { paintBeacon, paintSight } from '../../render/scene/colony-arena.ts';
import type { Host } from '../host.ts';
import { Journal } from '../journal.ts';
import type { Activity } from './dish-stage.ts';
import type { Engine } from './engine.ts';
import { MatchControls } from './match-controls.ts';
import { type MatchJournal, rebuildMatch, sourceOf } from './match-journal.ts';
import { PadSeats, type Seat } from './pad-seats.ts';
import { type MatchState, matchSection } from './progress.ts';
import type { Viewport } from './viewport.ts';

const SEATS: Record<MatchState['opponent'], readonly Seat[]> = {
  bot: ['alone'],
  friend: ['alone'],
  rival: ['alone'],
  person: ['first', 'second'],
  // A spectator gives no orders, but still works the view.
  watch: ['alone'],
};

export interface SessionEvents {
  /** The dish was built again, as after a lost device. */
  interrupted(): void;
  /** A person's pad has gone. */
  padLost(): void;
  /** Whether this tab still owns the match. */
  isHeld(): boolean;
  /** It is time to save. */
  checkpoint(): void;
  ended(result: MatchResult): void;
}

/** What the interface shows of a match. */
export interface Readout {
  /** The first side's share of the field, now and over time. */
  readonly share: number;
  readonly shares: readonly number[];
  readonly count: number;
  readonly spentTicks: number;
  readonly secondsLeft: number;
  readonly countdownSeconds: number;
  readonly stances: Pair<Stance>;
  readonly beaconCharges: Pair<number>;
  /** Each side's mean energy, as a share of the most. */
  readonly fullness: Pair<number>;
}

function copyOf(state: MatchState): MatchState {
  return { ...state, shares: [...state.shares], survival: [...state.survival] };
}

export class MatchSession implements Activity {
  readonly isMatch = true;
  /** By team, for those that have a person. */
  readonly controls: readonly MatchControls[];
  readonly state: MatchState;
  readonly readout: Signal<Readout>;
  readonly speed = signal(SPEEDS[0]);
  /** Who has asked for the next tap on the dish to light their beacon. Unasked, it lights the first side's. */
  readonly tapper = signal<Team | undefined>();
  readonly journal: MatchJournal;
  /** Absent while it catches up. */
  match: Match | undefined;
  countdownMs = COUNTDOWN_MS;
  private sinceCheckpointMs = 0;
  private readonly unheard = { clash: 0, convert: 0 };
  private readonly beaconsLit = [false, false];

  constructor(
    private readonly host: Host,
    viewport: Viewport,
    state: MatchState,
    /** Whether it has been played before, and so has a state to go back to. */
    private isBegun: boolean,
    private readonly events: SessionEvents,
  ) {
    const entry = { noun: 'match', section: matchSection.name, id: String(state.id) } as const;
    const padSeats = new PadSeats(navigator);
    this.journal = new Journal(host, { ...entry, isHeld: events.isHeld, keep: events.checkpoint }, state.bookmark);
    this.state = { ...copyOf(state), setAside: undefined };
    this.readout = signal(this.sample());
    this.controls = SEATS[state.opponent].map(
      (seat, team) =>
        new MatchControls(seat, host, padSeats, viewport, {
          toggleStance: (stance) =>
            this.setStance(team as Team, this.stanceOf(team as Team) === stance ? STANCE.hold : stance),
          lightBeacon: (x, y) => this.lightBeacon(team as Team, x, y),
          cycleSpeed: () => this.cycleSpeed(),
          padLost: events.padLost,
        }),
    );
  }

  /** The first side's share of the field. */
  get share(): number {
    const { match, state } = this;
    if (!match || match.census.tick < 0) return state.shares[state.shares.length - 1] ?? 0.5;
    return match.census.population[0] / match.field.count;
  }

  /** What to save. The last sample of the chart may be half a second old, so the present score takes its place. */
  snapshot(): MatchState {
    const state = { ...copyOf(this.state), bookmark: this.journal.bookmark };
    if (state.shares.length > 0) state.shares[state.shares.length - 1] = this.share;
    return state;
  }

  isPerson(team: Team): boolean {
    return this.state.opponent !== 'watch' && team < this.controls.length;
  }

  /** Whether a person has lost to a bot. */
  isDefeat({ winner }: MatchResult): boolean {
    return winner === 1 && this.isPerson(0) && !this.isPerson(1);
  }

  publish(): void {
    this.readout.value = this.sample();
  }

  private stanceOf(team: Team): Stance {
    return (this.match?.sides[team].stance ?? STANCE.hold) as Stance;
  }

  open(engine: Engine, life: AbortSignal): Match | Promise<Match | undefined> {
    if (this.match) this.events.interrupted();
    this.state.shares = this.snapshot().shares;
    this.match = undefined;
    if (this.isBegun) return this.restore(engine, life);
    this.isBegun = true;
    return this.deploy(engine, life);
  }

  private async restore(engine: Engine, life: AbortSignal): Promise<Match | undefined> {
    const match = await this.journal.resume(rebuildMatch(engine, this.commanders), life);
    if (life.aborted) return match;
    if (!match) return this.deploy(engine, life);
    this.journal.follow(sourceOf(match), life);
    return this.adopt(match);
  }

  /** From each side's own ground, with the score and the clock that the match has so far. */
  private deploy(engine: Engine, life: AbortSignal): Match {
    const { colonies, organs, arena, count, seed, spentTicks, survival } = this.state;
    const { share, commanders } = this;
    const open: OpenField = (habitat, records, fieldSeed) => {
      restoreScore(records, share, survival);
      return engine.open(habitat, records, fieldSeed);
    };
    const match = new Match(open, {
      ...{ colonies, organs, arena, seed, commanders, count: Math.min(count, engine.maxParticles) },
      ticks: Math.max(MATCH.ticks - spentTicks, REPORT_DELAY + 1),
    });
    this.journal.start(sourceOf(match), life);
    return this.adopt(match);
  }

  private adopt(match: Match): Match {
    const { count } = match.field;
    if (count < this.state.count) {
      const most = `Without WebGPU a match has at most ${count.toLocaleString('en')} particles`;
      this.host.notices.post('size', `${most}, so it has been thinned.`, 'news');
    }
    this.state.count = count;
    this.match = match;
    return match;
  }

  private get commanders(): MatchSetup['commanders'] {
    return [this.isPerson(0) ? undefined : general, this.isPerson(1) ? undefined : general];
  }

  setStance(team: Team, stance: Stance): void {
    if (!this.isPerson(team)) return;
    this.match?.setStance(team, stance);
    this.publish();
  }

  lightBeacon(team: Team, x: number, y: number): void {
    if (!this.isPerson(team) || !this.match?.lightBeacon(team, x, y)) return;
    if (this.tapper.value === team) this.tapper.value = undefined;
    this.publish();
  }

  awaitTap(team: Team): void {
    if (this.match?.beaconCharge(team) === 1) this.tapper.value = this.tapper.value === team ? undefined : team;
  }

  cycleSpeed(): void {
    this.speed.value = SPEEDS[(SPEEDS.indexOf(this.speed.value) + 1) % SPEEDS.length];
  }

  /** Frames come only while the match is being played. */
  pace(elapsedMs: number): number {
    const { match, controls, state, events } = this;
    if (!match) return 0;
    if (match.result) {
      state.shares.push(this.share);
      this.publish();
      events.ended({ ...match.result, seconds: state.spentTicks / TICK_RATE });
      return 0;
    }
    for (let team = 0; team < controls.length; team++) controls[team].steer(elapsedMs, match.field.habitat);
    this.journal.played(elapsedMs);
    this.sinceCheckpointMs += elapsedMs;
    if (this.sinceCheckpointMs >= CHECKPOINT_INTERVAL_MS) {
      this.sinceCheckpointMs = 0;
      events.checkpoint();
    }
    this.countdownMs -= elapsedMs;
    return this.countdownMs > 0 ? 0 : this.speed.value;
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
    if (!match || match.result) return;
    const { width, height } = match.field.habitat;
    for (let team = 0; team < 2; team++) {
      const colour = colourOf(team, this.host.settings.colourBlind);
      paintBeacon(picture, match.sides[team], colour);
      if (!this.isPerson(team as Team) || match.sides[team].beaconReach > 0) continue;
      const { x, y, sighted, seat } = controls[team];
      const { device } = this.host.input;
      if (sighted || device === 'gamepad' || (seat !== 'alone' && device !== 'touch')) {
        paintSight(picture, x * width, y * height, colour, match.beaconCharge(team as Team) === 1);
      }
    }
  }

  private sample(): Readout {
    const { match, state, share } = this;
    const fullnessOf = (team: Team): number => (match?.census.fullnessOf(team) ?? ENERGY.start) / ENERGY.most;
    return {
      ...{ share, shares: [...state.shares], count: match?.field.count ?? state.count, spentTicks: state.spentTicks },
      secondsLeft: Math.ceil((MATCH.ticks - state.spentTicks) / TICK_RATE),
      countdownSeconds: Math.max(Math.ceil(this.countdownMs / 1000), 0),
      stances: [this.stanceOf(0), this.stanceOf(1)],
      fullness: [fullnessOf(0), fullnessOf(1)],
      beaconCharges: [match?.beaconCharge(0) ?? 1, match?.beaconCharge(1) ?? 1],
    };
  }

  /** Counted in shares of the field, so that a battle sounds alike at every size. */
  private listen({ census, field, sides }: Match): void {
    const { unheard, beaconsLit } = this;
    const { sound } = this.host;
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
