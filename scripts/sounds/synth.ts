// A small offline synthesizer. Times are in seconds.

export type Sound = Float64Array;
/** A value that changes over the length of a sound. */
export type Curve = (time: number) => number;
export type Setting = number | Curve;
/** One of the sounds that `layer` sums. */
export type Part = readonly [sound: Sound, peak?: number, start?: number];
/** From 0 to 1. */
export type Random = () => number;
/** By the name of the file that each makes. */
export type Recipes = Record<string, (random: Random) => Sound>;

/** Nothing here is meant to be bright, so half the usual rate loses little and halves the download. */
const SAMPLE_RATE = 22050;
const TURN = 2 * Math.PI;

const valueAt = (setting: Setting, time: number): number => (typeof setting === 'function' ? setting(time) : setting);
const samplesIn = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);
const render = (seconds: number, sampleAt: Curve): Sound =>
  Float64Array.from({ length: samplesIn(seconds) }, (_, index) => sampleAt(index / SAMPLE_RATE));

/** Seeded by the sound's name, so that changing one recipe leaves the other files as they were. */
export function randomFor(name: string): Random {
  const modulus = 2 ** 31 - 1;
  let state = [...name].reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % modulus, 7);
  return () => {
    state = (state * 48271) % modulus;
    return state / modulus;
  };
}

export const slide =
  (from: number, to: number, timeConstant: number): Curve =>
  (time) =>
    to + (from - to) * Math.exp(-time / timeConstant);
export const pluck =
  (attack: number, decay: number): Curve =>
  (time) =>
    time < attack ? time / attack : Math.exp((attack - time) / decay);
/** Rises and falls once over `seconds`; a `skew` under 1 brings the top earlier. */
export const arch =
  (seconds: number, skew = 1): Curve =>
  (time) =>
    Math.sin(Math.PI * Math.min(1, time / seconds) ** skew) ** 2;
export const flutter =
  (hertz: Setting, depth: number): Curve =>
  (time) =>
    1 - depth * (0.5 + 0.5 * Math.cos(TURN * valueAt(hertz, time) * time));

/** A sine, phase-modulated by another at `ratio` times its pitch when `depth` is above 0. */
export function tone(seconds: number, hertz: Setting, ratio = 1, depth: Setting = 0): Sound {
  let phase = 0;
  return render(seconds, (time) => {
    phase += (TURN * valueAt(hertz, time)) / SAMPLE_RATE;
    return Math.sin(phase + valueAt(depth, time) * Math.sin(phase * ratio));
  });
}

export const noise = (seconds: number, random: Random): Sound => render(seconds, () => random() * 2 - 1);

export const shape = (sound: Sound, ...levels: Setting[]): Sound =>
  sound.map((sample, index) =>
    levels.reduce<number>((product, level) => product * valueAt(level, index / SAMPLE_RATE), sample),
  );

export const saturate = (sound: Sound, drive: number): Sound => sound.map((sample) => Math.tanh(sample * drive));

/** A state-variable filter, which stays stable while its cutoff sweeps. */
function filter(
  sound: Sound,
  hertz: Setting,
  resonance: number,
  output: (low: number, band: number, high: number) => number,
): Sound {
  let bandState = 0;
  let lowState = 0;
  return sound.map((sample, index) => {
    const step = Math.tan((Math.PI * valueAt(hertz, index / SAMPLE_RATE)) / SAMPLE_RATE);
    const high = (sample - (1 / resonance + step) * bandState - lowState) / (1 + step / resonance + step * step);
    const band = step * high + bandState;
    const low = step * band + lowState;
    bandState = step * high + band;
    lowState = step * band + low;
    return output(low, band, high);
  });
}

export const lowpass = (sound: Sound, hertz: Setting, resonance = 0.7): Sound =>
  filter(sound, hertz, resonance, (low) => low);
export const bandpass = (sound: Sound, hertz: Setting, resonance: number): Sound =>
  filter(sound, hertz, resonance, (_, band) => band);
export const highpass = (sound: Sound, hertz: Setting): Sound => filter(sound, hertz, 0.7, (_low, _band, high) => high);

export function normalize(sound: Sound, level = 1): Sound {
  const peak = sound.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return sound.map((sample) => (sample * level) / peak);
}

/** Sums the parts. Each is faded at its end, so that none stops with a click. */
export function layer(seconds: number, ...parts: Part[]): Sound {
  const sum = new Float64Array(samplesIn(seconds));
  for (const [sound, level = 1, start = 0] of parts) {
    const offset = samplesIn(start);
    fadeOut(normalize(sound, level), 0.1).forEach((sample, index) => {
      if (offset + index < sum.length) sum[offset + index] += sample;
    });
  }
  return sum;
}

export const fadeOut = (sound: Sound, share: number): Sound =>
  sound.map((sample, index) => sample * Math.min(1, (sound.length - 1 - index) / (sound.length * share)));

/** Adds the dull reflections of a flooded cave. */
export function cavern(sound: Sound, amount: number): Sound {
  const wet = new Float64Array(sound.length);
  for (const seconds of [0.0413, 0.0571, 0.0739, 0.0977, 0.1319]) {
    const delay = samplesIn(seconds);
    const feedback = Math.exp(-seconds / 0.28);
    const line = new Float64Array(sound.length);
    let dulled = 0;
    for (let index = delay; index < sound.length; index++) {
      dulled += 0.45 * (sound[index - delay] + line[index - delay] * feedback - dulled);
      line[index] = dulled;
      wet[index] += dulled;
    }
  }
  const thinned = highpass(wet, 180);
  return sound.map((sample, index) => sample + (thinned[index] * amount) / 3);
}

/** Folds the last `seconds` over the start at equal power, so that the sound loops without a seam. */
export function seamless(sound: Sound, seconds: number): Sound {
  const overlap = samplesIn(seconds);
  const length = sound.length - overlap;
  return sound.slice(0, length).map((sample, index) => {
    if (index >= overlap) return sample;
    const angle = ((index / overlap) * Math.PI) / 2;
    return sample * Math.sin(angle) + sound[length + index] * Math.cos(angle);
  });
}

/** Mono, 16-bit PCM. */
export function encodeWav(sound: Sound): Buffer {
  const file = Buffer.alloc(44 + sound.length * 2);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20);
  file.writeUInt16LE(1, 22);
  file.writeUInt32LE(SAMPLE_RATE, 24);
  file.writeUInt32LE(SAMPLE_RATE * 2, 28);
  file.writeUInt16LE(2, 32);
  file.writeUInt16LE(16, 34);
  file.write('data', 36);
  file.writeUInt32LE(sound.length * 2, 40);
  for (const [index, sample] of sound.entries()) file.writeInt16LE(Math.round(sample * 32767), 44 + index * 2);
  return file;
}
