// What each of the boss's attacks shows beforehand, and what it does.
import { ATTACKS, type AttackName } from '../data/boss.ts';
import { HEAVY_TYPES } from '../data/enemies.ts';
import { FIELD, TICK_SECONDS } from '../data/world.ts';
import { clamp } from '../rules/math.ts';
import { fireHostileShot, warn } from './hazards.ts';
import type { Run } from './run.ts';
import { Brood } from './spawning.ts';

interface Attack {
  announce(run: Run): void;
  /** `age` counts the attack's ticks from 0. */
  step(run: Run, age: number): void;
}

const { radius } = HEAVY_TYPES.boss;

function announceBurst(run: Run): void {
  const { boss } = run;
  warn(run, boss.x, boss.y, 0, 0, 2.6 * radius, ATTACKS[boss.attack].windupTicks);
}

function fireFan(run: Run, shots: number, firstAngle: number, angleStep: number, speed: number): void {
  const { boss } = run;
  for (let shot = 0; shot < shots; shot++) {
    const angle = firstAngle + shot * angleStep;
    fireHostileShot(run, boss.x + Math.cos(angle) * radius, boss.y + Math.sin(angle) * radius, angle, speed);
  }
  run.events.emit('bossShot', boss.x, boss.y);
}

export const BOSS_ATTACKS: Record<AttackName, Attack> = {
  volley: {
    announce(run: Run): void {
      const { boss } = run;
      warn(run, boss.x, boss.y, boss.aim, ATTACKS.volley.warningLength, radius / 2, ATTACKS.volley.windupTicks);
    },
    step(run: Run, age: number): void {
      const { everyTicks, shots, fanAngle, speed } = ATTACKS.volley;
      if (age % everyTicks !== 0) return;
      // Every other fan has one shot fewer, which puts its shots in the gaps of the last.
      const count = shots - ((age / everyTicks) % 2);
      fireFan(run, count, run.boss.aim - (fanAngle * (count - 1)) / 2, fanAngle, speed);
    },
  },
  ring: {
    announce: announceBurst,
    step(run: Run, age: number): void {
      const { everyTicks, shots, speed } = ATTACKS.ring;
      const gap = (2 * Math.PI) / shots;
      if (age % everyTicks === 0) fireFan(run, shots, run.boss.aim + (gap * age) / everyTicks / 2, gap, speed);
    },
  },
  spiral: {
    announce: announceBurst,
    step(run: Run, age: number): void {
      const { everyTicks, arms, turnPerTick, speed } = ATTACKS.spiral;
      if (age % everyTicks === 0) fireFan(run, arms, run.boss.aim + age * turnPerTick, (2 * Math.PI) / arms, speed);
    },
  },
  lunge: {
    announce(run: Run): void {
      const { boss } = run;
      const { speed, ticks, windupTicks } = ATTACKS.lunge;
      warn(run, boss.x, boss.y, boss.aim, speed * ticks * TICK_SECONDS + radius, radius, windupTicks);
    },
    step({ boss }: Run): void {
      const stride = ATTACKS.lunge.speed * TICK_SECONDS;
      const x = boss.x + Math.cos(boss.aim) * stride;
      const y = boss.y + Math.sin(boss.aim) * stride;
      // It stops at an edge: sliding along one would leave the strip that was announced.
      if (x !== clamp(x, 0, FIELD.width) || y !== clamp(y, 0, FIELD.height)) return;
      boss.x = x;
      boss.y = y;
    },
  },
  brood: {
    announce: announceBurst,
    step(run: Run, age: number): void {
      const { boss } = run;
      const { everyTicks, bodies } = ATTACKS.brood;
      if (age % everyTicks !== 0) return;
      new Brood()
        .reset(run, 'goblin', 'seek')
        .place(
          run,
          bodies,
          clamp(boss.x, radius, FIELD.width - radius),
          clamp(boss.y, radius, FIELD.height - radius),
          radius,
          radius,
        );
    },
  },
};
