// Trigonometry, exponentials and powers that give the same bits in every JavaScript engine, for the simulation.
// The language leaves the last digits of Math.sin, Math.pow, ** and their kin to the engine, but defines + - * /,
// rounding and Math.sqrt exactly. Each function here brings its argument near zero and sums a Taylor series.

const QUARTER_TURN = Math.PI / 2;
// A quarter turn in two parts. The first has 30 bits, so its multiples are exact and subtracting them loses nothing.
const QUARTER_TURN_HIGH = 843_314_856 / 536_870_912;
const QUARTER_TURN_LOW = 9.920935796805404e-10;

/** Beyond this, an exponential is 0 or infinite as a double. */
const EXP_LIMIT = 750;

function factorial(n: number): number {
  return n < 2 ? 1 : n * factorial(n - 1);
}

function coefficients(count: number, term: (n: number) => number): Float64Array {
  return Float64Array.from({ length: count }, (_, n) => term(n));
}

const SINE = coefficients(9, (n) => 1 / factorial(2 * n + 1));
const COSINE = coefficients(9, (n) => 1 / factorial(2 * n));
const EXPONENTIAL = coefficients(14, (n) => 1 / factorial(n));
/** Gives atan(x) / x at -x², and atanh(x) / x at x². */
const INVERSE_TANGENT = coefficients(12, (n) => 1 / (2 * n + 1));

function polynomial(terms: Float64Array, x: number): number {
  let sum = 0;
  for (let n = terms.length - 1; n >= 0; n--) sum = sum * x + terms[n];
  return sum;
}

export function square(x: number): number {
  return x * x;
}

/** The sine of `angle` plus a whole number of quarter turns. */
function turnedSine(angle: number, quarterTurns: number): number {
  const nearest = Math.round(angle / QUARTER_TURN);
  const rest = angle - nearest * QUARTER_TURN_HIGH - nearest * QUARTER_TURN_LOW;
  const quadrant = (nearest + quarterTurns) & 3;
  const value = quadrant & 1 ? polynomial(COSINE, -square(rest)) : rest * polynomial(SINE, -square(rest));
  return quadrant & 2 ? -value : value;
}

export function sin(angle: number): number {
  return turnedSine(angle, 0);
}

export function cos(angle: number): number {
  return turnedSine(angle, 1);
}

function tangentOfHalf(tangent: number): number {
  return tangent / (1 + Math.sqrt(1 + square(tangent)));
}

/** For a slope from 0 to 1. */
function atan(slope: number): number {
  const small = tangentOfHalf(tangentOfHalf(slope));
  return 4 * small * polynomial(INVERSE_TANGENT, -square(small));
}

/** The angle of a finite vector, from -π to π. The zero vector has the angle 0, and the sign of a zero is ignored. */
export function atan2(y: number, x: number): number {
  const run = Math.abs(x);
  const rise = Math.abs(y);
  if (run === 0 && rise === 0) return 0;
  const acute = rise > run ? QUARTER_TURN - atan(run / rise) : atan(rise / run);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

function wholePower(base: number, exponent: number): number {
  let product = 1;
  let factor = base;
  for (let left = Math.abs(exponent); left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) product *= factor;
    factor *= factor;
  }
  return exponent < 0 ? 1 / product : product;
}

export function exp(x: number): number {
  if (Math.abs(x) > EXP_LIMIT) return x < 0 ? 0 : Infinity;
  const doublings = Math.round(x / Math.LN2);
  return polynomial(EXPONENTIAL, x - doublings * Math.LN2) * wholePower(2, doublings);
}

/** The natural logarithm. */
export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (x < 0) return Number.NaN;
  if (x === Infinity) return x;
  let doublings = 0;
  let rest = x;
  for (; rest > Math.SQRT2; rest /= 2) doublings++;
  for (; rest < Math.SQRT1_2; rest *= 2) doublings--;
  const small = (rest - 1) / (rest + 1);
  return doublings * Math.LN2 + 2 * small * polynomial(INVERSE_TANGENT, square(small));
}

/** A negative base needs a whole exponent. */
export function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base));
}
