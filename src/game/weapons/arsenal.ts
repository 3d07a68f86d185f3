// Reloads and fires every weapon held, and flies what they have fired.
import type { WeaponId } from '../../data/weapons.ts';
import { TICK_RATE, TICK_SECONDS } from '../../data/world.ts';
import { DART } from '../../rules/hits.ts';
import { SHAPE_KIND } from '../../rules/records.ts';
import type { Weapon } from '../build.ts';
import type { Run } from '../run.ts';
import { axe } from './axe.ts';
import { blight } from './blight.ts';
import { colony } from './colony.ts';
import { dagger } from './dagger.ts';
import { flyBullet, stepGun } from './gun.ts';
import { laser } from './laser.ts';
import { light } from './light.ts';
import { lightning } from './lightning.ts';
import { mines } from './mines.ts';
import { orbit } from './orbit.ts';
import { shockwave } from './shockwave.ts';
import { addShape, type Projectile, type ShotKind, type WeaponBehaviour } from './shots.ts';
import { sword } from './sword.ts';
import { well } from './well.ts';

const BEHAVIOURS: Record<WeaponId, WeaponBehaviour> = {
  dagger,
  sword,
  light,
  axe,
  laser,
  well,
  lightning,
  blight,
  shockwave,
  orbit,
  mines,
  colony,
};
const FLIGHTS: Record<ShotKind, Pick<WeaponBehaviour, 'fly'>> = {
  ...BEHAVIOURS,
  gun: { fly: flyBullet },
  bomb: shockwave,
};
const SHAPE_OF = {
  entry: SHAPE_KIND.sweep,
  pulse: SHAPE_KIND.sweep,
  dart: SHAPE_KIND.dart,
  rim: SHAPE_KIND.ring,
} as const;

export function stepWeapons(run: Run): void {
  const { projectiles } = run;
  const { arsenal } = run.build;
  run.beams.clear();
  if (run.mode.surrounded) stepGun(run, reloadRate(run));
  for (let index = 0; index < arsenal.length; index++) if (arsenal[index].level > 0) stepWeapon(run, arsenal[index]);
  for (let index = projectiles.count - 1; index >= 0; index--) {
    const projectile = projectiles.items[index];
    if (!isSpent(run, projectile) && FLIGHTS[projectile.weapon].fly?.(run, projectile)) sweep(run, projectile);
    else projectiles.remove(index);
  }
}

function reloadRate({ build, player }: Run): number {
  return 1 + (build.ship.stillRate ?? 0) * (1 - player.throttle);
}

function stepWeapon(run: Run, weapon: Weapon): void {
  const behaviour = BEHAVIOURS[weapon.id];
  if (weapon.reload > 0) weapon.reload -= reloadRate(run);
  if (weapon.reload <= 0 && behaviour.fire(run, weapon)) {
    weapon.reload += weapon.stats.cooldown * TICK_RATE;
    weapon.shotsFired++;
    run.events.emit(weapon.id, run.player.x, run.player.y, weapon.stats.size, run.player.facing);
  }
  if (weapon.activeTicks === 0) return;
  behaviour.sustain?.(run, weapon);
  weapon.activeTicks--;
}

/** The swarm stopped the dart ticks ago; this only frees its slot. Reports older than the dart are of another. */
function isSpent(run: Run, projectile: Projectile): boolean {
  return (
    projectile.touch === 'dart' &&
    projectile.age >= run.delay &&
    run.senses.report.darts[projectile.slot] === DART.spent
  );
}

function sweep(run: Run, projectile: Projectile): void {
  const { touch } = projectile;
  const dx = projectile.vx * TICK_SECONDS;
  const dy = projectile.vy * TICK_SECONDS;
  // A dart spends its first tick looking ahead, unarmed.
  const armedAge = touch === 'dart' ? projectile.age - 1 : projectile.age;
  const shape =
    touch !== 'none' && addShape(run, projectile.source, armedAge < 0 ? 0 : projectile.damage, projectile.recoil);
  if (shape) {
    shape.kind = SHAPE_OF[touch];
    shape.x = projectile.x;
    shape.y = projectile.y;
    shape.dx = touch === 'rim' ? projectile.speed * TICK_SECONDS : dx;
    shape.dy = dy;
    shape.radius = projectile.radius;
    shape.fresh = armedAge === 0 || touch === 'pulse' ? 1 : 0;
    shape.slot = projectile.slot;
  }
  projectile.x += dx;
  projectile.y += dy;
  projectile.age++;
}
