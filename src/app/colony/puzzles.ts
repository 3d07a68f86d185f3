// The puzzles as they are played: which one is up, how its dials are set, and the try that is running.
import { type Signal, signal } from '@preact/signals';
import { PuzzleDish } from '../../colony/puzzle.ts';
import { LAYOUT } from '../../data/colony.ts';
import { PUZZLE_DISH, PUZZLES, type Puzzle } from '../../data/colony-puzzles.ts';
import { colourOf } from '../../render/colony-looks.ts';
import type { Picture } from '../../render/picture.ts';
import { paintBeacon, paintPen } from '../../render/scene/colony-arena.ts';
import { clamp } from '../../rules/math.ts';
import type { Host } from '../host.ts';
import type { Activity } from './dish-stage.ts';
import type { Engine } from './engine.ts';
import { puzzleSection } from './progress.ts';
import { earn } from './rewards.ts';

const ZONE = { width: PUZZLE_DISH.width / LAYOUT.zoneColumns, height: PUZZLE_DISH.height / LAYOUT.zoneRows };

type Standing = Pick<PuzzleDish, 'score' | 'secondsLeft' | 'verdict'>;

/** One try, with the dials as they were when it began. */
export class Attempt implements Activity {
  readonly isMatch = true;
  readonly standing: Signal<Standing>;
  private dish: PuzzleDish | undefined;

  constructor(
    private readonly host: Host,
    readonly puzzle: Puzzle,
    readonly settings: readonly number[],
    private readonly onSolved: () => void,
  ) {
    this.standing = signal({ score: 0, secondsLeft: puzzle.seconds, verdict: undefined });
  }

  open({ open }: Engine): PuzzleDish {
    this.dish = new PuzzleDish(open, this.puzzle, this.settings);
    return this.dish;
  }

  pace(): number {
    return 1;
  }

  publish(): void {
    if (!this.dish) return;
    const { score, secondsLeft, verdict } = this.dish;
    const isNews = verdict !== this.standing.peek().verdict;
    this.standing.value = { score, secondsLeft, verdict };
    if (isNews && verdict === 'solved') this.onSolved();
  }

  paintOver(picture: Picture): void {
    const { goal } = this.puzzle;
    if (this.dish) paintBeacon(picture, this.dish.sides[0], colourOf(0, this.host.settings.colourBlind));
    if (goal.measure !== 'pen') return;
    const { pen } = goal;
    paintPen(picture, pen[0] * ZONE.width, pen[1] * ZONE.height, pen[2] * ZONE.width, pen[3] * ZONE.height);
  }
}

export class Puzzles {
  private readonly running: Signal<Attempt>;

  /** Opens on the first that is unsolved. */
  constructor(private readonly host: Host) {
    this.running = signal(this.attemptAt(PUZZLES.find((puzzle) => !this.isSolved(puzzle)) ?? PUZZLES[0]));
  }

  get attempt(): Attempt {
    return this.running.value;
  }

  get areAllSolved(): boolean {
    return PUZZLES.every((puzzle) => this.isSolved(puzzle));
  }

  isSolved({ name }: Puzzle): boolean {
    return this.host.store.read(puzzleSection).solved.includes(name);
  }

  choose(puzzle: Puzzle): void {
    this.running.value = this.attemptAt(puzzle);
  }

  /** Starts again, with the same dials unless others are given. */
  retry(settings = this.attempt.settings): void {
    this.running.value = this.attemptAt(this.attempt.puzzle, settings);
  }

  turn(dial: number, value: number): void {
    this.retry(this.attempt.settings.map((setting, index) => (index === dial ? value : setting)));
  }

  /** Moves the beacon to a point of the dish, if the puzzle has one. */
  pointAt(x: number, y: number): void {
    const { puzzle, settings } = this.attempt;
    const shares: Record<string, number> = { across: x / PUZZLE_DISH.width, down: y / PUZZLE_DISH.height };
    if (!puzzle.dials.some(({ kind }) => kind in shares)) return;
    this.retry(puzzle.dials.map(({ kind }, index) => (kind in shares ? clamp(shares[kind], 0, 1) : settings[index])));
  }

  private attemptAt(puzzle: Puzzle, settings: readonly number[] = puzzle.dials.map(({ start }) => start)): Attempt {
    return new Attempt(this.host, puzzle, settings, () => this.solve(puzzle));
  }

  private solve(puzzle: Puzzle): void {
    const { store, sound } = this.host;
    sound?.play('victory');
    if (!this.isSolved(puzzle)) store.update(puzzleSection, ({ solved }) => ({ solved: [...solved, puzzle.name] }));
    if (this.areAllSolved) earn(this.host, ['pupil']);
  }
}
