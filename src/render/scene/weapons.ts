// How each weapon's shots are drawn.
import { COLOURS } from '../../data/looks.ts';
import { ULTIMATE } from '../../data/player.ts';
import { STATE_LOOKS } from '../../data/state-looks.ts';
import { TICK_SECONDS } from '../../data/world.ts';
import type { Ship } from '../../game/ship.ts';
import type { Projectile, ShotKind } from '../../game/weapons/shots.ts';
import { CASTE_SPRITES } from '../art/layout.ts';
import type { Picture } from '../picture.ts';
import { FUSION_SHOTS, paintLure } from './fusions.ts';

/** Where a projectile is at the moment being drawn. An object, because numbers passed through a table are boxed. */
const PLACE = { x: 0, y: 0 };

export type PaintShot = (picture: Picture, shot: Projectile, place: typeof PLACE) => void;

const BEAM_CAP_SLICES = 24;
/** To each side of the middle. */
const WALL_SPIKES = 7;
const LANTERN_RINGS = 3;
const CASTE_COLOURS = [COLOURS.mint, COLOURS.ice, COLOURS.violet, COLOURS.azure];

const paintLanternRings = paintLure(COLOURS.azure, LANTERN_RINGS);
const paintPyreRings = paintLure(STATE_LOOKS.burning.colour, LANTERN_RINGS);

const paintWell: PaintShot = ({ sprites, effectOpacity, moment }, shot, { x, y }) => {
  const flying = shot.vx !== 0 || shot.vy !== 0;
  const size = flying ? 26 : shot.radius * Math.min(shot.ticksLeft / 12 + 0.2, 1.1);
  const isDeep = shot.evolved || shot.kind === 'quasar';
  if (isDeep) sprites.add('glow', x, y, size * 0.7).tint(COLOURS.black, effectOpacity);
  sprites
    .add('well', x, y, size)
    .turn(moment.seconds * (isDeep ? 7 : 4))
    .glow(COLOURS.white, 0.8 * effectOpacity);
};

const paintBlade: PaintShot = ({ sprites, effectOpacity, moment }, blade, { x, y }) => {
  const way = Math.sign(blade.turnRate);
  const angle = blade.angle - blade.turnRate * moment.lag + (way * Math.PI) / 2;
  const colour = blade.kind === 'escort' ? COLOURS.mint : blade.evolved ? COLOURS.ice : COLOURS.white;
  sprites
    .add('fang', x, y, blade.radius * 1.6)
    .turn(angle)
    .stretch(way)
    .glow(colour, 1.1 * effectOpacity);
};

/** A kind with no painter launches nothing, or is seen only by its events. */
const SHOTS: Record<ShotKind, PaintShot | undefined> = {
  ...FUSION_SHOTS,
  ...{ sword: undefined, laser: undefined, lightning: undefined },
  ...{ railgun: undefined, lighthouse: undefined, avalanche: undefined, geyser: undefined },
  well: paintWell,
  quasar: paintWell,
  orbit: paintBlade,
  escort: paintBlade,
  gun({ sprites, effectOpacity }, shot, { x, y }): void {
    const dart = shot.touch === 'dart';
    if (dart && shot.age < 2) return;
    sprites
      .add('bullet', x, y, shot.radius * (dart ? 2.6 : 3.8))
      .toward(shot.vx, shot.vy)
      .glow(dart ? COLOURS.white : COLOURS.mint, effectOpacity);
    if (dart) sprites.asDart(shot.dartSlot);
  },
  blight({ sprites, effectOpacity, moment }, spore, { x, y }): void {
    sprites
      .add('spore', x, y, spore.radius * 0.5)
      .turn(spore.id + moment.seconds * 5)
      .glow(COLOURS.white, effectOpacity);
  },
  flame({ sprites, effectOpacity, moment }, puff, { x, y }): void {
    const done = puff.age / (puff.age + puff.ticksLeft + 1);
    const size = puff.radius * Math.min(1 + 5 * done, 2.8);
    const strength = Math.min(4 * (1 - done), 1) * effectOpacity;
    const frame = moment.seconds * 14 + puff.id;
    sprites
      .add('flame', x, y, size, frame)
      .toward(-puff.vx, -puff.vy)
      .glow(STATE_LOOKS.burning.colour, 1.3 * strength);
    sprites
      .add('flame', x, y, size * 0.7, frame + 3)
      .toward(-puff.vx, -puff.vy)
      .glow(COLOURS.ice, strength);
  },
  frost({ sprites, effectOpacity }, wall, { x, y }): void {
    const { colour } = STATE_LOOKS.frozen;
    if (wall.index === 0) {
      sprites
        .add('crystal', x, y, 34)
        .turn(wall.angle)
        .stretch(0.5)
        .glow(colour, 1.6 * effectOpacity);
      return;
    }
    const strength = Math.min(wall.ticksLeft / 16, 1) * effectOpacity;
    const step = (wall.reach * Math.min(wall.index / 5, 1)) / WALL_SPIKES;
    for (let spike = -WALL_SPIKES; spike <= WALL_SPIKES; spike++) {
      sprites
        .add(
          'crystal',
          x - Math.sin(wall.angle) * spike * step,
          y + Math.cos(wall.angle) * spike * step,
          wall.radius * (spike % 2 === 0 ? 1.5 : 1.05),
        )
        .turn(wall.angle + 0.3 * Math.sin(spike * 2.4))
        .stretch(0.55)
        .glow(colour, 0.9 * strength);
    }
  },
  siren({ sprites, effectOpacity, moment }, song, { x, y }): void {
    const beat = Math.sin(moment.seconds * 11 + song.id);
    sprites.add('ring', x, y, 44 + 8 * beat).glow(STATE_LOOKS.charmed.colour, 1.4 * effectOpacity);
    sprites.add('note', x, y + 8 * beat, 32).glow(COLOURS.white, 1.2 * effectOpacity);
  },
  lure(picture, lantern, place): void {
    const { sprites, effectOpacity, moment } = picture;
    const { x, y } = place;
    (lantern.evolved ? paintPyreRings : paintLanternRings)(picture, lantern, place);
    sprites.add('glow', x, y, 80).tint(COLOURS.black, effectOpacity);
    sprites
      .add('lantern', x, y, 46 + 26 * Math.max(1 - lantern.ticksLeft / 30, 0))
      .turn(moment.seconds)
      .glow(COLOURS.white, 1.2 * effectOpacity);
  },
  shockwave({ sprites, effectOpacity, moment }, ring, { x, y }): void {
    const radius = Math.max(ring.radius - ring.speed * moment.lag, 0);
    const strength = Math.min(3 * (1 - radius / ring.reach), 0.9) * effectOpacity;
    sprites.add('ring', x, y, radius * 1.02).glow(COLOURS.ice, strength);
    if (ring.stimulus === 'frost') sprites.add('ring', x, y, radius * 0.94).glow(COLOURS.white, 1.2 * strength);
    if (ring.evolved) sprites.add('ring', x, y, radius * 0.88).glow(COLOURS.azure, 1.6 * strength);
  },
  mines({ sprites, effectOpacity, moment }, mine, { x, y }): void {
    const size = mine.radius * (mine.evolved ? 0.34 : 0.27);
    sprites.add('glow', x, y, size * 2.2).glow(mine.evolved ? COLOURS.mint : COLOURS.azure, 0.7 * effectOpacity);
    sprites
      .add('mine', x, y, size, moment.seconds * 6 + mine.id)
      .turn(mine.angle)
      .tint(COLOURS.white, effectOpacity);
  },
  colony({ sprites, effectOpacity }, cell, { x, y }): void {
    const strength = Math.min(cell.ticksLeft / 20, 1) * effectOpacity;
    const colour = CASTE_COLOURS[cell.index];
    sprites
      .add('spark', x - cell.vx * 0.04, y - cell.vy * 0.04, cell.radius * 3)
      .toward(cell.vx, cell.vy)
      .glow(colour, 0.55 * strength);
    sprites
      .add(CASTE_SPRITES[cell.index], x, y, cell.radius * 1.5)
      .toward(cell.vx, cell.vy)
      .glow(colour, 1.3 * strength);
  },
  dagger({ sprites, effectOpacity }, shot, { x, y }): void {
    // In its first tick a dart is still behind the ship, looking ahead.
    if (shot.age < 2) return;
    const size = shot.radius * (shot.evolved ? 3.4 : 2.6);
    sprites
      .add('dagger', x, y, size)
      .toward(shot.vx, shot.vy)
      .stretch(shot.evolved ? 0.3 : 0.5);
    sprites.tint(shot.evolved ? COLOURS.ice : COLOURS.white, effectOpacity).asDart(shot.dartSlot);
  },
  light({ sprites, effectOpacity }, shot, { x, y }): void {
    const size = Math.min(shot.radius * 8, (shot.age * TICK_SECONDS * shot.speed) / 1.7);
    // The head of the sprite is near its leading edge.
    const back = (0.74 * size) / shot.speed;
    if (shot.evolved)
      sprites
        .add('flare', x, y, shot.radius * 4.5)
        .turn(shot.age / 6)
        .glow(COLOURS.violet, 1.3 * effectOpacity);
    sprites
      .add('light', x - shot.vx * back, y - shot.vy * back, size)
      .toward(shot.vx, shot.vy)
      .glow(COLOURS.white, effectOpacity);
  },
  axe({ sprites, effectOpacity, moment }, shot, { x, y }): void {
    const spin = (shot.age * TICK_SECONDS - moment.lag) * (shot.evolved ? 9 : 13);
    // Giant blades are many, so they are see-through: what they pass over must stay visible.
    if (shot.evolved)
      sprites
        .add('blade', x, y, shot.radius * 1.6)
        .turn(spin)
        .glow(COLOURS.white, 0.8 * effectOpacity);
    else
      sprites
        .add('axe', x, y, shot.radius * 1.4)
        .turn(spin)
        .tint(COLOURS.white, effectOpacity);
  },
};

function paintBeams({ sprites, moment, effectOpacity }: Picture, { beams, vx, vy }: Ship): void {
  const shimmer = 1 + 0.08 * Math.sin(moment.seconds * 50);
  for (let index = 0; index < beams.count; index++) {
    const beam = beams.items[index];
    // The whole tree hangs from the ship, which is drawn a little behind its last tick.
    const x = beam.x - vx * moment.lag;
    const y = beam.y - vy * moment.lag;
    sprites.addBar(x, y, beam.dx, beam.dy, beam.halfWidth * 2.3 * shimmer).glow(COLOURS.azure, 0.75 * effectOpacity);
    sprites.addBar(x, y, beam.dx, beam.dy, beam.halfWidth * 0.7).glow(COLOURS.ice, effectOpacity);
    sprites.add('glow', x, y, beam.halfWidth * 4).glow(COLOURS.ice, 0.7 * effectOpacity);
  }
}

function paintUltimate({ sprites, moment, effectOpacity }: Picture, ship: Ship): void {
  const { ultimate } = ship;
  if (ultimate.beamTicks === 0) return;
  const shipX = ship.x - ship.vx * moment.lag;
  const shipY = ship.y - ship.vy * moment.lag;
  const dx = Math.cos(ship.facing) * 2 * ULTIMATE.length;
  const dy = Math.sin(ship.facing) * 2 * ULTIMATE.length;
  const left = ultimate.beamTicks / ULTIMATE.beamTicks;
  const halfWidth = ULTIMATE.halfWidth * Math.min((1 - left) * 9, left * 4, 1);
  const strength = effectOpacity * (0.45 + 0.55 * moment.flashes);
  sprites.addBar(shipX, shipY, dx, dy, halfWidth * 2).glow(COLOURS.azure, 1.6 * strength);
  sprites.addBar(shipX, shipY, dx, dy, halfWidth * 1.2).glow(COLOURS.ice, 1.2 * strength);
  // A bar ends in a straight cut, so ever smaller slices round it off behind the ship.
  const stepX = (-Math.cos(ship.facing) * halfWidth) / BEAM_CAP_SLICES;
  const stepY = (-Math.sin(ship.facing) * halfWidth) / BEAM_CAP_SLICES;
  for (let slice = 0; slice < BEAM_CAP_SLICES; slice++) {
    const share = 1 - ((slice + 0.5) / BEAM_CAP_SLICES) ** 2;
    const x = shipX + stepX * slice;
    const y = shipY + stepY * slice;
    const breadth = halfWidth * Math.sqrt(share);
    sprites.addBar(x, y, stepX, stepY, breadth * 2).glow(COLOURS.azure, 1.6 * strength * share * share);
    sprites.addBar(x, y, stepX, stepY, breadth * 1.2).glow(COLOURS.ice, 1.2 * strength * share * share);
  }
  sprites.add('glow', shipX, shipY, halfWidth * 2.6).glow(COLOURS.ice, 2 * strength);
}

export function paintWeapons(picture: Picture, ship: Ship): void {
  const { lag } = picture.moment;
  paintBeams(picture, ship);
  for (let index = 0; index < ship.projectiles.count; index++) {
    const shot = ship.projectiles.items[index];
    PLACE.x = shot.x - shot.vx * lag;
    PLACE.y = shot.y - shot.vy * lag;
    SHOTS[shot.kind]?.(picture, shot, PLACE);
  }
  paintUltimate(picture, ship);
}
