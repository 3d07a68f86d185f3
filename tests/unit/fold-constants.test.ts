// Tests run the source, and players the build. This holds the one step between them that rewrites the game's code.
import { execFileSync } from 'node:child_process';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { fold } from '../../scripts/vite/fold-constants.mjs';
import { TICK_RATE } from '../../src/data/world.ts';
import { BOTS } from '../../src/game/bots/bots.ts';
import { drive } from '../../src/game/drive.ts';
import { hashRun } from '../../src/game/hash.ts';
import { Run, USUAL_CHOICES } from '../../src/game/run.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';

const CONSTANTS = { TILE: 32, CELL: { low: -2, deep: { third: 1 / 3 }, name: 'cell', far: Infinity, zero: -0 } };

test.each([
  ['[TILE, CELL.deep.third, 1 - CELL.low, CELL.low ** 2, TILE.toFixed(1)]', false],
  ['({ TILE, other: TILE, [TILE]: CELL.low })', false],
  ['((size = TILE) => size + CELL.low)()', false],
  ['({ TILE: 1, CELL: { low: 2 } }).CELL.low', false],
  ["[CELL.name, CELL.far, CELL.zero, CELL['low'], CELL.deep, CELL.absent]", true],
])('%s means the same when folded', (code, needsTables) => {
  const run = (text, scope) => new Function(...Object.keys(scope), `return ${text}`)(...Object.values(scope));
  const folded = fold(code, parseAst(code), new Map(Object.entries(CONSTANTS)));
  expect(run(folded, needsTables ? CONSTANTS : {})).toEqual(run(code, CONSTANTS));
});

test('a local that hides a constant is refused', () => {
  const code = 'export const TILE = 32; function area() { const TILE = 2; return TILE * TILE; }';
  expect(() => fold(code, parseAst(code), new Map([['TILE', 32]]))).toThrow('A local TILE');
});

test('the bundled game plays the very run that its source does', async () => {
  const options = '--mode siege --seed 3 --bot skilled --backend cpu --seconds 40 --json'.split(' ');
  const printed = execFileSync(process.execPath, ['scripts/run.mjs', 'sim', ...options], { encoding: 'utf8' });
  const run = new Run(new CpuSwarm(2500), 3, { ...USUAL_CHOICES, mode: 'siege' });
  await drive(run, 40 * TICK_RATE, BOTS.skilled);
  expect(JSON.parse(printed).hash).toBe(await hashRun(run));
});
