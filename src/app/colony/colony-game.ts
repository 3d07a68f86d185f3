// Colony as the interface sees it: which room the player is in, the fight if there is one, and the ways between them.
import { arenaOf, seedOf } from '../../colony/gauntlet.ts';
import { type Contender, PLAYER_ID, rateMatch, ratingOf } from '../../colony/ladder.ts';
import type { MatchResult, Team } from '../../colony/match.ts';
import type { MusicScene } from '../../data/audio.ts';
import { COLONY_CAPS } from '../../data/colony.ts';
import { MATCH } from '../../data/colony-play.ts';
import { AUTO_BATTLE, BATTLE_SIZES, DISH_SIZES, SETTLING_TICKS } from '../../data/colony-screens.ts';
import { CHECKPOINT_INTERVAL_MS, HUD_INTERVAL_MS } from '../../data/platform.ts';
import { TICK_RATE } from '../../data/world.ts';
import type { Dna } from '../../genome/dna.ts';
import { Random } from '../../util/random.ts';
import type { App } from '../app.ts';
import { AdvisorConnection } from './advisor-connection.ts';
import { Campaign } from './campaign.ts';
import { DishStage } from './dish-stage.ts';
import { Lab } from './lab.ts';
import { takeLinkedColony } from './link.ts';
import { MatchSession } from './match-session.ts';
import { Preview, type PreviewPlan } from './preview.ts';
import { ladderSection, type MatchState, matchSection } from './progress.ts';
import { SearchRunner } from './search-runner.ts';

export type Room = 'lab' | 'arena' | 'gauntlet' | 'ecosystem';

const KICK_OFF: Pick<MatchState, 'spentTicks' | 'shares' | 'survival'> = {
  spentTicks: 0,
  shares: [],
  survival: [1, 1],
};

export class ColonyGame {
  readonly stage: DishStage;
  readonly lab: Lab;
  readonly campaign: Campaign;
  room: Room = 'lab';
  session: MatchSession | undefined;
  /** What the last match did to the first side's rating. Absent until that match has been settled. */
  ratingChange: number | undefined;
  /** True while the player is in the Lab between two rounds of the Gauntlet. */
  adapting = false;
  private preview: Preview | undefined;
  private readonly random: Random;
  /** The size that the address asks for, until the player picks one. */
  private linkedSize: number | undefined;
  private moving: boolean | undefined;
  private sinceHudMs = 0;
  private sinceKeptMs = 0;

  constructor(readonly app: App) {
    const { store, url } = app;
    this.random = new Random(url.seed ?? crypto.getRandomValues(new Uint32Array(1))[0]);
    this.linkedSize = typeof url.swarm === 'number' ? url.swarm - (url.swarm % 2) : undefined;
    this.stage = new DishStage(app, (elapsedMs) => this.played(elapsedMs));
    this.lab = new Lab(app, new SearchRunner(app, this.stage), this.random);
    this.campaign = new Campaign(
      store,
      new SearchRunner(app, this.stage),
      new AdvisorConnection(store),
      this.newSeed(),
    );
    app.subscribe(() => this.follow());
    addEventListener('pagehide', () => this.saveMatch());
  }

  /** A match's screens are named as a run's are. */
  get screen(): Room | 'playing' | 'paused' | 'ended' | 'evolving' {
    const { session, room } = this;
    if (session) return session.result ? 'ended' : session.paused ? 'paused' : 'playing';
    return room === 'gauntlet' && this.campaign.runner.progress ? 'evolving' : room;
  }

  get music(): MusicScene {
    const { session, room } = this;
    if (session?.result)
      return session.result.winner === 1 && !session.isPerson(1) && session.isPerson(0) ? 'defeat' : 'victory';
    if (session) return session.paused ? 'paused' : session.state.arena;
    if (room === 'arena') return this.lab.choices.arena;
    return room === 'gauntlet' || this.lab.runner.progress ? 'evolution' : 'lab';
  }

  /** The colonies in the dish, outside a match. */
  get previewed(): readonly Dna[] {
    return this.planPreview().colonies;
  }

  get maxParticles(): number {
    return this.app.display.backend?.gpu ? COLONY_CAPS.gpuParticles : COLONY_CAPS.cpuParticles;
  }

  get battleSize(): number {
    const affordable = (this.app.display.backend?.autoSwarm ?? 0) / AUTO_BATTLE.swarmPerParticle;
    const auto = Math.max(
      MATCH.particles,
      ...BATTLE_SIZES.filter((size) => size <= Math.min(affordable, AUTO_BATTLE.most)),
    );
    return Math.min(this.linkedSize ?? this.lab.choices.size ?? auto, this.maxParticles);
  }

  chooseSize(size: number): void {
    this.linkedSize = undefined;
    this.lab.choose({ size });
  }

  /** Opens on the colony that a link brought, or else on a fight that was left unfinished. */
  arrive(): void {
    const { notices, store } = this.app;
    const linked = takeLinkedColony();
    const { unfinished } = store.read(matchSection);
    if (linked?.ok) {
      this.lab.choose({ foe: linked.dna, opponent: 'friend' });
      this.room = 'arena';
    } else if (linked) notices.post('link', `The link’s colony did not load. ${linked.problem}`);
    else if (unfinished) {
      this.fight(unfinished).paused = true;
      this.room = unfinished.opponent === 'rival' ? 'gauntlet' : 'arena';
    }
    if (this.room === 'gauntlet') this.campaign.study();
    this.app.changed();
  }

  /** Also leaves a fight, which then counts for nothing. */
  enter(room: Room): void {
    if (this.session) this.app.store.update(matchSection, () => ({ unfinished: null }));
    this.session = undefined;
    this.room = room;
    this.adapting = false;
    if (room === 'gauntlet') this.campaign.study();
    this.app.changed();
  }

  /** To the Lab, with the Gauntlet's rival as the sparring partner in the arena of the next round. */
  adapt(): void {
    const { gauntlet } = this.campaign;
    this.room = 'lab';
    this.adapting = true;
    this.lab.choose({ foe: gauntlet.rival, sparring: true, arena: arenaOf(gauntlet) });
  }

  leave(): void {
    this.lab.runner.cancel();
    this.campaign.runner.cancel();
    this.app.showTitle();
  }

  reseed(): void {
    this.preview = undefined;
    this.app.changed();
  }

  newSeed(): number {
    return this.random.below(2 ** 31);
  }

  startMatch(): void {
    const { arena, opponent } = this.lab.choices;
    const colonies = this.lab.lineUp;
    this.fight({ opponent, colonies, arena, count: this.battleSize, seed: this.newSeed(), ...KICK_OFF });
  }

  startRound(): void {
    const { gauntlet } = this.campaign;
    this.campaign.begin();
    this.fight({
      ...{ opponent: 'rival', colonies: [this.lab.choices.dna, gauntlet.rival], arena: arenaOf(gauntlet) },
      ...{ count: MATCH.particles, seed: seedOf(gauntlet), ...KICK_OFF },
    });
  }

  setPaused(paused: boolean): void {
    if (!this.session || this.session.result) return;
    this.session.paused = paused;
    this.saveMatch();
  }

  /** For scripts, through the dev tools: plays only the last seconds of the fight. */
  skipTo(secondsLeft: number): void {
    if (this.session)
      this.fight({ ...this.session.state, spentTicks: MATCH.ticks - secondsLeft * TICK_RATE }).countdownMs = 0;
  }

  contender({ opponent, colonies }: MatchState, team: Team): Contender {
    if (team === 0 && opponent !== 'watch') return { id: PLAYER_ID, name: 'You' };
    if (opponent === 'person') return { id: 'second player', name: 'Second player' };
    return { id: `colony ${colonies[team].name}`, name: colonies[team].name };
  }

  private fight(state: MatchState): MatchSession {
    const session = new MatchSession(this.app, this.stage.viewport, state);
    this.lab.runner.cancel();
    this.session = session;
    this.preview = undefined;
    this.ratingChange = undefined;
    this.stage.present(session);
    this.saveMatch();
    return session;
  }

  private saveMatch(): void {
    const { session } = this;
    this.sinceKeptMs = 0;
    if (!session || session.result) return;
    const unfinished = session.snapshot();
    this.app.store.update(matchSection, () => ({ unfinished }));
  }

  private settle({ state }: MatchSession, result: MatchResult): void {
    const { store, sound } = this.app;
    const contenders = [this.contender(state, 0), this.contender(state, 1)] as const;
    const before = store.read(ladderSection);
    store.update(ladderSection, (ladder) => [...rateMatch(ladder, contenders, result.winner)]);
    this.ratingChange = ratingOf(store.read(ladderSection), contenders[0].id) - ratingOf(before, contenders[0].id);
    store.update(matchSection, () => ({ unfinished: null }));
    sound?.play(this.music === 'defeat' ? 'defeat' : 'victory');
    if (state.opponent !== 'rival') return;
    this.campaign.record(state, result);
    // It starts while the player reads the result.
    this.campaign.study();
  }

  private played(elapsedMs: number): void {
    const { session } = this;
    this.sinceHudMs += elapsedMs;
    this.sinceKeptMs += elapsedMs;
    if (session?.result && this.ratingChange === undefined) this.settle(session, session.result);
    if (this.sinceKeptMs >= CHECKPOINT_INTERVAL_MS) this.saveMatch();
    const showsFigures = session || this.room === 'ecosystem' || (this.stage.dish?.watched ?? -1) >= 0;
    if (!showsFigures || this.sinceHudMs < HUD_INTERVAL_MS) return;
    this.sinceHudMs = 0;
    this.app.changed();
  }

  private planPreview(): PreviewPlan {
    const { room, lab, linkedSize } = this;
    const { dna, foe, sparring, arena, neighbours } = lab.choices;
    const { gauntlet } = this.campaign;
    const plan = { ecology: false, arena, count: linkedSize ?? DISH_SIZES.sparring };
    if (room === 'lab') return { ...plan, colonies: sparring ? [dna, foe] : [dna], stance: lab.stance };
    if (room === 'arena') return { ...plan, colonies: lab.lineUp };
    if (room === 'gauntlet') return { ...plan, colonies: [dna, gauntlet.rival], arena: arenaOf(gauntlet) };
    return { ecology: true, arena, count: linkedSize ?? DISH_SIZES.ecosystem, colonies: [dna, ...neighbours] };
  }

  /** Brings the dish and the frame loop into line with the state, after any change. */
  private follow(): void {
    const { app, session } = this;
    if (app.screen !== 'colony') {
      this.moving = undefined;
      return;
    }
    const plan = session ? undefined : this.planPreview();
    if (plan && !this.preview?.follow(plan)) {
      this.preview = new Preview(plan, this.newSeed());
      this.stage.present(this.preview);
    }
    // Without a GPU, drawing would take the cores that a search needs.
    const searching = this.lab.runner.progress || this.campaign.runner.progress;
    const starved = searching && app.display.backend?.isSoftware && (this.stage.dish?.tick ?? 0) > SETTLING_TICKS;
    const moving = session ? this.screen === 'playing' : !starved;
    if (moving !== this.moving) app.display.setMoving(moving);
    this.moving = moving;
  }
}

let opened: ColonyGame | undefined;

/** One for the life of the page, so that the undo history and the advisor's key outlast a visit to the title. */
export function colonyOf(app: App): ColonyGame {
  opened ??= new ColonyGame(app);
  return opened;
}
