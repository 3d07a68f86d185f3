// Reloads and fires every weapon held, and flies what they have fired.
import type { WeaponId } from '../../data/weapons.ts';
import { TICK_RATE, TICK_SECONDS } from '../../data/world.ts';
import { DART } from '../../rules/hits.ts';
import { SHAPE_KIND } from '../../rules/records.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import { axe } from './axe.ts';
import { dagger } from './dagger.ts';
import { laser } from './laser.ts';
import { light } from './light.ts';
import { addShape, type Projectile, type WeaponBehaviour } from './shots.ts';
import { sword } from './sword.ts';

const BEHAVIOURS: Record<WeaponId, WeaponBehaviour> = { dagger, sword, light, axe, laser };

export function stepWeapons(run: Run): void {
  const { projectiles } = run;
  const { arsenal } = run.build;
  run.beams.clear();
  for (let index = 0; index < arsenal.length; index++) if (arsenal[index].level > 0) stepWeapon(run, arsenal[index]);
  for (let index = projectiles.count - 1; index >= 0; index--) {
    const projectile = projectiles.items[index];
    if (!isSpent(run, projectile) && BEHAVIOURS[projectile.weapon].fly?.(run, projectile)) sweep(run, projectile);
    else projectiles.remove(index);
  }
}

function stepWeapon(run: Run, weapon: Weapon): void {
  const behaviour = BEHAVIOURS[weapon.id];
  if (weapon.reload > 0) weapon.reload--;
  if (weapon.reload <= 0 && behaviour.fire(run, weapon)) {
    weapon.reload += weapon.stats.cooldown * TICK_RATE;
    weapon.shotsFired++;
    run.events.emit(weapon.id, run.player.x, run.player.y, weapon.stats.size);
  }
  if (weapon.activeTicks === 0) return;
  behaviour.sustain?.(run, weapon);
  weapon.activeTicks--;
}

/** The swarm stopped the dart ticks ago; this only frees its slot. Reports older than the dart are of another. */
function isSpent(run: Run, projectile: Projectile): boolean {
  return projectile.dart && projectile.age >= run.delay && run.senses.report.darts[projectile.slot] === DART.spent;
}

function sweep(run: Run, projectile: Projectile): void {
  const dx = projectile.vx * TICK_SECONDS;
  const dy = projectile.vy * TICK_SECONDS;
  // A dart spends its first tick looking ahead, unarmed.
  const armedAge = projectile.dart ? projectile.age - 1 : projectile.age;
  const shape = addShape(run, projectile.source, armedAge < 0 ? 0 : projectile.damage, projectile.recoil);
  if (shape) {
    shape.kind = projectile.dart ? SHAPE_KIND.dart : SHAPE_KIND.sweep;
    shape.x = projectile.x;
    shape.y = projectile.y;
    shape.dx = dx;
    shape.dy = dy;
    shape.radius = projectile.radius;
    shape.fresh = armedAge === 0 ? 1 : 0;
    shape.slot = projectile.slot;
  }
  projectile.x += dx;
  projectile.y += dy;
  projectile.age++;
}
