// src/rules/exact.ts, but each operation throws outside the range in which every device agrees on it:
//
//   vi.mock('../../src/rules/exact.ts', () => import('../support/checked-exact.ts'));

const WORD = 2 ** 31;

function check(inRange: boolean, name: string, ...values: number[]) {
  if (!inRange || !values.every(Number.isInteger)) throw new RangeError(`${name}(${values.join(', ')})`);
}

export function times(a: number, b: number) {
  check(Math.max(Math.abs(a), Math.abs(b), Math.abs(a * b)) < WORD, 'times', a, b);
  return Math.imul(a, b);
}

export function root(value: number) {
  check(value >= 0 && value < WORD / 2, 'root', value);
  return Math.floor(Math.sqrt(value));
}

export function over(a: number, b: number) {
  check(b > 0 && Math.abs(a) + b < WORD && Math.abs(a / b) < 2 ** 18, 'over', a, b);
  return Math.floor(a / b) | 0;
}
