// Burning, freezing, blight and charm. Every proxy signals its state to the tiles around it at each census, and at the
// next every enemy rolls against the signals in the tile that it feels.
import { MOTION, QUIRKS } from '../data/enemies.ts';
import { VENTS } from '../data/seas.ts';
import { CONTAGION, STATE, STATE_COUNT, STIMULUS } from '../data/states.ts';
import { TICK_RATE, TILE, TILE_COLUMNS, TILE_ROWS } from '../data/world.ts';
import { times } from './exact.ts';
import { divide, ONE, part, positive, ramp, squared, toShare, widePart } from './fixed.ts';
import { hasQuirk, hasTemper, QUIRK, TEMPER, thrives } from './kinds.ts';
import { shipOf, sourceOf } from './ships.ts';
import type { Body, Crowd, Influence, Outcome, Scene, Signals, Source } from './swarm-records.generated.ts';
import { centreOf } from './tiles.ts';
import { STEP, trait } from './traits.ts';
import { coarse, toDistance } from './units.ts';

/** A state's signal has that state's number. After them comes one for blasts. */
export const SIGNAL = { blast: 7, kinds: 8, none: -1 } as const;

/** The signal of one proxy in the middle of a tile. Sums of signals are held to what their records store. */
export const NEIGHBOUR = 8;
export const MOST = {
  felt: CONTAGION.mostFelt * NEIGHBOUR,
  blasts: CONTAGION.mostBlasts * NEIGHBOUR,
  side: 511,
  timer: 63,
};
const SHARE_OF_SIGNAL = ONE / NEIGHBOUR;

/** Of the signals in one tile the highest mark is kept: the longest timer, and below that the source. */
export const MARK = { sourceBits: 7, sourceMask: 127 } as const;

/** What an enemy is open to at a census, in order. The first two need no signals. */
export const INFLUENCE = { vent: 0, ownState: 1, blast: 2, melee: 3, contagion: 4 } as const;
export const NO_SOURCE = -1;

const RECOVERY = Math.round((CONTAGION.recoverySeconds * TICK_RATE) / CONTAGION.timerTicks);
const CHANCE = {
  burn: toShare(CONTAGION.burnChance / NEIGHBOUR),
  tinder: toShare((QUIRKS.tinder.catching * CONTAGION.burnChance) / NEIGHBOUR),
  blight: toShare(CONTAGION.blightChance / NEIGHBOUR),
  charm: toShare(CONTAGION.charmChance),
};
const CHARM_STRENGTH = toShare(CONTAGION.charmStrength);
const DAM = { from: Math.round(CONTAGION.damFrom * NEIGHBOUR), at: Math.round(CONTAGION.damAt * NEIGHBOUR) };
const BLAST_STIRS = toShare(CONTAGION.blastStirsFrom);
const IGNITION_DENSITY = toShare(CONTAGION.ignitionDensity);
const SQUARED_REACH = toDistance(1.5 * TILE) * toDistance(1.5 * TILE);

/** Ice neither moves nor hurts. */
export const isSolid = (body: Body): boolean => {
  'use gpu';
  return body.state === STATE.frozen || body.state === STATE.charged;
};

/** A signal goes to the 3×3 tiles around its sender. In each it counts for up to NEIGHBOUR, the more the nearer. */
export const signalStrength = (body: Body, column: number, row: number): number => {
  'use gpu';
  if (column < 0 || column >= TILE_COLUMNS || row < 0 || row >= TILE_ROWS) return 0;
  const spread = squared(coarse(centreOf(column) - body.x), coarse(centreOf(row) - body.y));
  return divide(NEIGHBOUR * positive(SQUARED_REACH - spread), SQUARED_REACH);
};

export const markOf = (source: number, timer: number): number => {
  'use gpu';
  return (timer << MARK.sourceBits) | source;
};

/** What a proxy signals as it dies, since it will miss the census: blight bursts, and fire and lightning go on. */
export const lastSignal = (body: Body): number => {
  'use gpu';
  if (body.state === STATE.blighted) return SIGNAL.blast;
  return body.state === STATE.burning || body.state === STATE.charged ? body.state : SIGNAL.none;
};

/** Takes one kind of signal into a tile's record, which starts empty. */
export const gatherSignal = (signals: Signals, crowd: Crowd, kind: number, count: number, mark: number): void => {
  'use gpu';
  const felt = Math.min(count, MOST.felt);
  const source = mark & MARK.sourceMask;
  if (kind !== STATE.charmed && kind !== SIGNAL.blast) signals.foes = Math.min(signals.foes + count, MOST.side);
  if (kind === STATE.frozen || kind === STATE.charged) crowd.ice = Math.min(crowd.ice + count, MOST.felt);
  if (kind === STATE.none || kind === STATE.recovering || kind === STATE.frozen) return;
  crowd.signalled = 1;
  if (kind === STATE.burning) {
    signals.heat = felt;
    signals.heatSource = source;
  } else if (kind === STATE.blighted) {
    signals.spores = felt;
    signals.sporeSource = source;
  } else if (kind === STATE.charged) {
    signals.current = 1;
    signals.currentSource = source;
  } else if (kind === STATE.charmed) {
    signals.allies = Math.min(count, MOST.side);
    signals.allySource = source;
    signals.allyTimer = mark >> MARK.sourceBits;
  } else {
    signals.blasts = Math.min(count, MOST.blasts);
    signals.blastSource = source;
  }
};

const expose = (influence: Influence, stimulus: number, source: number): void => {
  'use gpu';
  influence.stimulus = stimulus;
  influence.source = source;
};

const catchState = (influence: Influence, body: Body, signals: Signals, scene: Scene): void => {
  'use gpu';
  const roll = (trait(body.id, STEP.traitD) + scene.salt) & (ONE - 1);
  const outnumbered = times(signals.allies, CHARM_STRENGTH) < signals.foes * ONE;
  const isTinder = hasQuirk(body, QUIRK.tinder);
  if (body.state === STATE.charmed) {
    if (outnumbered && roll < CHANCE.charm) expose(influence, STIMULUS.outnumbered, body.stateSource);
  } else if (body.state === STATE.frozen && signals.current === 1) {
    expose(influence, STIMULUS.shock, signals.currentSource);
  } else if (signals.allyTimer > 0 && !outnumbered && roll < CHANCE.charm) {
    expose(influence, STIMULUS.charm, signals.allySource);
    // A convert's charm ends when its converter's does, so one cast cannot hold the swarm for ever.
    influence.timer = signals.allyTimer;
  } else if (ONE - roll <= signals.heat * (isTinder ? CHANCE.tinder : CHANCE.burn)) {
    expose(influence, STIMULUS.fire, signals.heatSource);
  } else if (roll < signals.spores * CHANCE.blight) {
    expose(influence, STIMULUS.blight, signals.sporeSource);
  }
};

/** Fills in one of the INFLUENCE kinds. Its source is NO_SOURCE if it does not touch the body. */
export const feelInfluence = (influence: Influence, kind: number, body: Body, signals: Signals, scene: Scene): void => {
  'use gpu';
  expose(influence, STIMULUS.none, NO_SOURCE);
  influence.steady = 0;
  influence.sudden = 0;
  influence.timer = 0;
  if (kind === INFLUENCE.vent) {
    expose(influence, STIMULUS.fire, VENTS.sourceSlot);
  } else if (kind === INFLUENCE.ownState) {
    if (body.state !== STATE.none && body.state !== STATE.recovering) influence.source = body.stateSource;
    if (!thrives(body)) influence.steady = ONE;
  } else if (kind === INFLUENCE.contagion) {
    if (body.state !== STATE.recovering) catchState(influence, body, signals, scene);
  } else if (body.state !== STATE.charmed && kind === INFLUENCE.blast) {
    if (signals.blasts > 0) influence.source = signals.blastSource;
    influence.sudden = signals.blasts * SHARE_OF_SIGNAL;
  } else if (body.state !== STATE.charmed) {
    if (signals.allies > 0) influence.source = signals.allySource;
    influence.steady = Math.min(signals.allies, MOST.felt) * SHARE_OF_SIGNAL;
  }
};

export const damageOf = (influence: Influence, source: Source): number => {
  'use gpu';
  return widePart(source.stateDamage, influence.steady) + widePart(source.blastDamage, influence.sudden);
};

export const stimulusOf = (influence: Influence, source: Source): number => {
  'use gpu';
  return influence.sudden >= BLAST_STIRS ? source.blastStimulus : influence.stimulus;
};

/** Whether gravity has packed a crowd enough to count. */
export const isCompressed = (crowd: Crowd): boolean => {
  'use gpu';
  return crowd.density >= IGNITION_DENSITY;
};

/** A boss burns and sickens, but cannot be stopped or turned. Some fodder is immune to a state. */
export const isOpenTo = (body: Body, outcome: Outcome): boolean => {
  'use gpu';
  const disables = outcome.state === STATE.frozen || outcome.state === STATE.charmed;
  if (hasTemper(body, TEMPER.immuneTo, outcome.state)) return false;
  return outcome.happens === 1 && !(disables && body.motion === MOTION.steered);
};

/** The source that an outcome is credited to. */
export const causeOf = (outcome: Outcome, source: number): number => {
  'use gpu';
  if (outcome.reaction === 0) return source;
  return sourceOf(shipOf(source), outcome.reaction);
};

/** Where a report counts the proxies that a source's ship has put in a state. */
export const stateTallyOf = (source: number, state: number): number => {
  'use gpu';
  return shipOf(source) * STATE_COUNT + state;
};

/** `timer` is zero unless it is inherited. That is never drawn out, or two could hand a state to and fro for ever. */
export const enterState = (body: Body, outcome: Outcome, cause: number, source: Source, timer: number): void => {
  'use gpu';
  if (outcome.keepsState === 1) return;
  body.state = outcome.state;
  body.stateSource = cause;
  body.stateTimer = source.duration;
  if (hasTemper(body, TEMPER.heldBy, outcome.state)) body.stateTimer = Math.min(2 * source.duration, MOST.timer);
  if (timer > 0) body.stateTimer = timer;
  if (outcome.state === STATE.recovering) body.stateTimer = RECOVERY;
};

export const ageState = (body: Body, scene: Scene): void => {
  'use gpu';
  if (scene.timersRun === 0 || body.state === STATE.none) return;
  body.stateTimer = Math.max(body.stateTimer - 1, 0);
  if (body.stateTimer > 0) return;
  const recovers = !isSolid(body) && body.state !== STATE.recovering;
  body.state = recovers ? STATE.recovering : STATE.none;
  body.stateTimer = recovers ? RECOVERY : 0;
};

export const isDam = (crowd: Crowd): boolean => {
  'use gpu';
  return crowd.ice >= DAM.at;
};

export const isMostlyCharmed = (signals: Signals): boolean => {
  'use gpu';
  return signals.allies > signals.foes;
};

/** Ice brakes whatever swims or is thrown into it, so the tide piles up against it. */
export const meetIce = (body: Body, crowd: Crowd): void => {
  'use gpu';
  if (crowd.ice <= DAM.from) return;
  const solidity = ramp(crowd.ice, DAM.from, DAM.at);
  body.kickX -= part(body.vx + body.kickX, solidity);
  body.kickY -= part(body.vy + body.kickY, solidity);
};
