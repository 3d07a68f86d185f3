// The puzzles: a task, a dial or two, and the goal over the dish.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Dial, type Goal, PUZZLES } from '../../data/colony-puzzles.ts';
import { GENE_EDITING } from '../../data/colony-screens.ts';
import { CASTES } from '../../data/dna.ts';
import { signed } from '../../genome/changes.ts';
import { percent } from '../format.ts';
import { Button, Choice } from '../kit/controls.tsx';
import { Slider } from '../kit/fields.tsx';
import { Bar } from '../kit/readouts.tsx';
import { Dock, type GameProps, STANCE_OPTIONS } from './parts.tsx';

const CASTE_OPTIONS = CASTES.map(({ name }, caste) => [caste, `${name[0].toUpperCase()}${name.slice(1)}s`] as const);

function goalText(goal: Goal): string {
  const target = percent(goal.target);
  if (goal.measure === 'pen') return `Get ${target} into the pen`;
  const verb = goal.until === 'end' ? 'Keep' : 'Reach';
  return goal.measure === 'energy' ? `${verb} ${target} energy` : `${verb} ${target} of the particles`;
}

function DialControl({ dial, ...field }: { dial: Dial; value: number; onChange: (value: number) => void }): VNode {
  if (dial.kind === 'gene')
    return <Slider {...field} label={dial.label} min={-1} step={GENE_EDITING.step} show={signed} />;
  if (dial.kind === 'caste') return <Choice {...field} label="Your caste" options={CASTE_OPTIONS} />;
  if (dial.kind === 'stance') return <Choice<number> {...field} label="Your order" options={STANCE_OPTIONS} />;
  return <Slider {...field} label={dial.kind === 'across' ? 'Beacon across' : 'Beacon down'} />;
}

/** Over the dish. */
export function PuzzleGoal({ game }: GameProps): VNode {
  const { puzzle, standing } = game.puzzles.attempt;
  const { score, secondsLeft, verdict } = standing.value;
  const clock = { solved: 'Solved', failed: 'Not yet', running: `${Math.ceil(secondsLeft)} s` }[verdict ?? 'running'];
  return (
    <div class="dish-tools">
      <div class="puzzle-goal">
        <span>{goalText(puzzle.goal)}</span>
        <b data-verdict={verdict}>{clock}</b>
        <span class="puzzle-gauge" style={{ '--target': percent(puzzle.goal.target) }}>
          <Bar share={score} />
        </span>
        <b>{percent(score)}</b>
      </div>
    </div>
  );
}

export function PuzzleRoom({ game }: GameProps): VNode {
  const { puzzles } = game;
  const { puzzle, settings, standing } = puzzles.attempt;
  const { verdict } = standing.value;
  const number = PUZZLES.indexOf(puzzle) + 1;
  const next = PUZZLES[number];
  const options = PUZZLES.map(
    (each, index) => [each, `${index + 1} of ${PUZZLES.length}${puzzles.isSolved(each) ? ' ✓' : ''}`] as const,
  );
  const body = useRef<HTMLDivElement>(null);
  // The first dial is what has focus when the menu opens.
  useLayoutEffect(() => {
    body.current
      ?.querySelector('.puzzle-words + .field :is(input, .choice-value)')
      ?.setAttribute('data-default', 'true');
  }, [puzzle]);
  const buttons = (
    <>
      <Button onPress={() => puzzles.retry()}>Run again</Button>
      <Button primary={puzzles.isSolved(puzzle)} onPress={() => (next ? puzzles.choose(next) : game.enter('lab'))}>
        {!next ? 'To the Lab' : puzzles.isSolved(puzzle) ? 'Next puzzle' : 'Skip'}
      </Button>
    </>
  );
  return (
    <Dock buttons={buttons}>
      <div ref={body} class="puzzle">
        <Choice label={puzzle.name} options={options} value={puzzle} onChange={(chosen) => puzzles.choose(chosen)} />
        <p class="puzzle-words" data-verdict={verdict} role="status">
          {verdict === 'solved' ? puzzle.lesson : puzzle.task}
        </p>
        {puzzle.dials.map((dial, index) => (
          <DialControl
            key={`${number} ${index}`}
            dial={dial}
            value={settings[index]}
            onChange={(value) => puzzles.turn(index, value)}
          />
        ))}
        <p class="page-note" role="status">
          {verdict === 'failed' ? puzzle.hint : verdict ? '' : 'Each change runs it again from the start.'}
        </p>
      </div>
    </Dock>
  );
}
