// The 16 bytes in which both back ends store a fodder enemy, and from which both renderers draw it:
// x and y as f32, the velocity as two i16, and one word of state. Its WGSL twin is shaders/swarm/record.wgsl.
import { FODDER, STEERING } from '../data/crowd.ts';
import { FODDER_TYPES } from '../data/enemies.ts';
import type { Body } from '../rules/records.ts';
import { fodderSpeed } from '../rules/steering.ts';

export const FODDER_WORDS = 4;

/** Where each field of the state word starts. Health is lowest: a slot with none is empty. */
export const STATE = { id: 12, kind: 24, motion: 26, flash: 29, bearer: 31 } as const;

export const FODDER_SPEEDS = Float64Array.from(Object.values(FODDER_TYPES), (type) => type.speed);
export const FODDER_STINGS = Float64Array.from(Object.values(FODDER_TYPES), (type) => type.sting);

export class FodderRecords {
  readonly floats: Float32Array;
  readonly words: Int32Array;

  constructor(readonly buffer: ArrayBuffer) {
    this.floats = new Float32Array(buffer);
    this.words = new Int32Array(buffer);
  }

  unpack(slot: number, body: Body): void {
    const at = slot * FODDER_WORDS;
    const velocity = this.words[at + 2];
    const state = this.words[at + 3];
    const id = (state >>> STATE.id) & 0xfff;
    const kind = (state >>> STATE.kind) & 3;
    body.x = this.floats[at];
    body.y = this.floats[at + 1];
    body.vx = ((velocity << 16) >> 16) / STEERING.velocitySteps;
    body.vy = (velocity >> 16) / STEERING.velocitySteps;
    body.kickX = 0;
    body.kickY = 0;
    body.health = state & FODDER.maxHealth;
    body.id = id;
    body.kind = kind;
    body.motion = (state >>> STATE.motion) & 7;
    body.flash = (state >>> STATE.flash) & 3;
    body.bearer = state >>> STATE.bearer;
    body.radius = FODDER.radius;
    body.speed = fodderSpeed(FODDER_SPEEDS[kind], id);
  }

  pack(slot: number, body: Body): void {
    const at = slot * FODDER_WORDS;
    this.floats[at] = body.x;
    this.floats[at + 1] = body.y;
    this.words[at + 2] = ((body.vx * STEERING.velocitySteps) & 0xffff) | ((body.vy * STEERING.velocitySteps) << 16);
    this.words[at + 3] =
      body.health |
      (body.id << STATE.id) |
      (body.kind << STATE.kind) |
      (body.motion << STATE.motion) |
      (body.flash << STATE.flash) |
      (body.bearer << STATE.bearer);
  }
}
