// The 16 bytes in which both back ends store a fodder enemy, and from which both renderers draw it:
// x and y as f32, a word of motion and a word of state. Its WGSL twin is shaders/swarm/record.wgsl.
import { FODDER, STEERING } from '../data/crowd.ts';
import { FODDER_TYPES } from '../data/enemies.ts';
import type { Body } from '../rules/records.ts';

export const FODDER_WORDS = 4;

/** Where each field of the state word starts. Health is lowest: a slot with none is empty. */
export const STATE = { id: 12, kind: 24, motion: 26, flash: 29, bearer: 31 } as const;

/** The same for the motion word. Its two velocities are signed, of `velocityBits` each; one bit is spare. */
export const COURSE = { vy: 13, heading: 26, strain: 28, velocityBits: 13 } as const;

const VELOCITY_MASK = (1 << COURSE.velocityBits) - 1;
const SIGN_SHIFT = 32 - COURSE.velocityBits;

export const FODDER_SPEEDS = Float64Array.from(Object.values(FODDER_TYPES), (type) => type.speed);
export const FODDER_STINGS = Float64Array.from(Object.values(FODDER_TYPES), (type) => type.contactDamage);

export class FodderRecords {
  readonly floats: Float32Array;
  readonly words: Int32Array;

  constructor(readonly buffer: ArrayBuffer) {
    this.floats = new Float32Array(buffer);
    this.words = new Int32Array(buffer);
  }

  unpack(slot: number, body: Body): void {
    const at = slot * FODDER_WORDS;
    const course = this.words[at + 2];
    const state = this.words[at + 3];
    const id = (state >>> STATE.id) & 0xfff;
    const kind = (state >>> STATE.kind) & 3;
    body.x = this.floats[at];
    body.y = this.floats[at + 1];
    body.vx = ((course << SIGN_SHIFT) >> SIGN_SHIFT) / STEERING.velocitySteps;
    body.vy = ((course << (SIGN_SHIFT - COURSE.vy)) >> SIGN_SHIFT) / STEERING.velocitySteps;
    body.heading = (course >>> COURSE.heading) & 3;
    body.strain = (course >>> COURSE.strain) & 7;
    body.kickX = 0;
    body.kickY = 0;
    body.health = state & FODDER.maxHealth;
    body.id = id;
    body.kind = kind;
    body.motion = (state >>> STATE.motion) & 7;
    body.flash = (state >>> STATE.flash) & 3;
    body.bearer = state >>> STATE.bearer;
    body.radius = FODDER.radius;
  }

  pack(slot: number, body: Body): void {
    const at = slot * FODDER_WORDS;
    this.floats[at] = body.x;
    this.floats[at + 1] = body.y;
    this.words[at + 2] =
      ((body.vx * STEERING.velocitySteps) & VELOCITY_MASK) |
      (((body.vy * STEERING.velocitySteps) & VELOCITY_MASK) << COURSE.vy) |
      (body.heading << COURSE.heading) |
      (body.strain << COURSE.strain);
    this.words[at + 3] =
      body.health |
      (body.id << STATE.id) |
      (body.kind << STATE.kind) |
      (body.motion << STATE.motion) |
      (body.flash << STATE.flash) |
      (body.bearer << STATE.bearer);
  }
}
