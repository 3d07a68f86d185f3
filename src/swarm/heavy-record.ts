// How a heavy is stored in buffers: a whole Body, field by field.
import { IDS } from '../rules/math.ts';
import { Body, floatsIn, offsetsOf } from '../rules/records.ts';

export const BODY = offsetsOf(new Body());
export const BODY_FLOATS = floatsIn(new Body());

/** A heavy's id is this plus its slot. */
export const FIRST_HEAVY_ID = IDS;

// Spelt out, because a loop over field names would box every number.
export function writeBody(floats: Float32Array, at: number, body: Body): void {
  floats[at + BODY.x] = body.x;
  floats[at + BODY.y] = body.y;
  floats[at + BODY.vx] = body.vx;
  floats[at + BODY.vy] = body.vy;
  floats[at + BODY.health] = body.health;
  floats[at + BODY.radius] = body.radius;
  floats[at + BODY.speed] = body.speed;
  floats[at + BODY.sting] = body.sting;
  floats[at + BODY.armour] = body.armour;
  floats[at + BODY.kind] = body.kind;
  floats[at + BODY.motion] = body.motion;
  floats[at + BODY.id] = body.id;
  floats[at + BODY.flash] = body.flash;
  floats[at + BODY.bearer] = body.bearer;
  floats[at + BODY.heading] = body.heading;
  floats[at + BODY.strain] = body.strain;
  floats[at + BODY.aura] = body.aura;
}

/** Whole numbers are read as such, which keeps those fields of every Body small integers to the JavaScript engine. */
export function readBody(floats: Float32Array, at: number, body: Body): void {
  body.x = floats[at + BODY.x];
  body.y = floats[at + BODY.y];
  body.vx = floats[at + BODY.vx];
  body.vy = floats[at + BODY.vy];
  body.health = floats[at + BODY.health] | 0;
  body.radius = floats[at + BODY.radius];
  body.speed = floats[at + BODY.speed];
  body.sting = floats[at + BODY.sting] | 0;
  body.armour = floats[at + BODY.armour] | 0;
  body.kind = floats[at + BODY.kind] | 0;
  body.motion = floats[at + BODY.motion] | 0;
  body.id = floats[at + BODY.id] | 0;
  body.flash = floats[at + BODY.flash] | 0;
  body.bearer = floats[at + BODY.bearer] | 0;
  body.heading = floats[at + BODY.heading] | 0;
  body.strain = floats[at + BODY.strain] | 0;
  body.aura = floats[at + BODY.aura];
}
