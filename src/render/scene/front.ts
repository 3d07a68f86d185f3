// What must be seen at a glance, and so is drawn above everything: warnings, pickups, ships and hostile shots.

import { BOSS, HOSTILE_SHOT } from '../../data/boss.ts';
import { HEAVY_TYPES } from '../../data/enemies.ts';
import { COLOURS, type Colour } from '../../data/looks.ts';
import { ULTIMATE } from '../../data/player.ts';
import { SUPPLIES } from '../../data/siege.ts';
import { FIELD, MARGIN } from '../../data/world.ts';
import type { Warning } from '../../game/hazards.ts';
import type { PickupKind } from '../../game/pickups.ts';
import type { Run } from '../../game/run.ts';
import type { Ship } from '../../game/ship.ts';
import { clamp, fraction, magnitude } from '../../rules/math.ts';
import type { Camera } from '../camera.ts';
import type { Picture } from '../picture.ts';
import { paintElites, paintHelix } from './mutagen.ts';

const PICKUP_COLOURS: Partial<Record<PickupKind, Colour>> = {
  gem: COLOURS.gem,
  heal: COLOURS.mint,
  mutagen: COLOURS.violet,
};
const SHIP_SIZE = 40;
/** On a small screen the ship and pickups are drawn larger than life, up to this much, to keep this size in CSS pixels. */
const LEGIBLE = { shipPixels: 20, mostGrowth: 1.4 };
const CHARGE_RING = { radius: 58, pips: 32 };
const HEALTH_BAR = { halfLength: 30, halfWidth: 4, below: 50 };
const CHEVRON_GAP = 130;

function legibleScale({ scale }: Camera): number {
  return clamp(LEGIBLE.shipPixels / (SHIP_SIZE * scale), 1, LEGIBLE.mostGrowth);
}

function paintWarning({ sprites, moment, palette }: Picture, warning: Warning): void {
  const { x, y, dx, dy, halfWidth } = warning;
  const done = 1 - warning.ticksLeft / warning.ticks;
  const strength = Math.min(done * 6, 1);
  const length = magnitude(dx, dy);
  if (length === 0) {
    sprites.add('ring', x, y, halfWidth * (1.3 - 0.85 * done)).glow(palette.hostile, strength);
    return;
  }
  const asideX = (-dy / length) * halfWidth;
  const asideY = (dx / length) * halfWidth;
  sprites.addBar(x, y, dx, dy, halfWidth * 1.8).glow(palette.hostile, strength * (0.06 + 0.12 * done));
  sprites.addBar(x + asideX, y + asideY, dx, dy, 5).glow(palette.hostile, strength * 0.8);
  sprites.addBar(x - asideX, y - asideY, dx, dy, 5).glow(palette.hostile, strength * 0.8);
  const files = Math.ceil(halfWidth / CHEVRON_GAP);
  for (let along = fraction(moment.seconds * 2) * CHEVRON_GAP; along < length; along += CHEVRON_GAP) {
    const share = along / length;
    for (let file = 0; file < files; file++) {
      const aside = (2 * file + 1) / files - 1;
      sprites.add('chevron', x + dx * share + asideX * aside, y + dy * share + asideY * aside, 30).toward(dx, dy);
      sprites.tint(palette.hostile, strength * Math.min(4 * share, 4 * (1 - share), 1));
    }
  }
}

function paintPickups(picture: Picture, { pickups, mode }: Run): void {
  const { sprites, moment, camera } = picture;
  for (let index = 0; index < pickups.count; index++) {
    const pickup = pickups.items[index];
    const x = pickup.x - pickup.vx * moment.lag;
    const y = pickup.y - pickup.vy * moment.lag + 4 * Math.sin(moment.seconds * 3 + index);
    const colour = PICKUP_COLOURS[pickup.kind] ?? COLOURS.azure;
    // One that cannot drift away shrinks before it goes.
    const left = mode.scrollSpeed === 0 && !pickup.homing ? 0.3 + (SUPPLIES.lastsTicks - pickup.age) / 300 : 1;
    const ripple = fraction(pickup.age / 80);
    sprites.add('glow', x, y, 62).tint(COLOURS.black, 0.8);
    sprites.add('glow', x, y, 66).glow(colour, 0.55);
    sprites.add('ring', x, y, 22 + 46 * ripple).glow(colour, 0.7 * (1 - ripple));
    const size = 27 * legibleScale(camera) * Math.min(pickup.age / 8, left, 1);
    if (pickup.kind === 'mutagen') paintHelix(picture, x, y, 1.2 * size);
    else sprites.add(pickup.kind, x, y, size, moment.seconds * 9).turn(camera.upright);
  }
}

function paintCharge({ sprites, camera }: Picture, { ultimate }: Ship, x: number, y: number): void {
  const charge = ultimate.chargeTicks / ULTIMATE.chargeTicks;
  if (charge === 0) return;
  sprites.add('glow', x, y, 40 + 80 * charge).glow(COLOURS.ice, 0.7 * charge);
  for (let pip = 0; pip < CHARGE_RING.pips; pip++) {
    const angle = camera.upright + 2 * Math.PI * (pip / CHARGE_RING.pips - 0.25);
    const lit = pip < charge * CHARGE_RING.pips;
    sprites.add(
      'mote',
      x + Math.cos(angle) * CHARGE_RING.radius,
      y + Math.sin(angle) * CHARGE_RING.radius,
      lit ? 7 : 4,
    );
    sprites.glow(COLOURS.ice, lit ? 1.5 : 0.4);
  }
}

function paintHealth(
  { sprites, camera, palette }: Picture,
  { health, build }: Ship,
  shipX: number,
  shipY: number,
): void {
  const share = health / build.maxHealth;
  if (share > 0.995) return;
  const { halfLength, halfWidth, below } = HEALTH_BAR;
  const dx = camera.directionX(2 * halfLength, 0);
  const dy = camera.directionY(2 * halfLength, 0);
  const x = shipX + camera.directionX(-halfLength, below);
  const y = shipY + camera.directionY(-halfLength, below);
  sprites.addBar(x, y, dx, dy, halfWidth * 3).tint(COLOURS.black);
  sprites.addBar(x, y, dx, dy, halfWidth * 1.5).glow(COLOURS.ice, 0.25);
  sprites.addBar(x, y, dx * share, dy * share, halfWidth * 1.5).glow(share > 0.3 ? COLOURS.mint : palette.hurt, 1.5);
}

/** A pool of dark keeps a ship plain to see in the brightest crowd. */
function paintHalo({ sprites, moment, camera }: Picture, ship: Ship): void {
  const x = ship.x - ship.vx * moment.lag;
  const y = ship.y - ship.vy * moment.lag;
  sprites.add('glow', x, y, 105).tint(COLOURS.black, 0.85);
  sprites.add('mote', x, y, SHIP_SIZE * legibleScale(camera) * 1.9).tint(COLOURS.black, 0.8);
  sprites.add('glow', x, y, 78).glow(COLOURS.azure, 0.4);
}

function paintShip(picture: Picture, ship: Ship, hurt: number): void {
  const { sprites, moment, palette } = picture;
  const { vx, vy, facing } = ship;
  const x = ship.x - vx * moment.lag;
  const y = ship.y - vy * moment.lag;
  const bank = (vy * Math.cos(facing) - vx * Math.sin(facing)) / ship.build.shipSpeed;
  const size = SHIP_SIZE * legibleScale(picture.camera);
  paintCharge(picture, ship, x, y);
  sprites
    .add(ship.build.shipId, x, y, size, moment.seconds * 12)
    .turn(facing + bank * 0.2)
    .stretch(1 - 0.14 * Math.abs(bank));
  // A ring, because a reddened hull would be lost in the very crowd that is hurting it.
  if (hurt > 0.05) sprites.add('ring', x, y, size * 1.25).glow(palette.hurt, 2 * hurt);
  const { bubble } = ship.build.mutations;
  if (bubble.held && bubble.waitTicks === 0) sprites.add('ring', x, y, size * 1.15).glow(COLOURS.ice, 1.1);
  paintHealth(picture, ship, x, y);
}

/** The shell in which a boss cannot be hurt between two phases. It closes, and then cracks open. */
function paintMoult({ sprites }: Picture, { boss }: Run): void {
  if (boss.state !== 'moulting') return;
  const done = boss.stateTicks / BOSS.moultTicks;
  const radius = HEAVY_TYPES[boss.id].radius * (1.7 + (2 * Math.max(0.15 - done, done - 0.85, 0)) / 0.15);
  const strength = Math.min(8 * done, 8 * (1 - done), 1);
  sprites.add('glow', boss.x, boss.y, radius * 1.3).glow(COLOURS.gold, 0.5 * strength);
  for (let ring = 0; ring < 3; ring++)
    sprites.add('ring', boss.x, boss.y, radius * (1 - 0.08 * ring)).glow(COLOURS.gold, 1.4 * strength);
}

function paintHostileShots({ sprites, moment, palette }: Picture, { hostileShots }: Run): void {
  for (let index = 0; index < hostileShots.count; index++) {
    const shot = hostileShots.items[index];
    const x = shot.x - shot.vx * moment.lag;
    const y = shot.y - shot.vy * moment.lag;
    // It shrinks away beyond the field, where a wide screen would see it vanish.
    const beyond = Math.max(-x, x - FIELD.width, -y, y - FIELD.height);
    const radius = HOSTILE_SHOT.radius * clamp(2 - (2 * beyond) / MARGIN, 0, 1);
    sprites
      .add('shot', x, y, radius * 2, moment.seconds * 10)
      .toward(shot.vx, shot.vy)
      .tint(palette.hostile);
    sprites.add('glow', x, y, radius).glow(COLOURS.white);
  }
}

/** `hurt` is how red each ship is. */
export function paintFront(picture: Picture, run: Run, hurt: readonly number[]): void {
  for (let index = 0; index < run.warnings.count; index++) paintWarning(picture, run.warnings.items[index]);
  paintElites(picture, run);
  paintMoult(picture, run);
  paintPickups(picture, run);
  // No ship's halo may darken another, and the first is drawn on top.
  const { ships } = run;
  for (const ship of ships) if (ship.alive) paintHalo(picture, ship);
  for (let index = ships.length - 1; index >= 0; index--)
    if (ships[index].alive) paintShip(picture, ships[index], hurt[index]);
  paintHostileShots(picture, run);
}
