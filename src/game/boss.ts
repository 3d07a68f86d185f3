// The boss. The game steers it and chooses its attacks; its health is settled in the swarm like any heavy's.
import { ATTACKS, type AttackName, BOSS, BOSS_IDS, BOSSES, type BossId } from '../data/boss.ts';
import { HEAVY_TYPES } from '../data/enemies.ts';
import { RUN_SECONDS } from '../data/modes.ts';
import { ENDLESS } from '../data/siege.ts';
import { FIELD, TICK_RATE, TICK_SECONDS } from '../data/world.ts';
import { magnitude } from '../rules/math.ts';
import { atan2, cos, pow, sin } from '../util/exact-math.ts';
import { BOSS_ATTACKS } from './boss-attacks.ts';
import { factorOf } from './conditions.ts';
import { dropPickup } from './pickups.ts';
import type { Run } from './run.ts';
import { nearestShip } from './ship.ts';
import { spawnHeavy, toughnessOf } from './spawning.ts';

export class Boss {
  state: 'absent' | 'resting' | 'windup' | 'attacking' | 'moulting' | 'dying' = 'absent';
  id: BossId = 'boss';
  /** Ticks spent in this state. */
  stateTicks = 0;
  /** Ticks since it arrived, until it dies. */
  fightTicks = 0;
  x = 0;
  y = 0;
  /** Some health while it is absent means a fight that a checkpoint has interrupted. */
  health = 0;
  maxHealth = 0;
  phase = 0;
  attack: AttackName = 'volley';
  attacksMade = 0;
  /** The direction that the present attack was announced in. */
  aim = 0;

  get name(): string {
    return BOSSES[this.id].name;
  }

  /** Times the damage that it takes. */
  get exposure(): number {
    return this.state === 'moulting' ? 0 : 1;
  }

  enter(state: Boss['state']): void {
    this.state = state;
    this.stateTicks = 0;
  }
}

/** The seed says which of the three comes first. */
function chooseBoss(run: Run): void {
  const { boss, stats } = run;
  boss.id = BOSS_IDS[((run.seed >>> 0) + stats.bossesMet++) % BOSS_IDS.length];
  const lateness = run.mode.winsAt ? Math.max(run.seconds, run.mode.bosses[0]) / RUN_SECONDS : 1;
  boss.maxHealth = Math.round(
    HEAVY_TYPES[boss.id].health * pow(lateness, BOSS.healthPower) * toughnessOf(run) * factorOf(run, 'titans'),
  );
  boss.health = boss.maxHealth;
  boss.phase = 0;
  boss.fightTicks = 0;
  boss.attacksMade = 0;
}

export function summonBoss(run: Run): void {
  const { boss } = run;
  if (boss.state !== 'absent' || run.orders.arrivals.count === run.orders.arrivals.cap) return;
  if (boss.health === 0) chooseBoss(run);
  boss.x = FIELD.width + 2 * HEAVY_TYPES[boss.id].radius;
  boss.y = FIELD.height / 2;
  Object.assign(spawnHeavy(run, boss.id, 'steered', boss.x, boss.y) ?? {}, { health: boss.health });
  boss.enter('resting');
  boss.stateTicks = -BOSS.entranceTicks;
  run.events.emit('bossRoar', boss.x, boss.y);
}

export function woundBoss(run: Run, health: number): void {
  const { boss } = run;
  boss.health = health;
  if (health === 0) {
    boss.enter('dying');
    run.stats.bossesSlain++;
    run.hostileShots.clear();
    run.warnings.clear();
  } else if (boss.state !== 'moulting' && health <= BOSSES[boss.id].phases[boss.phase].until * boss.maxHealth) {
    boss.phase++;
    boss.attacksMade = 0;
    boss.enter('moulting');
    run.events.emit('bossRoar', boss.x, boss.y);
  }
}

function nextIsDue({ mode, stats, endless, seconds }: Run): boolean {
  const extra = stats.bossesMet - mode.bosses.length + 1;
  if (extra <= 0) return seconds >= mode.bosses[stats.bossesMet];
  return endless && seconds >= mode.bosses[mode.bosses.length - 1] + extra * ENDLESS.bossEverySeconds;
}

export function stepBoss(run: Run): void {
  const { boss } = run;
  if (boss.state === 'absent') {
    if (boss.health > 0 || (nextIsDue(run) && !run.cheats.noWaves)) summonBoss(run);
    return;
  }
  boss.stateTicks++;
  if (boss.state === 'dying') {
    if (boss.stateTicks === BOSS.deathTicks) depart(run);
    return;
  }
  boss.fightTicks++;
  run.stats.bossTicks++;
  if (boss.state === 'resting') rest(run);
  else if (boss.state === 'attacking') attack(run);
  else if (boss.state === 'windup' && boss.stateTicks === ATTACKS[boss.attack].windupTicks) boss.enter('attacking');
  else if (boss.state === 'moulting' && boss.stateTicks === BOSS.moultTicks) openPhase(boss);
}

/** With an attack, so that even a build that melts it sees every phase. */
function openPhase(boss: Boss): void {
  boss.enter('resting');
  boss.stateTicks = BOSSES[boss.id].phases[boss.phase].restTicks;
}

function depart(run: Run): void {
  const { boss } = run;
  if (!run.mode.winsAt) {
    run.outcome ??= 'won';
    return;
  }
  boss.enter('absent');
  dropPickup(run, 'gem', boss.x, boss.y);
  dropPickup(run, 'heal', boss.x + HEAVY_TYPES[boss.id].radius, boss.y);
}

function rest(run: Run): void {
  const { boss } = run;
  const { circuit, sway } = BOSS;
  const seconds = boss.fightTicks / TICK_RATE;
  const circling = run.mode.bossPath === 'circuit';
  const turn = (2 * Math.PI * seconds) / (circling ? circuit.seconds : sway.seconds);
  const line = Math.max(BOSS.startLine - BOSS.creepSpeed * seconds, BOSS.lastLine);
  const gapX = (circling ? FIELD.width / 2 + circuit.reachX * cos(turn) : line) - boss.x;
  const gapY = FIELD.height / 2 + (circling ? circuit.reachY : sway.height) * sin(turn) - boss.y;
  const share = Math.min((BOSS.swimSpeed * TICK_SECONDS) / magnitude(gapX, gapY), BOSS.easing);
  boss.x += gapX * share;
  boss.y += gapY * share;

  const { restTicks, attacks } = BOSSES[boss.id].phases[boss.phase];
  if (boss.stateTicks < restTicks || Math.abs(gapX) > BOSS.attackWithin) return;
  boss.attack = attacks[boss.attacksMade++ % attacks.length];
  const ship = nearestShip(run, boss.x, boss.y);
  boss.aim = atan2(ship.y - boss.y, ship.x - boss.x);
  boss.enter('windup');
  BOSS_ATTACKS[boss.attack].announce(run);
}

function attack(run: Run): void {
  const { boss } = run;
  BOSS_ATTACKS[boss.attack].step(run, boss.stateTicks - 1);
  if (boss.stateTicks === ATTACKS[boss.attack].ticks) boss.enter('resting');
}
