import { expect, test } from 'vitest';
import { openCpuField } from '../../src/colony/cpu/cpu-field.ts';
import { PuzzleDish } from '../../src/colony/puzzle.ts';
import { STANCE } from '../../src/data/colony.ts';
import { PUZZLES } from '../../src/data/colony-puzzles.ts';

/** Settings that solve each, and then some that a player might try in vain. */
const TRIES = {
  'First bite': [[0.6], [-0.5]],
  'Close ranks': [[0.5], [-1]],
  'The crossing': [[-0.15], [1]],
  Sheepdogs: [[0.25], [1]],
  'Dead weight': [[0], [-1]],
  'Elbow room': [[0.2], [-1]],
  'Crack the shell': [[0], [1], [2]],
  'Know your hunter': [[-0.6], [0]],
  Charge: [[STANCE.attack], [STANCE.retreat]],
  'Weather the storm': [[STANCE.retreat], [STANCE.attack]],
  Rally: [
    [0.65, 0.5],
    [0.15, 0.5],
  ],
  'The glutton': [
    [0.3, 0.3],
    [-0.3, -0.3],
  ],
};

function verdictOf(puzzle, settings) {
  const dish = new PuzzleDish(openCpuField, puzzle, settings);
  while (dish.step());
  return dish.verdict;
}

test('there are twelve, and the first has one gene', () => {
  expect(PUZZLES.map(({ name }) => name)).toEqual(Object.keys(TRIES));
  expect([PUZZLES.length, PUZZLES[0].dials.map(({ kind }) => kind)]).toEqual([12, ['gene']]);
});

test.each(PUZZLES)('$name fails as it starts, and has a solution', (puzzle) => {
  const [solution, ...others] = TRIES[puzzle.name];
  expect(verdictOf(puzzle, solution)).toBe('solved');
  for (const settings of [puzzle.dials.map(({ start }) => start), ...others]) {
    expect(verdictOf(puzzle, settings), `${settings}`).toBe('failed');
  }
});
