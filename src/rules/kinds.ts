// What sets one kind of fodder apart from another. Each quirk is a constant word with a bit for every kind that has it,
// so asking costs a shift and no load. No heavy has any.
import { FODDER_TYPES, type FodderType, QUIRKS, type Quirk, type Temper } from '../data/enemies.ts';
import { HUNTS } from '../data/nemesis.ts';
import { STATE, STIMULUS } from '../data/states.ts';
import { HALF, ONE, part, ramp, toShare, wave } from './fixed.ts';
import type { Bearing, Body, Scene } from './swarm-records.generated.ts';
import { STEP, trait } from './traits.ts';
import { toDistance, toSpeed } from './units.ts';

const TYPES: readonly FodderType[] = Object.values(FODDER_TYPES);
const KINDS = TYPES.length;
/** In the order of their numbers, from 1, which are also those of the states that they bring. */
const ELEMENTS = ['fire', 'frost', 'blight', 'charm'] as const;

function kindsThat(test: (type: FodderType) => boolean | undefined): number {
  return TYPES.reduce((bits, type) => (test(type) ? bits | (1 << type.kind) : bits), 0);
}

function kindsWith(quirk: Quirk): number {
  return kindsThat(({ quirks }) => quirks?.includes(quirk));
}

/** A byte of kinds for each element. */
function kindsBy(temper: Temper): number {
  return ELEMENTS.reduce(
    (bits, element, index) => bits | (kindsThat((type) => type[temper] === element) << (KINDS * index)),
    0,
  );
}

export const QUIRK = {
  timid: kindsWith('timid'),
  pulsing: kindsWith('pulsing'),
  whirling: kindsWith('whirling'),
  zigzag: kindsWith('zigzag'),
  anchored: kindsWith('anchored'),
  tinder: kindsWith('tinder'),
  wary: kindsWith('wary'),
  any: kindsThat(({ quirks }) => quirks !== undefined),
};
const HAS_GAIT = QUIRK.pulsing | QUIRK.whirling | QUIRK.zigzag;

export const TEMPER = {
  immuneTo: kindsBy('immuneTo'),
  heldBy: kindsBy('heldBy'),
  thrivesOn: kindsBy('thrivesOn'),
  slainBy: kindsBy('slainBy'),
};

/** Gaits keep time by the hunters' round, so each has a whole number of beats in it. */
const beatsOf = ({ seconds }: { seconds: number }): number => Math.round(HUNTS.roundSeconds / seconds);

const { timid, pulsing, whirling, zigzag } = QUIRKS;
const FLIGHT = { from: toDistance(timid.range), by: toDistance(timid.panicRange), speed: toSpeed(timid.speed) };
const PULSE = {
  beats: beatsOf(pulsing),
  scatter: toShare(pulsing.scatter),
  pushUntil: toShare(pulsing.pushShare),
  push: toShare((1 - pulsing.glide * (1 - pulsing.pushShare)) / pulsing.pushShare),
  glide: toShare(pulsing.glide),
};
const WHIRL = { beats: beatsOf(whirling), reach: toShare(whirling.reach) };
const ZIGZAG = { beats: beatsOf(zigzag), scatter: toShare(zigzag.scatter), slope: toShare(zigzag.slope) };
const THRIVING_PACE = toShare(QUIRKS.thriving.pace);
const QUARTER_TURN = ONE / 4;

/** `kinds` is one of QUIRK. */
export const hasQuirk = (body: Body, kinds: number): boolean => {
  'use gpu';
  return ((kinds >> body.kind) & 1) === 1;
};

/** `kinds` is one of TEMPER, and `element` a state or a stimulus. */
export const hasTemper = (body: Body, kinds: number, element: number): boolean => {
  'use gpu';
  if (body.kind >= KINDS || element < STIMULUS.fire || element > STIMULUS.charm) return false;
  return hasQuirk(body, kinds >> (KINDS * (element - STIMULUS.fire)));
};

/** Whether it is in a state that does it good. */
export const thrives = (body: Body): boolean => {
  'use gpu';
  return hasTemper(body, TEMPER.thrivesOn, body.state);
};

/** The share of its kind's speed at which it swims. */
export const vigourOf = (body: Body): number => {
  'use gpu';
  if (body.state !== STATE.none && thrives(body)) return THRIVING_PACE;
  return ONE;
};

/** Swims from the ship, and to the side of it that it is already bound for, so that a shoal parts. */
export const flee = (body: Body, toward: Bearing): void => {
  'use gpu';
  if (toward.distance >= FLIGHT.from) return;
  const speed = part(FLIGHT.speed, ONE - ramp(toward.distance, FLIGHT.by, FLIGHT.from));
  const side = part(body.wishY, toward.x) - part(body.wishX, toward.y);
  const around = (side < 0 ? 0 - speed : speed) >> 1;
  body.wishX -= part(speed, toward.x) + part(around, toward.y);
  body.wishY -= part(speed, toward.y) - part(around, toward.x);
};

/** `scatter` is the share of a beat over which a shoal is out of step. */
const stepOf = (body: Body, scene: Scene, beats: number, scatter: number): number => {
  'use gpu';
  return (scene.huntPhase * beats + part(scatter, trait(body.id, STEP.traitB))) & (ONE - 1);
};

/** Stretches and turns the body's wish to a beat. Over a whole beat it goes as far as it would have. */
export const followGait = (body: Body, scene: Scene): void => {
  'use gpu';
  if (!hasQuirk(body, HAS_GAIT)) return;
  let ahead = ONE;
  let aside = 0;
  if (hasQuirk(body, QUIRK.pulsing)) {
    const step = stepOf(body, scene, PULSE.beats, PULSE.scatter);
    ahead = step < PULSE.pushUntil ? PULSE.push : PULSE.glide;
  } else if (hasQuirk(body, QUIRK.zigzag)) {
    const step = stepOf(body, scene, ZIGZAG.beats, ZIGZAG.scatter);
    aside = step < HALF ? ZIGZAG.slope : 0 - ZIGZAG.slope;
  } else {
    const step = stepOf(body, scene, WHIRL.beats, ONE);
    ahead += part(WHIRL.reach, wave(step + QUARTER_TURN));
    aside = part(WHIRL.reach, wave(step));
  }
  const wishX = body.wishX;
  body.wishX = part(wishX, ahead) - part(body.wishY, aside);
  body.wishY = part(body.wishY, ahead) + part(wishX, aside);
};
