import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

/** A folder may import from its own row and from the rows above. */
const LAYERS = [
  ['data', 'util'],
  ['rules'],
  ['gpu', 'genome'],
  ['swarm'],
  ['game', 'colony'],
  ['render', 'audio', 'bench', 'platform'],
  ['app'],
  ['ui'],
  ['main.ts'],
];

const IMPURE =
  /\b(?:(?:document|window|navigator|location|performance|localStorage|crypto)\.\w|Date\b|Math\.random|(?:setTimeout|setInterval|requestAnimationFrame|fetch)\()/g;

/** Engines may differ in the last digits of these. `util/exact-math.ts` has the simulation's own. */
const INEXACT = /Math\.(?:a?(?:sin|cos|tan)h?|atan2|exp|expm1|log|log2|log10|log1p|pow|hypot|cbrt)\b|\*\*/g;

const root = fileURLToPath(new URL('../../src/', import.meta.url));
const layerOf = (path: string) => LAYERS.findIndex((folders) => folders.includes(path.split('/')[0]));
const sources = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((path) => /(?<!\.d)\.tsx?$/.test(path))
  .map((path) => ({
    path: path.replaceAll('\\', '/'),
    code: readFileSync(root + path, 'utf8').replace(/\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/gm, ''),
  }));

it('has a layer for every source file', () => {
  expect(sources.filter(({ path }) => layerOf(path) < 0).map(({ path }) => path)).toEqual([]);
});

const imports = sources.flatMap(({ path, code }) =>
  [...code.matchAll(/(?:from |import ?\(?)'(\.[^']+)'/g)].map(([, to]) => [path, posix.join(posix.dirname(path), to)]),
);

it('imports one way', () => {
  expect(imports.length).toBeGreaterThan(sources.length);
  expect(imports.filter(([from, to]) => layerOf(to) > layerOf(from))).toEqual([]);
});

it('has no circle of imports in app and ui, even of types', () => {
  const checked = imports.filter(([from]) => /^(app|ui)\//.test(from));
  const circles = [];
  const done = new Set();
  const visit = (path, route) => {
    if (route.includes(path)) return circles.push([...route.slice(route.indexOf(path)), path].join(' → '));
    if (done.has(path)) return;
    for (const [from, to] of checked) if (from === path) visit(to, [...route, path]);
    done.add(path);
  };
  for (const [from] of checked) visit(from, []);
  expect(circles).toEqual([]);
});

it('keeps the app, its pages and its screens out of the kit', () => {
  const known = /^(app\/|ui\/(?!kit\/|styles\/|format\.ts))/;
  expect(imports.filter(([from, to]) => from.startsWith('ui/kit/') && known.test(to))).toEqual([]);
});

const simulation = sources.filter(({ path }) => layerOf(path) <= layerOf('game'));
const usesOf = (pattern: RegExp, files: typeof sources) =>
  files.flatMap(({ path, code }) => (code.match(pattern) ?? []).map((use) => `${path}: ${use}`));

it('keeps the DOM, the wall clock and unseeded chance out of the simulation', () => {
  expect(usesOf(IMPURE, simulation)).toEqual([]);
});

it('keeps arithmetic that differs between engines out of the simulation', () => {
  expect(usesOf(INEXACT, simulation)).toEqual([]);
});
