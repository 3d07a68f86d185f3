// A particle at rest is four words, on both back ends, and keeps its slot for life. Renderers read this layout:
//
//   0, 1  x and y in pixels, as f32 bits
//   2     velocity in pixels a tick: two i16 in RECORD.velocitySteps, x in the low half
//   3     the fields of STATE
//
// shaders/colony/record.wgsl is the same on the GPU.
import type { Particle } from '../rules/colony-records.ts';
import { clamp } from '../rules/math.ts';

export const PARTICLE_WORDS = 4;
export const PARTICLE_BYTES = 4 * PARTICLE_WORDS;

/** The lowest bit and the width of each field of the last word. The two forces are signed. */
export const STATE = {
  caste: { at: 0, bits: 2 },
  species: { at: 2, bits: 4 },
  flash: { at: 6, bits: 4 },
  turned: { at: 10, bits: 1 },
  energy: { at: 11, bits: 7 },
  forceX: { at: 18, bits: 7 },
  forceY: { at: 25, bits: 7 },
} as const;

export const RECORD = { velocitySteps: 4096, forceSteps: 8, maxForceSteps: 63 } as const;

type BitField = (typeof STATE)[keyof typeof STATE];
const unsigned = (word: number, { at, bits }: BitField): number => (word >>> at) & ((1 << bits) - 1);
const signed = (word: number, { at, bits }: BitField): number => (word << (32 - at - bits)) >> (32 - bits);
const placed = (value: number, { at, bits }: BitField): number => (value & ((1 << bits) - 1)) << at;
const forceSteps = (force: number): number =>
  clamp(Math.floor(force * RECORD.forceSteps + 0.5), -RECORD.maxForceSteps, RECORD.maxForceSteps);
const velocitySteps = (speed: number): number => Math.floor(speed * RECORD.velocitySteps + 0.5);

export class ParticleRecords {
  readonly count: number;
  /** Ready to upload to a storage buffer or an RGBA32UI texture. */
  readonly words: Uint32Array<ArrayBuffer>;
  readonly floats: Float32Array;
  /** V8 keeps signed words unboxed. */
  private readonly ints: Int32Array;

  constructor(buffer: ArrayBuffer) {
    this.count = buffer.byteLength / PARTICLE_BYTES;
    this.words = new Uint32Array(buffer);
    this.floats = new Float32Array(buffer);
    this.ints = new Int32Array(buffer);
  }

  /** Species and caste together, as `4 × species + caste`. */
  kindAt(slot: number): number {
    return this.ints[slot * PARTICLE_WORDS + 3] & ((1 << STATE.flash.at) - 1);
  }

  load(slot: number, particle: Particle): Particle {
    const at = slot * PARTICLE_WORDS;
    const velocity = this.ints[at + 2];
    const state = this.ints[at + 3];
    particle.x = this.floats[at];
    particle.y = this.floats[at + 1];
    particle.vx = ((velocity << 16) >> 16) / RECORD.velocitySteps;
    particle.vy = (velocity >> 16) / RECORD.velocitySteps;
    particle.caste = unsigned(state, STATE.caste);
    particle.species = unsigned(state, STATE.species);
    particle.flash = unsigned(state, STATE.flash);
    particle.turned = unsigned(state, STATE.turned);
    particle.energy = unsigned(state, STATE.energy);
    particle.forceX = signed(state, STATE.forceX) / RECORD.forceSteps;
    particle.forceY = signed(state, STATE.forceY) / RECORD.forceSteps;
    return particle;
  }

  store(slot: number, particle: Particle): void {
    const at = slot * PARTICLE_WORDS;
    this.floats[at] = particle.x;
    this.floats[at + 1] = particle.y;
    this.ints[at + 2] = (velocitySteps(particle.vx) & 0xffff) | (velocitySteps(particle.vy) << 16);
    this.ints[at + 3] =
      placed(particle.caste, STATE.caste) |
      placed(particle.species, STATE.species) |
      placed(particle.flash, STATE.flash) |
      placed(particle.turned, STATE.turned) |
      placed(particle.energy, STATE.energy) |
      placed(forceSteps(particle.forceX), STATE.forceX) |
      placed(forceSteps(particle.forceY), STATE.forceY);
  }
}
