// How each weapon's shots are drawn.
import { COLOURS } from '../../data/looks.ts';
import { ULTIMATE } from '../../data/player.ts';
import type { WeaponId } from '../../data/weapons.ts';
import { FIELD, TICK_SECONDS } from '../../data/world.ts';
import type { Run } from '../../game/run.ts';
import type { Projectile } from '../../game/weapons/shots.ts';
import type { Picture } from '../picture.ts';

/** (x, y) is where the projectile is at the moment being drawn. */
type PaintShot = (picture: Picture, shot: Projectile, x: number, y: number) => void;

const SHOTS: Partial<Record<WeaponId, PaintShot>> = {
  dagger({ sprites, effectOpacity }, shot, x, y): void {
    // In its first tick a dart is still behind the ship, looking ahead.
    if (shot.age < 2) return;
    const size = shot.radius * (shot.evolved ? 3.4 : 2.6);
    sprites
      .add('dagger', x, y, size)
      .toward(shot.vx, shot.vy)
      .stretch(shot.evolved ? 0.3 : 0.5);
    sprites.tint(shot.evolved ? COLOURS.ice : COLOURS.white, effectOpacity).asDart(shot.slot);
  },
  light({ sprites, effectOpacity }, shot, x, y): void {
    const size = Math.min(shot.radius * 8, (shot.age * TICK_SECONDS * shot.speed) / 1.7);
    // The head of the sprite is near its leading edge.
    const back = (0.74 * size) / shot.speed;
    sprites
      .add('light', x - shot.vx * back, y - shot.vy * back, size)
      .toward(shot.vx, shot.vy)
      .glow(COLOURS.white, effectOpacity);
  },
  axe({ sprites, effectOpacity, moment }, shot, x, y): void {
    const spin = (shot.age * TICK_SECONDS - moment.lag) * (shot.evolved ? 9 : 13);
    // Giant blades are many, so they are see-through: what they pass over must stay visible.
    if (shot.evolved)
      sprites
        .add('blade', x, y, shot.radius * 1.2)
        .turn(spin)
        .glow(COLOURS.white, 0.62 * effectOpacity);
    else
      sprites
        .add('axe', x, y, shot.radius * 1.4)
        .turn(spin)
        .tint(COLOURS.white, effectOpacity);
  },
};

function paintBeams({ sprites, moment, effectOpacity }: Picture, { beams, player }: Run): void {
  const shimmer = 1 + 0.08 * Math.sin(moment.seconds * 50);
  for (let index = 0; index < beams.count; index++) {
    const beam = beams.items[index];
    // The whole tree hangs from the ship, which is drawn a little behind its last tick.
    const x = beam.x - player.vx * moment.lag;
    const y = beam.y - player.vy * moment.lag;
    sprites.addBar(x, y, beam.dx, beam.dy, beam.halfWidth * 2.3 * shimmer).glow(COLOURS.azure, 0.75 * effectOpacity);
    sprites.addBar(x, y, beam.dx, beam.dy, beam.halfWidth * 0.7).glow(COLOURS.ice, effectOpacity);
    sprites.add('glow', x, y, beam.halfWidth * 4).glow(COLOURS.ice, 0.7 * effectOpacity);
  }
}

function paintUltimate({ sprites, moment, effectOpacity }: Picture, { ultimate }: Run): void {
  if (ultimate.beamTicks === 0) return;
  const { playerX, playerY } = moment;
  const left = ultimate.beamTicks / ULTIMATE.beamTicks;
  const halfWidth = ULTIMATE.halfWidth * Math.min((1 - left) * 9, left * 4, 1);
  const strength = effectOpacity * (0.45 + 0.55 * moment.flashes);
  sprites.addBar(playerX, playerY, 2 * FIELD.width, 0, halfWidth * 2).glow(COLOURS.azure, 1.6 * strength);
  sprites.addBar(playerX, playerY, 2 * FIELD.width, 0, halfWidth * 1.2).glow(COLOURS.ice, 1.2 * strength);
  sprites.add('glow', playerX, playerY, halfWidth * 2.6).glow(COLOURS.ice, 2 * strength);
}

export function paintWeapons(picture: Picture, run: Run): void {
  const { lag } = picture.moment;
  paintBeams(picture, run);
  for (let index = 0; index < run.projectiles.count; index++) {
    const shot = run.projectiles.items[index];
    SHOTS[shot.weapon]?.(picture, shot, shot.x - shot.vx * lag, shot.y - shot.vy * lag);
  }
  paintUltimate(picture, run);
}
