// Colony as the interface sees it: which screen is up, and the ways from one to another.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { arenaOf, organsOf, rivalOf, seedOf } from '../../colony/gauntlet.ts';
import type { MatchResult } from '../../colony/match.ts';
import type { MusicScene } from '../../data/audio.ts';
import { MATCH } from '../../data/colony-play.ts';
import { DISH_SIZES, SETTLING_TICKS } from '../../data/colony-screens.ts';
import { TICK_RATE } from '../../data/world.ts';
import { type Dna, sameColony, sameGenome } from '../../genome/dna.ts';
import { changeTabState, tabState } from '../../platform/tab-history.ts';
import { Random } from '../../util/random.ts';
import type { Host } from '../host.ts';
import { clearOrphans } from '../journal.ts';
import { randomWord } from '../planner.ts';
import { AdvisorConnection } from './advisor-connection.ts';
import { BattleSize } from './battle-size.ts';
import { Campaign } from './campaign.ts';
import { DishStage } from './dish-stage.ts';
import { Lab } from './lab.ts';
import { keepRecent, librarySection } from './library.ts';
import { takeLinkedColony } from './link.ts';
import { MatchSession } from './match-session.ts';
import { Preview, type PreviewPlan } from './preview.ts';
import { labSection, ladderSection, type MatchState, matchSection } from './progress.ts';
import { Puzzles } from './puzzles.ts';
import { type Rating, rate } from './ratings.ts';
import { rewardWin } from './rewards.ts';
import { type SearchContext, SearchRunner } from './search-runner.ts';
import { Training } from './training.ts';
import { UnfinishedMatches } from './unfinished-matches.ts';

const ROOMS = ['puzzles', 'lab', 'arena', 'gauntlet', 'ecosystem'] as const;

export type Room = (typeof ROOMS)[number];

export interface RoomView {
  readonly screen: 'room';
  readonly room: Room;
  /** The player has come to the Lab from the Gauntlet, and will go back there. */
  readonly adapting: boolean;
}

export interface EndedView {
  readonly screen: 'ended';
  readonly session: MatchSession;
  readonly result: MatchResult;
  /** Absent if the match did not count, because another tab had finished it or moved the Gauntlet on. */
  readonly rating?: Rating;
}

export type View = RoomView | { readonly screen: 'playing' | 'paused'; readonly session: MatchSession } | EndedView;

type MatchPlan = Omit<MatchState, 'spentTicks' | 'shares' | 'survival'>;

const roomOf = ({ opponent }: MatchState): Room => (opponent === 'rival' ? 'gauntlet' : 'arena');

export class ColonyGame {
  readonly stage: DishStage;
  readonly lab: Lab;
  readonly battleSize: BattleSize;
  readonly training: Training;
  readonly campaign: Campaign;
  readonly puzzles: Puzzles;
  readonly unfinished: UnfinishedMatches;
  private readonly shown = signal<View>({ screen: 'room', room: 'lab', adapting: false });
  private readonly random: Random;
  private preview: Preview | undefined;

  constructor(readonly host: Host) {
    const { store, url, notices, display } = host;
    this.random = new Random(url.seed ?? randomWord());
    const searching: SearchContext = {
      notices,
      resting: computed(() => host.screen === 'playing' || this.view.screen === 'playing'),
      gpuReferee: () => (display.backend?.isSoftware ? undefined : this.stage.engine?.compileReferee?.()),
    };
    this.stage = new DishStage(host);
    this.lab = new Lab(store, this.random);
    this.puzzles = new Puzzles(host);
    this.battleSize = new BattleSize(host, this.lab);
    this.training = new Training(store, this.lab, new SearchRunner(searching));
    this.unfinished = new UnfinishedMatches(store, notices);
    clearOrphans(store, matchSection);
    const advisor = new AdvisorConnection(store);
    this.campaign = new Campaign(store, this.unfinished, new SearchRunner(searching), advisor, this.newSeed());
    if (this.isNewcomer) this.shown.value = { screen: 'room', room: 'puzzles', adapting: false };
    effect(() => this.followWithDish());
  }

  get view(): View {
    return this.shown.value;
  }

  get session(): MatchSession | undefined {
    const { view } = this;
    return view.screen === 'room' ? undefined : view.session;
  }

  /** For `teem.status()`. A match's screens are named as a run's are. */
  get screen(): Room | 'playing' | 'paused' | 'ended' | 'evolving' {
    const { view } = this;
    if (view.screen !== 'room') return view.screen;
    return view.room === 'gauntlet' && this.campaign.runner.progress ? 'evolving' : view.room;
  }

  get music(): MusicScene {
    const { view } = this;
    if (view.screen === 'ended') return view.session.isDefeat(view.result) ? 'defeat' : 'victory';
    if (view.screen !== 'room') return view.screen === 'paused' ? 'paused' : view.session.state.arena;
    if (view.room === 'arena') return this.lab.choices.arena;
    return view.room === 'gauntlet' || this.training.runner.progress ? 'evolution' : 'lab';
  }

  /** The unfinished matches, latest first. A round against a rival that was left waits until that one is back. */
  get continuable(): MatchState[] {
    return this.unfinished.all.filter((match) => this.isDue(match));
  }

  /** The Gauntlet's round that is waiting. One that the player left makes way once they have changed their genes. */
  get pausedRound(): MatchState | undefined {
    const round = this.campaign.pausedRound;
    return round?.setAside && !sameGenome(round.colonies[0], this.lab.choices.dna) ? undefined : round;
  }

  /** The foe before stays on offer if nothing else holds it, as nothing holds a friend's colony. */
  chooseFoe(foe: Dna): void {
    const before = this.lab.choices.foe;
    if (sameColony(before, foe)) return;
    const { rival, history } = this.campaign.gauntlet;
    const isRival = [rival, ...history.map((round) => round.rival)].some((other) => sameGenome(other, before));
    if (!isRival) keepRecent(this.host.store, before, 'opponent');
    this.lab.choose({ foe });
  }

  /**
   * Opens on the colony that a link brought; else, after a reload, where this tab was; else on the match that was
   * played last. A search that a reload cut short starts again.
   */
  arrive(): void {
    const { view, continuable } = this;
    const linked = takeLinkedColony();
    const place = tabState().colony;
    const match = place
      ? continuable.find(({ id }) => id === place.match)
      : continuable.find(({ setAside }) => !setAside);
    if (linked?.ok) {
      this.chooseFoe(linked.dna);
      this.lab.choose({ opponent: 'friend' });
      this.enter('arena');
    } else if (match) this.continue(match);
    else this.enter(ROOMS.find((room) => room === place?.room) ?? (view.screen === 'room' ? view.room : 'lab'));
    if (linked && !linked.ok) this.host.notices.post('link', `The link’s colony did not load. ${linked.problem}`);
    this.training.resume();
  }

  enter(room: Room, adapting = false): void {
    this.shown.value = { screen: 'room', room, adapting };
    changeTabState({ colony: { room } });
    if (room === 'gauntlet') this.campaign.study();
  }

  /** To the Lab, with the Gauntlet's rival as the sparring partner in the arena of the next round. */
  adapt(): void {
    const { gauntlet } = this.campaign;
    batch(() => {
      this.chooseFoe(rivalOf(gauntlet));
      this.lab.choose({ sparring: true, arena: arenaOf(gauntlet) });
      this.enter('lab', true);
    });
  }

  /** To the title. A match that is open stays among the unfinished ones. */
  leave(): void {
    batch(() => {
      this.putMatchAway();
      this.host.showTitle();
    });
    changeTabState({ colony: undefined });
  }

  /** Starts the dish beside the menus afresh. */
  reseed(): void {
    const { view } = this;
    if (view.screen !== 'room' || view.room === 'puzzles') return;
    this.preview = new Preview(this.planPreview(view.room), this.newSeed());
    this.stage.present(this.preview);
  }

  newSeed(): number {
    return this.random.below(2 ** 31);
  }

  planPreview(room: Exclude<Room, 'puzzles'>): PreviewPlan {
    const { lab, view } = this;
    const { dna, foe, sparring, arena, neighbours } = lab.choices;
    const { gauntlet } = this.campaign;
    const linkedSize = this.battleSize.linked.value;
    const plan = { ecology: false, arena, count: linkedSize ?? DISH_SIZES.sparring };
    const organs = room === 'gauntlet' || (view.screen === 'room' && view.adapting) ? organsOf(gauntlet) : undefined;
    if (room === 'lab') return { ...plan, colonies: sparring ? [dna, foe] : [dna], organs, stance: lab.stance.value };
    if (room === 'arena') return { ...plan, colonies: lab.lineUp };
    if (room === 'gauntlet') return { ...plan, colonies: [dna, rivalOf(gauntlet)], organs, arena: arenaOf(gauntlet) };
    return { ecology: true, arena, count: linkedSize ?? DISH_SIZES.ecosystem, colonies: [dna, ...neighbours] };
  }

  startMatch(): void {
    const { arena, opponent } = this.lab.choices;
    const colonies = this.lab.lineUp;
    this.start({ id: randomWord(), opponent, colonies, arena, count: this.battleSize.current, seed: this.newSeed() });
  }

  startRound(): void {
    const { gauntlet } = this.campaign;
    this.campaign.begin();
    this.start({
      ...{ opponent: 'rival', colonies: [this.lab.choices.dna, rivalOf(gauntlet)], arena: arenaOf(gauntlet) },
      organs: organsOf(gauntlet),
      // A round is the same match in whichever tab it is begun.
      ...{ id: seedOf(gauntlet), count: MATCH.particles, seed: seedOf(gauntlet) },
    });
  }

  continue(match: MatchState): void {
    this.open(match, 'paused');
  }

  setPaused(paused: boolean): void {
    const { view } = this;
    if (view.screen !== 'playing' && view.screen !== 'paused') return;
    view.session.publish();
    this.shown.value = { screen: paused ? 'paused' : 'playing', session: view.session };
    this.saveMatch();
    if (paused) view.session.journal.rest();
  }

  /** Goes to `room`, or to the one that the match was begun from. If it is unfinished, it waits in the Arena. */
  leaveMatch(room?: Room): void {
    const { session } = this;
    if (!session) return;
    session.state.setAside = true;
    this.putMatchAway(room);
  }

  /** For scripts, through the dev tools: plays only the last seconds of the match. */
  skipTo(secondsLeft: number): void {
    const { session } = this;
    if (!session) return;
    this.open({ ...session.state, spentTicks: MATCH.ticks - secondsLeft * TICK_RATE }, 'playing').countdownMs = 0;
    this.saveMatch();
  }

  /** Whether the player has done nothing in Colony but some of its puzzles. */
  private get isNewcomer(): boolean {
    const { store } = this.host;
    const kept =
      store.read(ladderSection).length + store.read(librarySection).colonies.length + this.unfinished.all.length;
    return kept === 0 && sameColony(this.lab.choices.dna, labSection.createDefault().dna) && !this.puzzles.areAllSolved;
  }

  private isDue(match: MatchState): boolean {
    return match.opponent !== 'rival' || this.campaign.awaits(match);
  }

  private start(plan: MatchPlan): void {
    const match: MatchState = { ...plan, spentTicks: 0, shares: [], survival: [1, 1] };
    this.unfinished.add(match);
    this.open(match, 'playing');
  }

  private open(match: MatchState, screen: 'playing' | 'paused'): MatchSession {
    const session: MatchSession = new MatchSession(this.host, this.stage.viewport, match, screen === 'paused', {
      interrupted: () => this.setPaused(true),
      padLost: () => this.setPaused(true),
      isHeld: () => this.session === session && this.unfinished.isHeld,
      checkpoint: () => this.saveMatch(),
      ended: (result) => this.settle(session, result),
    });
    this.unfinished.open(match, {
      keep: () => this.saveMatch(),
      lost: () => {
        if (this.session !== session) return;
        this.putMatchAway();
        this.host.notices.post(
          'match',
          'This match has been taken over by another tab, or by an imported save.',
          'news',
        );
      },
    });
    changeTabState({ colony: { room: roomOf(match), match: match.id } });
    this.campaign.watch(match);
    this.preview = undefined;
    this.stage.present(session);
    this.shown.value = { screen, session };
    return session;
  }

  private saveMatch(): void {
    const { view } = this;
    if (view.screen === 'playing' || view.screen === 'paused') this.unfinished.save(view.session.snapshot());
  }

  private putMatchAway(room?: Room): void {
    const { session } = this;
    if (!session) return;
    this.saveMatch();
    this.unfinished.close();
    this.enter(room ?? roomOf(session.state));
  }

  private settle(session: MatchSession, result: MatchResult): void {
    const { store, sound } = this.host;
    const { state } = session;
    batch(() => {
      const counts = this.unfinished.remove(state) && this.isDue(state);
      const rating = counts ? rate(store, state, result, this.campaign.gauntlet.seed) : undefined;
      if (counts) this.campaign.record(state, result);
      if (counts && state.opponent === 'rival' && result.winner === 0) rewardWin(this.host, this.campaign.gauntlet);
      this.shown.value = { screen: 'ended', session, result, rating };
    });
    sound?.play(session.isDefeat(result) ? 'defeat' : 'victory');
  }

  /** Brings the dish and the frame loop into line with the state. */
  private followWithDish(): void {
    const { host, view } = this;
    if (host.screen !== 'colony') return;
    if (view.screen !== 'room') {
      host.display.setMoving(view.screen === 'playing');
      return;
    }
    if (view.room === 'puzzles') {
      const { attempt } = this.puzzles;
      this.preview = undefined;
      untracked(() => this.stage.isPresenting(attempt) || this.stage.present(attempt));
      host.display.setMoving(true);
      return;
    }
    const plan = this.planPreview(view.room);
    if (!this.preview?.follow(plan)) untracked(() => this.reseed());
    // Without a GPU, drawing would take the cores that a search needs.
    const searching = this.training.runner.progress || this.campaign.runner.progress;
    const starved = searching && host.display.backend?.isSoftware && (this.stage.dish?.tick ?? 0) > SETTLING_TICKS;
    host.display.setMoving(!starved);
  }
}

let opened: ColonyGame | undefined;

/** One for the life of the page, so that a search and the advisor's key outlast a visit to the title. */
export function colonyOf(host: Host): ColonyGame {
  opened ??= new ColonyGame(host);
  return opened;
}
