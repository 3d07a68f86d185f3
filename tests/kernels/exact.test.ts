import fc from 'fast-check';
import * as d from 'typegpu/data';
import { describe, expect, it, onTestFinished } from 'vitest';
import { writes } from '../../src/gpu/bindings.ts';
import { BufferSet } from '../../src/gpu/buffer-set.ts';
import { Kernel } from '../../src/gpu/kernel.ts';
import { link } from '../../src/gpu/link.ts';
import { codecOf } from '../../src/gpu/records.ts';
import { over, root, times } from '../../src/rules/exact.ts';
import { Body, loadFodder, loadHeavy, storeFodder, storeHeavy } from '../../src/rules/swarm-records.generated.ts';
import { FODDER_LAYOUT, HEAVY_LAYOUT } from '../../src/rules/swarm-records.table.ts';
import { STRUCTS } from '../../src/swarm/gpu/schemas.ts';
import { engineFor } from '../support/engines.ts';
import { extremeRecord, upToTheEnds } from '../support/extremes.ts';

const WORD = 2 ** 31;
const SAMPLES = { seed: 1, numRuns: 50_000 };

function linkText(text: string, externals = {}, item: d.AnyWgslData = d.vec4i) {
  const bindings = { items: writes(d.arrayOf(item)) };
  return link({ files: ['test.wgsl'], bindings, externals, exact: true }, new Map([['test.wgsl', text]]));
}

/** Runs a line of WGSL over each `item` of a buffer, after the real prelude. */
async function runOnGpu(words: Int32Array, count: number, line: string, externals?: object, item?: d.AnyWgslData) {
  const text = `@compute @workgroup_size(128) fn main(@builtin(global_invocation_id) thread: vec3u) {
    if (thread.x >= arrayLength(&io.$.items)) { return; }
    var item = io.$.items[thread.x];
    ${line}
    io.$.items[thread.x] = item;
  }`;
  const { gpu } = await engineFor('gpu');
  const kernel = await Kernel.compile(gpu, { ...linkText(text, externals, item), entries: ['main'] });
  const buffers = new BufferSet(gpu);
  onTestFinished(() => buffers.destroy());
  const items = buffers.create(words);
  kernel.run(gpu.compute('test'), 'main', kernel.bind({ items }), count);
  return buffers.read(items);
}

async function expectExact(cases: number[][], wgsl: string, inJavaScript, isRight) {
  const words = Int32Array.from(cases.flatMap(([a, b = 0]) => [a, b, 0, 0]));
  const results = await runOnGpu(words, cases.length, `item.z = ${wgsl};`);
  const wrong = cases.filter((values, index) => {
    const result = results[4 * index + 2];
    return result !== inJavaScript(...values) || !isRight(BigInt(result), ...values.map(BigInt));
  });
  expect(wrong).toEqual([]);
}

describe('the primitives agree with BigInt, in JavaScript and in WGSL', () => {
  it('for roots, on and beside every square', async () => {
    const besideSquares = Array.from({ length: 2 ** 15 }, (_, side) => [side ** 2, side ** 2 + 1, (side + 1) ** 2 - 1]);
    const values = [...besideSquares.flat(), ...fc.sample(upToTheEnds(0, WORD / 2 - 1), SAMPLES)];
    const cases = values.map((value) => [value]);
    await expectExact(cases, 'exactRoot(item.x)', root, (r, value) => r * r <= value && value < (r + 1n) ** 2n);
  });

  it('for quotients, on and beside multiples, to the ends of their range', async () => {
    const divisor = fc.integer({ min: 0, max: 30 }).chain((bits) => upToTheEnds(1, 2 ** bits));
    const division = divisor.chain((b) => {
      const most = Math.min(2 ** 18 * b - 1, WORD - 1 - b);
      const steps = Math.floor(most / b);
      const nearMultiple = fc
        .tuple(upToTheEnds(-steps, steps), fc.constantFrom(-1, 0, 1))
        .map(([q, off]) => q * b + off);
      return fc.oneof(upToTheEnds(-most, most), nearMultiple).map((a) => [Math.min(Math.max(a, -most), most) + 0, b]);
    });
    const isFloor = (q, a, b) => q * b <= a && a < (q + 1n) * b;
    await expectExact(fc.sample(division, SAMPLES), 'exactQuotient(item.x, item.y)', over, isFloor);
  });

  it('for products', async () => {
    const factors = fc
      .integer({ min: 1, max: 30 })
      .chain((bits) =>
        fc.tuple(upToTheEnds(-(2 ** bits), 2 ** bits), upToTheEnds(1 - 2 ** (31 - bits), 2 ** (31 - bits) - 1)),
      );
    await expectExact(fc.sample(factors, SAMPLES), 'item.x * item.y', times, (product, a, b) => product === a * b);
  });
});

it.each(['let half = 0.5;', 'let wide = f32(3);', 'let big = 1e3;', 'let pair = vec2f();', 'let one = 1f;'])(
  'refuses to link a simulation with `%s`',
  (line) => {
    expect(() => linkText(`fn step() { ${line} }`)).toThrow(`A simulation may not use floats: fn step() { ${line} }`);
  },
);

it.each([
  { layout: FODDER_LAYOUT, load: loadFodder, store: storeFodder },
  { layout: HEAVY_LAYOUT, load: loadHeavy, store: storeHeavy },
])('reads and writes a $layout.name alike in TypeScript and in WGSL', async ({ layout, load, store }) => {
  const records = fc.sample(extremeRecord([layout]), { seed: 1, numRuns: 500 });
  const bodies = records.map((record) => ({ ...new Body(), ...record }));
  const [packedWords, bodyWords] = [layout.words.length, Object.keys(bodies[0]).length];
  // Each item is a record's words, room for the body that they hold, and room for the words that it packs to.
  const Item = d.struct({
    words: d.arrayOf(d.i32, packedWords),
    body: STRUCTS.Body,
    again: d.arrayOf(d.i32, packedWords),
  });
  const stride = 2 * packedWords + bodyWords;
  const words = new Int32Array(stride * bodies.length);
  for (const [index, body] of bodies.entries()) store(words, index * stride, body);

  const listed = (name: string) => layout.words.map((_, word) => `${name}[${word}]`).join(', ');
  const line = `item.body = codec.load(codec.Packed(${listed('item.words')}));
    let again = codec.store(item.body);
    item.again = array(${listed('again')});`;
  const results = await runOnGpu(words, bodies.length, line, { codec: codecOf(layout) }, Item);
  for (const [index, body] of bodies.entries()) {
    const packed = words.subarray(index * stride, index * stride + packedWords);
    expect({ ...load(packed, 0, new Body()) }).toEqual(body);
    expect([...results.subarray(index * stride + packedWords, (index + 1) * stride)]).toEqual([
      ...Object.values(body),
      ...packed,
    ]);
  }
});
