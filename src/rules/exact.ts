// The three operations that JavaScript and WGSL cannot share the text of. They give the same integers on every device.
// Rules that are linked for the GPU get those of shaders/prelude.wgsl in their place.

/** The product, which must fit in 31 bits and a sign. Unlike `*`, it keeps a JavaScript engine in integers. */
export const times: (a: number, b: number) => number = Math.imul;

/** The square root, rounded down, of a number from 0 to 2^30. */
export const root = (value: number): number => Math.sqrt(value) | 0;

/** The quotient, rounded down. It needs `b > 0`, `|a| + b < 2^31` and `|a / b| < 2^18`. */
export const over = (a: number, b: number): number => Math.floor(a / b) | 0;
