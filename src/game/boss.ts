// The boss. The game steers it and chooses its attacks; its health is settled in the swarm like any heavy's.
import { ATTACKS, type AttackName, BOSS } from '../data/boss.ts';
import { HEAVY_TYPES } from '../data/enemies.ts';
import { FIELD, TICK_RATE, TICK_SECONDS } from '../data/world.ts';
import { magnitude } from '../rules/math.ts';
import { BOSS_ATTACKS } from './boss-attacks.ts';
import type { Run } from './run.ts';
import { spawnHeavy } from './spawning.ts';

export class Boss {
  state: 'absent' | 'resting' | 'windup' | 'attacking' | 'dying' = 'absent';
  /** Ticks spent in this state. */
  stateTicks = 0;
  /** Ticks since it arrived, until it dies. */
  fightTicks = 0;
  x: number = FIELD.width + 2 * HEAVY_TYPES.boss.radius;
  y: number = FIELD.height / 2;
  health: number = HEAVY_TYPES.boss.health;
  phase = 0;
  attack: AttackName = 'volley';
  attacksMade = 0;
  /** The direction that the present attack was announced in. */
  aim = 0;

  enter(state: Boss['state']): void {
    this.state = state;
    this.stateTicks = 0;
  }
}

export function summonBoss(run: Run): void {
  const { boss } = run;
  const body = boss.state === 'absent' ? spawnHeavy(run, 'boss', 'steered', boss.x, boss.y) : undefined;
  if (!body) return;
  body.health = boss.health;
  boss.enter('resting');
  boss.stateTicks = -BOSS.entranceTicks;
  run.events.emit('bossRoar', boss.x, boss.y);
}

export function woundBoss(run: Run, health: number): void {
  const { boss } = run;
  boss.health = health;
  if (health === 0) {
    boss.enter('dying');
    run.hostileShots.clear();
    run.warnings.clear();
    run.events.emit('bossDeath', boss.x, boss.y);
  } else if (health <= BOSS.phases[boss.phase].until * HEAVY_TYPES.boss.health) {
    boss.phase++;
    boss.attacksMade = 0;
    run.events.emit('bossRoar', boss.x, boss.y);
  }
}

export function stepBoss(run: Run): void {
  const { boss } = run;
  if (boss.state === 'absent') {
    if (run.seconds >= BOSS.arrivesAt && !run.cheats.noWaves) summonBoss(run);
    return;
  }
  boss.stateTicks++;
  if (boss.state === 'dying') {
    if (boss.stateTicks === BOSS.deathTicks) run.outcome ??= 'won';
    return;
  }
  boss.fightTicks++;
  if (boss.state === 'resting') rest(run);
  else if (boss.state === 'attacking') attack(run);
  else if (boss.stateTicks === ATTACKS[boss.attack].windupTicks) boss.enter('attacking');
}

function rest(run: Run): void {
  const { boss } = run;
  const seconds = boss.fightTicks / TICK_RATE;
  const gapX = Math.max(BOSS.startLine - BOSS.creepSpeed * seconds, BOSS.lastLine) - boss.x;
  const gapY = FIELD.height / 2 + BOSS.sway.height * Math.sin((2 * Math.PI * seconds) / BOSS.sway.seconds) - boss.y;
  const gap = magnitude(gapX, gapY);
  const share = Math.min((BOSS.swimSpeed * TICK_SECONDS) / gap, BOSS.easing);
  boss.x += gapX * share;
  boss.y += gapY * share;

  const { restTicks, attacks } = BOSS.phases[boss.phase];
  if (boss.stateTicks < restTicks || Math.abs(gapX) > BOSS.attackWithin) return;
  boss.attack = attacks[boss.attacksMade++ % attacks.length];
  boss.aim = Math.atan2(run.player.y - boss.y, run.player.x - boss.x);
  boss.enter('windup');
  BOSS_ATTACKS[boss.attack].announce(run);
}

function attack(run: Run): void {
  const { boss } = run;
  BOSS_ATTACKS[boss.attack].step(run, boss.stateTicks - 1);
  if (boss.stateTicks === ATTACKS[boss.attack].ticks) boss.enter('resting');
}
