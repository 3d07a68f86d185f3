// Reloads and fires every weapon held, and flies what they have fired.
import type { ArmId } from '../../data/fusions.ts';
import { REPORT_DELAY, TICK_RATE, TICK_SECONDS } from '../../data/world.ts';
import { DART } from '../../rules/hits.ts';
import { SHAPE_KIND } from '../../rules/shapes.ts';
import { snapPlace, snapRadius } from '../../swarm/orders.ts';
import type { Weapon } from '../build.ts';
import { avalanche } from '../fusions/avalanche.ts';
import { crown } from '../fusions/crown.ts';
import { escort } from '../fusions/escort.ts';
import { geyser } from '../fusions/geyser.ts';
import { hive } from '../fusions/hive.ts';
import { lighthouse } from '../fusions/lighthouse.ts';
import { quasar } from '../fusions/quasar.ts';
import { railgun } from '../fusions/railgun.ts';
import { reaper } from '../fusions/reaper.ts';
import { requiem } from '../fusions/requiem.ts';
import { sun } from '../fusions/sun.ts';
import { wisp } from '../fusions/wisp.ts';
import { onFire, onSpent, onTick } from '../perks/hooks.ts';
import type { Run } from '../run.ts';
import type { Ship } from '../ship.ts';
import { axe } from './axe.ts';
import { blight } from './blight.ts';
import { colony } from './colony.ts';
import { dagger } from './dagger.ts';
import { flame } from './flame.ts';
import { frost } from './frost.ts';
import { flyBullet, stepGun } from './gun.ts';
import { laser } from './laser.ts';
import { light } from './light.ts';
import { lightning } from './lightning.ts';
import { lure } from './lure.ts';
import { mines } from './mines.ts';
import { orbit } from './orbit.ts';
import { shockwave } from './shockwave.ts';
import { addShape, hasRoom, type Projectile, type ShotKind, type WeaponBehaviour } from './shots.ts';
import { flyPool, flyStraight } from './simple-shots.ts';
import { siren } from './siren.ts';
import { sword } from './sword.ts';
import { well } from './well.ts';

const BEHAVIOURS: Record<ArmId, WeaponBehaviour> = {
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
  flame,
  frost,
  siren,
  lure,
  railgun,
  reaper,
  lighthouse,
  sun,
  avalanche,
  requiem,
  crown,
  hive,
  geyser,
  wisp,
  escort,
  quasar,
};
const FLIGHTS: Record<ShotKind, Pick<WeaponBehaviour, 'fly'>> = {
  ...BEHAVIOURS,
  gun: { fly: flyBullet },
  shard: { fly: flyStraight },
  wave: { fly: flyStraight },
  pool: { fly: flyPool },
  hailstone: orbit,
};
const SHAPE_OF = {
  entry: SHAPE_KIND.sweep,
  pulse: SHAPE_KIND.sweep,
  dart: SHAPE_KIND.dart,
  rim: SHAPE_KIND.ring,
} as const;

export function stepWeapons(run: Run, ship: Ship): void {
  const { projectiles } = ship;
  ship.beams.clear();
  if (ship.alive) {
    onTick(run, ship);
    if (run.mode.hasGun) stepGun(run, ship, reloadRate(ship));
    for (const weapon of ship.build.arsenal) if (weapon.level > 0) stepWeapon(run, ship, weapon);
  }
  for (let index = projectiles.count - 1; index >= 0; index--) {
    const projectile = projectiles.items[index];
    if (!isSpent(run, projectile) && FLIGHTS[projectile.kind].fly?.(run, ship, projectile)) {
      sweep(run, ship, projectile);
      continue;
    }
    onSpent(run, ship, projectile);
    if (projectile.touch === 'dart') ship.freeDartSlots.push(projectile.dartSlot);
    projectiles.remove(index);
  }
}

function reloadRate({ build, throttle }: Ship): number {
  return 1 + (build.shipType.stillRate ?? 0) * (1 - throttle);
}

function stepWeapon(run: Run, ship: Ship, weapon: Weapon): void {
  const behaviour = BEHAVIOURS[weapon.id];
  if (weapon.reload > 0) weapon.reload -= reloadRate(ship);
  if (weapon.reload <= 0 && hasRoom(ship, weapon) && behaviour.fire(run, ship, weapon)) {
    weapon.reload += weapon.stats.cooldown * TICK_RATE;
    weapon.shotsFired++;
    run.events.emitAt(ship, weapon.sound, weapon.stats.size);
    onFire(run, ship, weapon);
  }
  if (weapon.activeTicks === 0) return;
  behaviour.sustain?.(run, ship, weapon);
  weapon.activeTicks--;
}

/** The swarm stopped the dart ticks ago; this only frees its slot. Reports older than the dart are of another. */
function isSpent(run: Run, projectile: Projectile): boolean {
  return (
    projectile.touch === 'dart' &&
    projectile.age >= REPORT_DELAY &&
    run.senses.report.tally.darts[projectile.dartSlot] === DART.spent
  );
}

function sweep(run: Run, ship: Ship, projectile: Projectile): void {
  const { touch } = projectile;
  const dx = snapPlace(projectile.vx * TICK_SECONDS);
  const dy = snapPlace(projectile.vy * TICK_SECONDS);
  // A dart spends its first tick looking ahead, unarmed.
  const armedAge = touch === 'dart' ? projectile.age - 1 : projectile.age;
  const shape =
    touch !== 'none' && addShape(run, ship, projectile, armedAge < 0 ? 0 : projectile.damage, projectile.recoil);
  if (shape) {
    shape.kind = SHAPE_OF[touch];
    shape.x = projectile.x;
    shape.y = projectile.y;
    shape.dx = touch === 'rim' ? snapRadius(projectile.speed * TICK_SECONDS) : dx;
    shape.dy = dy;
    shape.radius = projectile.radius;
    shape.fresh = armedAge === 0 || touch === 'pulse' ? 1 : 0;
    shape.slot = projectile.dartSlot;
  }
  projectile.x += dx;
  projectile.y += dy;
  projectile.age++;
}
