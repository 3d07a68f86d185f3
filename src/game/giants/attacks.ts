// What each attack of a giant shows beforehand, and what it does.
import { GIANT_ATTACKS, type GiantAttackName } from '../../data/giants.ts';
import { FIELD, TICK_SECONDS } from '../../data/world.ts';
import { magnitude } from '../../rules/math.ts';
import { atan2 } from '../../util/exact-math.ts';
import { isOutside } from '../geometry.ts';
import { fireHostileShot, warn } from '../hazards.ts';
import type { Run } from '../run.ts';
import { EEL_LENGTH, VORTEX_ARM } from './bodies.ts';
import { Joint } from './skeleton.ts';

interface Attack {
  announce(run: Run): void;
  /** `age` counts the attack's ticks from 0. Returns the speed at which it charges, if it does. */
  step(run: Run, age: number): number | undefined;
}

const joint = new Joint();
/** Beyond a giant's position, to the end of its jaws. */
const SNOUT = 240;
const SPARKING_RADIUS = 110;

function charge({ speed, ticks, windupTicks, halfWidth }: (typeof GIANT_ATTACKS)['strike' | 'dive']): Attack {
  return {
    announce(run: Run): void {
      const { x, y, angle, scale } = run.giant;
      warn(run, x, y, angle, speed * ticks * TICK_SECONDS + SNOUT * scale, halfWidth * scale, windupTicks);
    },
    step: ({ giant }) => (isOutside(giant.x, giant.y, 0) ? undefined : speed),
  };
}

function announceReach({ reach, windupTicks }: (typeof GIANT_ATTACKS)['inhale' | 'flail']): Attack['announce'] {
  return (run) => warn(run, run.giant.x, run.giant.y, 0, 0, reach * run.giant.scale, windupTicks);
}

/** Puts the joint on one of the places from which the eel discharges, and returns the angle of its body there. */
function findOrgan({ giant }: Run, place: number): number {
  return giant.follow(joint, ((place + 0.5) / (GIANT_ATTACKS.discharge.places + 1)) * EEL_LENGTH);
}

export const ATTACK_MOVES: Record<GiantAttackName, Attack> = {
  strike: charge(GIANT_ATTACKS.strike),
  dive: charge(GIANT_ATTACKS.dive),
  discharge: {
    announce(run: Run): void {
      const { places, windupTicks } = GIANT_ATTACKS.discharge;
      for (let place = 0; place < places; place++) {
        findOrgan(run, place);
        warn(run, joint.x, joint.y, 0, 0, SPARKING_RADIUS, windupTicks);
      }
    },
    step(run: Run, age: number): undefined {
      const { everyTicks, places, shots, speed } = GIANT_ATTACKS.discharge;
      if (age % everyTicks !== 0) return;
      for (let place = 0; place < places; place++) {
        const angle = findOrgan(run, place);
        for (let shot = 0; shot < shots; shot++)
          fireHostileShot(run, joint.x, joint.y, angle + (Math.PI * (2 * shot + age / everyTicks)) / shots, speed);
        run.events.emit('bossShot', joint.x, joint.y);
      }
    },
  },
  barrage: {
    announce(run: Run): void {
      const { x, y, angle, scale } = run.giant;
      const { halfSpan, windupTicks } = GIANT_ATTACKS.barrage;
      warn(run, x, y, angle, FIELD.width / 3, halfSpan * scale, windupTicks);
    },
    step(run: Run, age: number): undefined {
      const { giant } = run;
      const { everyTicks, shots, halfSpan, speed } = GIANT_ATTACKS.barrage;
      if (age % everyTicks !== 0) return;
      // Every other rank has one shot fewer, which puts its shots in the gaps of the last.
      const count = shots - ((age / everyTicks) % 2);
      for (let shot = 0; shot < count; shot++) {
        const aside = ((2 * shot + 1 - count) / (shots - 1)) * halfSpan;
        joint.place(giant, (halfSpan - Math.abs(aside)) / 3, aside);
        fireHostileShot(run, joint.x, joint.y, giant.angle, speed);
      }
      run.events.emit('bossShot', giant.x, giant.y);
    },
  },
  inhale: {
    announce: announceReach(GIANT_ATTACKS.inhale),
    step(run: Run, age: number): undefined {
      const { giant } = run;
      const { pull, reach } = GIANT_ATTACKS.inhale;
      if (age % GIANT_ATTACKS.inhale.everyTicks === 0)
        run.events.emit('giantGulp', giant.x, giant.y, reach * giant.scale);
      for (const ship of run.ships) {
        const distance = magnitude(giant.x - ship.x, giant.y - ship.y);
        if (!ship.alive || distance > reach * giant.scale) continue;
        const share = Math.min((pull * TICK_SECONDS) / distance, 1);
        ship.x += (giant.x - ship.x) * share;
        ship.y += (giant.y - ship.y) * share;
      }
    },
  },
  flail: {
    announce: announceReach(GIANT_ATTACKS.flail),
    step(run: Run, age: number): undefined {
      const { giant } = run;
      const { everyTicks, speed } = GIANT_ATTACKS.flail;
      if (age % everyTicks !== 0) return;
      for (let arm = 0; arm < VORTEX_ARM.copies; arm++) {
        VORTEX_ARM.trace(joint, giant, 0.5, arm);
        fireHostileShot(run, joint.x, joint.y, atan2(joint.y - giant.y, joint.x - giant.x), speed);
      }
      run.events.emit('bossShot', giant.x, giant.y);
    },
  },
};
