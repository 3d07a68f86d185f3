// How a state changes the sprite of a fodder enemy. Large fodder takes the state's own shape. Fodder of a pixel or two
// cannot, so the crowd draws the state between them: tongues of flame, facets of ice, blisters or ripples.
import { CAPS } from '../data/caps.ts';
import { FODDER, SPARK } from '../data/crowd.ts';
import { MOTION } from '../data/enemies.ts';
import { SPECK_GAIN, STATE_PATTERNS } from '../data/state-looks.ts';
import { CONTAGION, REACTION_SLOTS, STATE } from '../data/states.ts';
import { TICK_SECONDS } from '../data/world.ts';
import { edgeFade, follow, type Look, type Moment, type Sprite } from './drawing.ts';
import { clamp, fraction, magnitude } from './math.ts';
import type { FloatBody } from './swarm-records.generated.ts';
import { IDS, STEP } from './traits.ts';

const { fire: FIRE, ice: ICE, blight: BLIGHT, charm: CHARM } = STATE_PATTERNS;
const TIMER_SECONDS = CONTAGION.timerTicks * TICK_SECONDS;

/** Close to a sine, of whole turns. */
const swing = (turns: number): number => {
  'use gpu';
  const half = 2 * fraction(turns) - 1;
  return 4 * half * (Math.abs(half) - 1);
};

/** From 0 to 1, for a whole number. */
const jumble = (index: number): number => {
  'use gpu';
  const seed = fraction(index * 0.618034);
  return fraction(seed * (seed * 37.7 + 11.3));
};

const varietyOf = (body: FloatBody): number => {
  'use gpu';
  return fraction((body.id * STEP.traitC) / IDS);
};

/** From 0 for whole bodies to 1 for specks. */
const fineness = (moment: Moment): number => {
  'use gpu';
  return clamp(1.25 - (1.6 * moment.spacing) / FODDER.spacing, 0, 1);
};

const point = (sprite: Sprite, x: number, y: number, size: number): void => {
  'use gpu';
  const scale = size / (magnitude(x, y) + 0.001);
  sprite.axisX = x * scale;
  sprite.axisY = y * scale;
};

const colour = (sprite: Sprite, look: Look, light: number, white: number): void => {
  'use gpu';
  sprite.red = (look.red + (0.9 - look.red) * white) * light;
  sprite.green = (look.green + (0.96 - look.green) * white) * light;
  sprite.blue = (look.blue + (1 - look.blue) * white) * light;
};

/** White at the root and violet at the tip. */
const burn = (sprite: Sprite, body: FloatBody, look: Look, moment: Moment): void => {
  'use gpu';
  const fine = fineness(moment);
  const heat = clamp((body.stateTimer * TIMER_SECONDS) / FIRE.dyingSeconds, 0.25, 1);
  const across = (sprite.x + FIRE.sway * swing(sprite.y / 190)) / FIRE.tongueWidth;
  const down = sprite.y / FIRE.tongueRows + jumble(Math.floor(across));
  const tongue = jumble(Math.floor(across) + 53 * Math.floor(down));
  const age = fraction(moment.seconds * FIRE.rate + varietyOf(body));
  const leap = heat * (0.75 + 0.25 * swing(tongue + moment.seconds * (0.7 + moment.flashes)));
  const lean = swing(tongue + age * 0.9 - moment.seconds * 1.1);
  const aside = fraction(across) - 0.5;
  // A round root, and a point.
  const girth = 2.9 * Math.sqrt(age) * (1 - age) * (1 - 0.6 * age);
  sprite.x += fine * (aside * (girth - 1) * FIRE.tongueWidth + FIRE.sway * lean * age);
  sprite.y += fine * ((0.8 - 0.8 * fraction(down)) * FIRE.tongueRows - age * leap * FIRE.rise);
  sprite.y -= (1 - fine) * 0.5 * moment.spacing;
  point(sprite, 0.16 * lean, -1, moment.spacing * look.size * (0.45 + 0.65 * leap) * (1 - 0.2 * fine));
  const white = heat * (0.22 + fine * (1.05 - 1.1 * age - 1.3 * Math.abs(aside)));
  colour(sprite, look, 0.85 + fine * (heat - 1.25 * heat * age - 0.2), clamp(white, 0, 1));
};

/** The distance to the nearest of a family of cracks, in facets. */
const toCrack = (along: number): number => {
  'use gpu';
  return 0.5 - Math.abs(fraction(along) - 0.5);
};

/** Ice is still, so it points the way that its id says. Lightning runs along its cracks. */
const freeze = (sprite: Sprite, body: FloatBody, look: Look, moment: Moment): void => {
  'use gpu';
  const fine = fineness(moment);
  let jag = 0.7 * toCrack(body.y / 410 + body.x / 530);
  if (body.state === STATE.charged) jag += 0.3 * toCrack(body.x / 23 + body.y / 37) - 0.3 * toCrack(body.y / 17);
  const first = (0.97 * body.x + 0.26 * body.y) / ICE.facet + jag;
  const second = (0.62 * body.y - 0.5 * body.x) / ICE.facet + jag;
  const third = (0.23 * body.x + 0.66 * body.y) / ICE.facet + 0.6 * jag;
  const facet = jumble(Math.floor(first) + 17 * Math.floor(second) + 71 * Math.floor(third));
  const gap = Math.min(toCrack(first), Math.min(toCrack(second), toCrack(third))) * ICE.facet;
  const crack = fine * clamp(1.5 - gap / ICE.crack, 0, 1);
  const glint = clamp(8 * swing(facet + moment.seconds * ICE.glintRate) - 7, 0, 1);
  const turns = varietyOf(body);
  let solid = clamp((body.stateTimer * TIMER_SECONDS) / ICE.thawSeconds, 0.6, 1);
  let white = 0.35 * facet + 0.4 * glint + 0.6 * crack;
  let light = 0.5 + fine * (0.6 * facet - 0.25) + 0.2 * glint + 0.5 * crack;
  if (body.state === STATE.charged) {
    const arc = 0.5 + 0.5 * moment.flashes * swing(facet + moment.seconds * ICE.arcRate);
    solid = 1;
    white = crack + (0.7 - 0.5 * fine) * arc;
    light = 0.45 + 0.4 * arc + 1.6 * crack;
  }
  point(sprite, swing(turns + 0.25), swing(turns), moment.spacing * look.size * solid * (1 - 0.25 * fine));
  colour(sprite, look, light, Math.min(white, 1));
};

const sicken = (sprite: Sprite, body: FloatBody, look: Look, moment: Moment): void => {
  'use gpu';
  const fine = fineness(moment);
  const down = (sprite.y + 7 * swing(sprite.x / 131)) / BLIGHT.blister;
  const across = (sprite.x + 7 * swing(sprite.y / 113)) / BLIGHT.blister + 0.5 * Math.floor(down);
  const blister = jumble(Math.floor(across) + 67 * Math.floor(down));
  const radius = 0.2 + 0.17 * blister + 0.08 * swing(7 * blister + moment.seconds * BLIGHT.rate);
  const outward = magnitude(fraction(across) - 0.5, fraction(down) - 0.5) / radius;
  const skin = clamp(1 - 4 * Math.abs(outward - 1), 0, 1);
  const throb = 1 + 0.2 * swing(varietyOf(body) + moment.seconds * BLIGHT.rate);
  point(sprite, body.vx + 0.1, body.vy, moment.spacing * look.size * throb);
  colour(sprite, look, 0.85 + fine * (1.5 * skin - 0.45), 0.3 * fine * skin);
};

const charm = (sprite: Sprite, body: FloatBody, look: Look, moment: Moment): void => {
  'use gpu';
  const outward = magnitude(sprite.x - moment.playerX, sprite.y - moment.playerY);
  const phase = fraction(outward / CHARM.ripple - moment.seconds * CHARM.rate);
  const crest = phase * phase * phase * (0.5 + 0.5 * moment.flashes);
  point(sprite, body.vx + 0.1, body.vy, moment.spacing * look.size);
  colour(sprite, look, 0.95 - 0.3 * fineness(moment) + 1.1 * crest, 0.3 * crest);
};

/** Ash, which gets its colour back. */
const recover = (sprite: Sprite, body: FloatBody, look: Look): void => {
  'use gpu';
  const ash = clamp((1.5 * body.stateTimer * TIMER_SECONDS) / CONTAGION.recoverySeconds, 0, 0.72);
  const light = 0.6 * edgeFade(body);
  sprite.red += (look.red * light - sprite.red) * ash;
  sprite.green += (look.green * light - sprite.green) * ash;
  sprite.blue += (look.blue * light - sprite.blue) * ash;
};

/** Shattering ends the frozen state, but its victims still fly apart as ice. */
export const showsState = (body: FloatBody, own: Look): boolean => {
  'use gpu';
  if (body.state !== STATE.none) return body.state !== own.thrivesIn;
  const slot = fraction(body.stateSource / CAPS.sourcesPerShip) * CAPS.sourcesPerShip;
  return body.motion === MOTION.spark && slot === REACTION_SLOTS.shatter;
};

/** Alters what dressFodder has made. `look` is that of the body's state, and `own` that of its kind. */
export const dressState = (sprite: Sprite, body: FloatBody, look: Look, own: Look, moment: Moment): void => {
  'use gpu';
  if (body.state === STATE.recovering) {
    if (body.motion !== MOTION.spark) recover(sprite, body, look);
    return;
  }
  follow(sprite, body, look, moment);
  if (body.motion === MOTION.spark) {
    const life = body.health / SPARK.ticks;
    point(sprite, body.vx + 0.1, body.vy, moment.spacing * look.size * (0.3 + 0.6 * life));
    colour(sprite, look, 1.3 * life, life * life * (0.15 + 0.45 * moment.flashes));
  } else if (body.state === STATE.burning) burn(sprite, body, look, moment);
  else if (body.state === STATE.blighted) sicken(sprite, body, look, moment);
  else if (body.state === STATE.charmed) charm(sprite, body, look, moment);
  else freeze(sprite, body, look, moment);
  sprite.axisX *= own.stateSize;
  sprite.axisY *= own.stateSize;
  // The light of specks is compressed as it is developed, so theirs can be stronger.
  const fade = edgeFade(body) * (1 + SPECK_GAIN * clamp(7 * fineness(moment) - 6, 0, 1));
  sprite.red *= fade;
  sprite.green *= fade;
  sprite.blue *= fade;
};

/** A heavy is painted in warm colours, which can be dimmed but not turned, so scene/states.ts adds the state's own. */
export const dimHeavy = (sprite: Sprite, body: FloatBody, look: Look): void => {
  'use gpu';
  if (body.state === STATE.none || body.state === STATE.recovering || body.motion === MOTION.steered) return;
  sprite.red *= 0.7 * look.red;
  sprite.green *= 1.7 * look.green;
  sprite.blue *= 6 * look.blue;
};
