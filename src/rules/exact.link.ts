// What exact.ts is to the GPU's copy of the rules.
import tgpu from 'typegpu';
import { i32 } from 'typegpu/data';

export { mul as times } from 'typegpu/std';
export const root = tgpu.fn([i32], i32)('(value) { return exactRoot(value); }').$name('root');
export const over = tgpu.fn([i32, i32], i32)('(a, b) { return exactQuotient(a, b); }').$name('over');
