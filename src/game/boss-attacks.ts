// What each attack of a boss shows beforehand, and what it does.
import { ATTACKS, type AttackName } from '../data/boss.ts';
import { HEAVY_TYPES } from '../data/enemies.ts';
import { FIELD, TICK_SECONDS } from '../data/world.ts';
import { clamp } from '../rules/math.ts';
import { cos, sin } from '../util/exact-math.ts';
import { isOutside } from './geometry.ts';
import { fireHostileShot, warn } from './hazards.ts';
import type { Run } from './run.ts';
import { Spawner } from './spawning.ts';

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
    fireHostileShot(run, boss.x + cos(angle) * radius, boss.y + sin(angle) * radius, angle, speed);
  }
  run.events.emit('bossShot', boss.x, boss.y);
}

function charge({ speed, ticks, windupTicks }: { speed: number; ticks: number; windupTicks: number }): Attack {
  const stride = speed * TICK_SECONDS;
  return {
    announce(run: Run): void {
      warn(run, run.boss.x, run.boss.y, run.boss.aim, stride * ticks + radius, radius, windupTicks);
    },
    step({ boss }: Run): void {
      const x = boss.x + cos(boss.aim) * stride;
      const y = boss.y + sin(boss.aim) * stride;
      // It stops at an edge: sliding along one would leave the strip that was announced.
      if (isOutside(x, y, 0)) return;
      boss.x = x;
      boss.y = y;
    },
  };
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
  curtain: {
    announce(run: Run): void {
      const { boss } = run;
      const { shots, spacing, windupTicks } = ATTACKS.curtain;
      // Its shots appear all along this line, far from the boss.
      for (let side = -1; side <= 1; side += 2)
        warn(run, boss.x, boss.y, boss.aim + (side * Math.PI) / 2, (shots * spacing) / 2, radius / 4, windupTicks);
    },
    step(run: Run, age: number): void {
      const { boss } = run;
      const { everyTicks, shots, spacing, gap, speed } = ATTACKS.curtain;
      if (age % everyTicks !== 0) return;
      // The gap is always within reach of the middle, which is aimed at the ship.
      const firstGap = ((shots - gap) >> 1) + run.random.below(2 * gap + 1) - gap;
      for (let shot = 0; shot < shots; shot++) {
        const aside = (shot - (shots - 1) / 2) * spacing;
        if (shot >= firstGap && shot < firstGap + gap) continue;
        fireHostileShot(run, boss.x - sin(boss.aim) * aside, boss.y + cos(boss.aim) * aside, boss.aim, speed);
      }
      run.events.emit('bossShot', boss.x, boss.y);
    },
  },
  petals: {
    announce: announceBurst,
    step(run: Run, age: number): void {
      const { boss } = run;
      const { everyTicks, shots, petals, speed, speedSpread } = ATTACKS.petals;
      if (age % everyTicks !== 0) return;
      for (let shot = 0; shot < shots; shot++) {
        const turn = (2 * Math.PI * shot) / shots;
        const pace = speed + speedSpread * Math.abs(sin((turn * petals) / 2));
        fireHostileShot(run, boss.x, boss.y, boss.aim + turn + (Math.PI * age) / everyTicks / petals, pace);
      }
      run.events.emit('bossShot', boss.x, boss.y);
    },
  },
  pincer: {
    announce(run: Run): void {
      const { boss } = run;
      const { fromAngle, windupTicks } = ATTACKS.pincer;
      for (let side = -1; side <= 1; side += 2)
        warn(run, boss.x, boss.y, boss.aim + side * fromAngle, 5 * radius, radius / 4, windupTicks);
    },
    step(run: Run, age: number): void {
      const { everyTicks, ticks, fromAngle, toAngle, speed } = ATTACKS.pincer;
      const opening = fromAngle + ((toAngle - fromAngle) * age) / ticks;
      if (age % everyTicks === 0) fireFan(run, 2, run.boss.aim - opening, 2 * opening, speed);
    },
  },
  lunge: charge(ATTACKS.lunge),
  snap: charge(ATTACKS.snap),
  brood: {
    announce: announceBurst,
    step(run: Run, age: number): void {
      const { boss } = run;
      const { everyTicks, bodies } = ATTACKS.brood;
      if (age % everyTicks !== 0) return;
      new Spawner()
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
