// A leviathan's life: it gathers, hunts, regrows and dies. The game moves its skeleton, and the swarm settles its wounds.
import { PRESSURE } from '../../data/crowd.ts';
import {
  GIANT,
  GIANT_ATTACKS,
  GIANT_ROUTES,
  GIANTS,
  type GiantAttackName,
  type GiantId,
  SKELETON,
} from '../../data/giants.ts';
import { FIELD, MARGIN, REPORT_DELAY, TICK_SECONDS } from '../../data/world.ts';
import { clamp } from '../../rules/math.ts';
import { FIRST_HEAVY_ID } from '../../rules/traits.ts';
import { sin, square } from '../../util/exact-math.ts';
import { factorOf } from '../conditions.ts';
import { edgeLength, HEADINGS, placeAtEdge } from '../geometry.ts';
import { dropPickup } from '../pickups.ts';
import type { Run } from '../run.ts';
import { nearestShip } from '../ship.ts';
import { removeHeavy, spawnHeavy } from '../spawning.ts';
import { ATTACK_MOVES } from './attacks.ts';
import { GIANT_BODIES } from './bodies.ts';
import { Members } from './members.ts';
import { cruise, setOut, swim, turnTo } from './movement.ts';
import { dueGiant } from './schedule.ts';
import { Joint, poseSkeleton } from './skeleton.ts';
import { Swimmer } from './swimmer.ts';

const NO_SLOT = -1;

export class Giant extends Swimmer {
  /** While it is `coming`, it waits for room for its core. */
  state: 'absent' | 'coming' | 'forming' | 'resting' | 'windup' | 'attacking' | 'dying' = 'absent';
  id: GiantId = 'eel';
  stateTicks = 0;
  fightTicks = 0;
  speed = 0;
  waypoint = 0;
  attack: GiantAttackName = 'strike';
  attacksMade = 0;
  /** In bodies: what it has or will have once formed, and what it has when whole. */
  mass = 0;
  fullMass = 0;
  /** The bodies that it is gathering now. */
  lacking = 0;
  /** The bodies that have swum past since the last one came. */
  fed = 0;
  readonly members = new Members(SKELETON.giant, GIANT.toughness);
  readonly core = new Joint();
  coreSlot = NO_SLOT;
  /** The tick in which its core arrived. */
  coreSince = 0;
  /** In points. Zero before it arrives means that it will be whole. */
  coreHealth = 0;
  /** The share of a hit that reaches its core. */
  exposure = 0;

  get name(): string {
    return GIANTS[this.id].name;
  }

  get isAlive(): boolean {
    return this.state !== 'absent' && this.state !== 'dying';
  }

  /** Puts a joint on its spine, so far behind where it is. Returns the angle of the spine there. */
  findBehind(joint: Joint, distance: number): number {
    if (GIANTS[this.id].trails) return this.follow(joint, distance);
    joint.place(this, -distance, 0);
    return this.angle;
  }

  enter(state: Giant['state']): void {
    this.state = state;
    this.stateTicks = 0;
  }
}

export function summonGiant({ giant }: Run, id: GiantId, bodies: number = GIANT.usualBodies): void {
  if (giant.state !== 'absent') return;
  Object.assign(giant, { id, mass: bodies, fullMass: bodies, fed: 0, coreHealth: 0, fightTicks: 0, attacksMade: 0 });
  giant.enter('coming');
}

export function stepGiant(run: Run): void {
  const { giant, orders } = run;
  giant.fed += run.senses.report.tally.escaped[0] / run.enemiesPerBody;
  const due = run.cheats.noWaves ? undefined : dueGiant(run);
  if (due) summonGiant(run, due.id, Math.min(due.bodies * factorOf(run, 'titans'), GIANT.mostBodies));
  if (due?.forks) run.voyage.forkAhead = true;
  if (!giant.isAlive || giant.state === 'coming') retireCore(run);
  if (giant.state === 'coming') arrive(run);
  const skeleton = orders.skeletons[SKELETON.giant];
  if (giant.state === 'absent' || giant.state === 'coming') {
    skeleton.boneCount = 0;
    return;
  }
  giant.stateTicks++;
  swim(giant, act(run));
  placeCore(run);
  poseSkeleton(orders, SKELETON.giant, GIANT_BODIES[giant.id], giant);
  if (giant.isAlive) takeStock(run);
  skeleton.x = giant.core.x;
  skeleton.y = giant.core.y;
  skeleton.exposure = giant.exposure;
  // Members may gather past the ship, which could otherwise end a giant before it had a shape.
  skeleton.health = giant.state === 'forming' ? giant.members.health(run) : 0;
  skeleton.burst = giant.state === 'dying' ? giant.stateTicks * GIANT.burstSpeed * TICK_SECONDS : 0;
}

function retireCore(run: Run): void {
  const { giant } = run;
  if (giant.coreSlot !== NO_SLOT && removeHeavy(run, giant.coreSlot, giant.core)) giant.coreSlot = NO_SLOT;
}

function arrive(run: Run): void {
  const { giant } = run;
  const core = spawnHeavy(run, 'core', 'steered', FIELD.width + MARGIN, FIELD.height / 2, false, SKELETON.giant);
  if (!core) return;
  core.health = giant.coreHealth || core.health;
  Object.assign(giant, { coreSlot: core.id - FIRST_HEAVY_ID, coreSince: run.tick, coreHealth: core.health });
  giant.exposure = 0;
  giant.lacking = giant.mass;
  giant.scale = Math.sqrt(giant.fullMass / GIANT.usualBodies);
  giant.members.reset(run);
  giant.enter('forming');
  setOut(giant, GIANT_ROUTES[run.mode.bossPath]);
  run.stats.met.add(giant.id);
  run.events.emit('giantForm', giant.x, giant.y);
}

/** The core swims in from the edge while the body gathers. */
function placeCore({ giant, tick }: Run): void {
  const { core } = giant;
  giant.findBehind(core, GIANTS[giant.id].coreDepth);
  if (giant.state !== 'forming') return;
  const away = square(Math.max(1 - (tick - giant.coreSince) / GIANT.gatherTicks, 0));
  core.x += (FIELD.width + MARGIN - core.x) * away;
  core.y += (FIELD.height / 2 - core.y) * away;
}

/** Does what its state calls for, and returns the speed at which it wants to swim. */
function act(run: Run): number {
  const { giant } = run;
  const { speed } = GIANTS[giant.id];
  const { windupTicks, ticks } = GIANT_ATTACKS[giant.attack];
  const hover = GIANT.hover * speed;
  switch (giant.state) {
    case 'forming':
      form(run);
      return hover;
    case 'resting':
      rest(run);
      return speed;
    case 'windup':
      if (giant.stateTicks === windupTicks) giant.enter('attacking');
      return hover;
    case 'attacking': {
      const charge = ATTACK_MOVES[giant.attack].step(run, giant.stateTicks - 1);
      if (giant.stateTicks === ticks) giant.enter('resting');
      return charge ?? hover;
    }
    default:
      if (giant.stateTicks === GIANT.deathTicks) giant.enter('absent');
      return hover;
  }
}

function form(run: Run): void {
  const { giant } = run;
  cruise(giant, GIANT_ROUTES[run.mode.bossPath]);
  if (giant.stateTicks <= GIANT.gatherTicks) gather(run, giant.lacking / GIANT.gatherTicks);
  if (giant.stateTicks < GIANT.formTicks) return;
  giant.lacking = giant.mass - giant.members.mass(run);
  const isFirstTry = run.tick - giant.coreSince <= GIANT.formTicks;
  if (isFirstTry && giant.lacking > GIANT.gathersAgainFrom * giant.mass) {
    giant.enter('forming');
    return;
  }
  giant.enter('resting');
  // It attacks at once, since a strong build would kill it within its first rest.
  giant.stateTicks = GIANT.restTicks;
  run.events.emit('bossRoar', giant.core.x, giant.core.y);
}

/** The appetite that takes so many bodies a tick if all free fodder is in the mouth. That steers every other tick. */
function appetiteFor({ senses }: Run, bodies: number): number {
  return (2 * bodies) / Math.max(senses.freeBodies, 1);
}

/** Takes a tick's bodies from the whole field if that is crowded, so that a full swarm cannot keep it from forming. */
function gather(run: Run, bodies: number): void {
  const { giant } = run;
  if (run.senses.freeBodies > GIANT.recruitsFrom * giant.fullMass) {
    giant.members.swallow(run, FIELD.width / 2, FIELD.height / 2, FIELD.width, appetiteFor(run, bodies));
    return;
  }
  for (let edge = 0; edge < HEADINGS; edge++) {
    const patch = giant.members.spawn(run, bodies / HEADINGS);
    if (!patch) continue;
    // None comes over the left edge, which in Lane is behind the ship.
    const heading = edge === 1 ? 0 : edge;
    const sweep = sin(GIANT.stream.sweep * giant.stateTicks + Math.PI * edge) / 4;
    const across = edgeLength(heading) * ((heading === 0 ? 0.5 : 0.7) + sweep);
    patch.heading = heading;
    placeAtEdge(patch, across, GIANT.stream.breadth, MARGIN / 2);
    patch.heading = SKELETON.giant;
  }
}

function rest(run: Run): void {
  const { giant } = run;
  const { attacks } = GIANTS[giant.id];
  const attack = attacks[giant.attacksMade % attacks.length];
  const overdue = giant.stateTicks - GIANT.restTicks;
  if (overdue < 0) {
    cruise(giant, GIANT_ROUTES[run.mode.bossPath]);
    return;
  }
  const isTurning = GIANT_ATTACKS[attack].aimed && turnTo(giant, nearestShip(run, giant.x, giant.y)) > GIANT.aimAngle;
  if (isTurning && overdue < GIANT.aimTicks) return;
  giant.attack = attack;
  giant.attacksMade++;
  giant.enter('windup');
  ATTACK_MOVES[attack].announce(run);
}

/** Reads its wounds from the report, and dies, leaves or feeds. */
function takeStock(run: Run): void {
  const { giant } = run;
  const { report } = run.senses;
  if (report.tick >= giant.coreSince) giant.coreHealth = report.heavyHealth(giant.coreSlot);
  // The slot of a dead core is free, and may be another's already.
  if (giant.coreHealth === 0) giant.coreSlot = NO_SLOT;
  if (giant.state !== 'forming') {
    const { safe, bare } = GIANT.cover;
    const exposure = clamp((safe - report.tally.cover[SKELETON.giant]) / (safe - bare), 0, 1);
    giant.exposure += (exposure - giant.exposure) * 2 * GIANT.easing;
    giant.mass = giant.members.mass(run);
    gulp(run);
  }
  if (giant.coreHealth === 0 || giant.mass < GIANT.leastMass * giant.fullMass) die(run);
  else if (++giant.fightTicks >= GIANT.stayTicks && giant.state === 'resting') leave(run);
}

function gulp(run: Run): void {
  const { giant } = run;
  const { everyTicks, ticks, appetite, below } = GIANT.gulp;
  const age = giant.fightTicks % everyTicks;
  const isInhaling = giant.state === 'attacking' && giant.attack === 'inhale';
  if (giant.mass >= below * giant.fullMass || (age >= ticks && !isInhaling)) return;
  const radius = (isInhaling ? GIANT_ATTACKS.inhale.reach : GIANTS[giant.id].mouthRadius) * giant.scale;
  // What it swallows goes unreported for a while, so it takes only half of what it lacks in that time.
  const most = appetiteFor(run, (giant.fullMass - giant.mass) / (2 * (REPORT_DELAY + PRESSURE.censusTicks)));
  giant.members.swallow(run, giant.x, giant.y, radius, Math.min(appetite, most));
  if (age === 0) run.events.emit('giantGulp', giant.x, giant.y, radius);
}

function die(run: Run): void {
  const { giant } = run;
  const { x, y } = giant.core;
  const { drops, gap } = GIANT.reward;
  giant.enter('dying');
  run.stats.giantsSlain++;
  run.events.emit('giantDeath', x, y);
  for (const [index, kind] of drops.entries()) dropPickup(run, kind, x, y + gap * (index - (drops.length - 1) / 2));
}

function leave(run: Run): void {
  const { giant } = run;
  giant.enter('absent');
  run.events.emit('bossRoar', giant.core.x, giant.core.y);
}
