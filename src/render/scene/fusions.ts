// How the shots of fusions and perks are drawn.
import { COLOURS, type Colour } from '../../data/looks.ts';
import { STATE_LOOKS } from '../../data/state-looks.ts';
import type { PaintShot } from './weapons.ts';

const SUN_FLAMES = 12;
const POOL_FLAMES = 3;

/** Rings that close in on a point, the way that the swarm will. */
export const paintLure =
  (colour: Colour, rings: number): PaintShot =>
  ({ sprites, effectOpacity, moment }, shot, { x, y }) => {
    for (let ring = 0; ring < rings; ring++) {
      const closed = (moment.seconds * 0.45 + ring / rings) % 1;
      sprites.add('ring', x, y, shot.reach * (1 - closed)).glow(colour, 0.8 * closed * effectOpacity);
    }
  };

const paintNestRings = paintLure(STATE_LOOKS.charmed.colour, 3);

export const FUSION_SHOTS = {
  reaper({ sprites, effectOpacity, moment }, scythe, { x, y }): void {
    const spin = moment.seconds * 11 + scythe.id;
    const size = scythe.radius * Math.min(0.4 + scythe.age / 12, 1);
    sprites
      .add('blade', x, y, size * 1.15)
      .turn(spin)
      .glow(COLOURS.ice, 0.7 * effectOpacity);
    sprites
      .add('axe', x, y, size * 0.5)
      .turn(spin)
      .glow(COLOURS.white, 0.8 * effectOpacity);
  },
  sun({ sprites, effectOpacity, moment }, star, { x, y }): void {
    const size = star.radius * Math.min(0.2 + star.age / 30, 1);
    const { colour } = STATE_LOOKS.burning;
    sprites
      .add('well', x, y, size)
      .turn(moment.seconds * 3)
      .glow(colour, 0.8 * effectOpacity);
    for (let index = 0; index < SUN_FLAMES; index++) {
      const angle = moment.seconds * 0.8 + (2 * Math.PI * index) / SUN_FLAMES;
      sprites
        .add(
          'flame',
          x + Math.cos(angle) * size * 0.46,
          y + Math.sin(angle) * size * 0.46,
          size * 0.3,
          moment.seconds * 14 + index * 3,
        )
        .turn(angle + Math.PI)
        .glow(colour, 1.3 * effectOpacity);
    }
    sprites.add('mote', x, y, size * 0.62).tint(COLOURS.black, effectOpacity);
    sprites.add('ring', x, y, size * 0.33).glow(COLOURS.white, 1.6 * effectOpacity);
  },
  requiem({ sprites, effectOpacity, moment }, song, { x, y }): void {
    sprites
      .add('spore', x, y, song.radius * 0.45)
      .turn(song.id - moment.seconds * 3)
      .glow(COLOURS.white, 0.8 * effectOpacity);
    sprites
      .add('note', x, y + 8 * Math.sin(moment.seconds * 11 + song.id), 40)
      .glow(COLOURS.white, 1.2 * effectOpacity);
  },
  crown({ sprites, effectOpacity, moment }, mine, { x, y }): void {
    sprites.add('glow', x, y, mine.radius * 2.6).glow(COLOURS.violet, 0.8 * effectOpacity);
    sprites
      .add('mine', x, y, mine.radius * 1.3, moment.seconds * 6 + mine.id)
      .turn(mine.angle)
      .tint(COLOURS.white, effectOpacity);
  },
  hive(picture, nest, place): void {
    const { sprites, effectOpacity, moment } = picture;
    paintNestRings(picture, nest, place);
    sprites.add('glow', place.x, place.y, 110).tint(COLOURS.black, effectOpacity);
    sprites
      .add('rosette', place.x, place.y, 76)
      .turn(moment.seconds * 0.6)
      .glow(COLOURS.mint, 1.2 * effectOpacity);
    sprites.add('lantern', place.x, place.y, 36).glow(COLOURS.white, effectOpacity);
  },
  wisp({ sprites, effectOpacity, moment }, ball, { x, y }): void {
    const strength = Math.min(ball.ticksLeft / 15, 1) * effectOpacity;
    sprites.add('glow', x, y, 110).glow(COLOURS.violet, strength);
    sprites
      .add('flare', x, y, 62)
      .turn(moment.seconds * 4 + ball.id)
      .glow(COLOURS.white, 1.3 * strength);
    sprites.add('ring', x, y, 34).glow(COLOURS.ice, 1.4 * strength);
  },
  shard({ sprites, effectOpacity }, shard, { x, y }): void {
    sprites
      .add('dagger', x, y, Math.min(shard.radius, 16) * 3.2)
      .toward(shard.vx, shard.vy)
      .stretch(0.35)
      .glow(COLOURS.mint, 1.3 * Math.min(shard.ticksLeft / 8, 1) * effectOpacity);
  },
  wave({ sprites, effectOpacity }, wave, { x, y }): void {
    sprites
      .add('slash', x, y, wave.radius * 1.1, 2)
      .toward(wave.vx, wave.vy)
      .glow(COLOURS.azure, 1.2 * Math.min(wave.ticksLeft / 16, 1) * effectOpacity);
  },
  pool({ sprites, effectOpacity, moment }, pool, { x, y }): void {
    const strength = Math.min(pool.ticksLeft / 40, 1) * effectOpacity;
    for (let index = 0; index < POOL_FLAMES; index++) {
      const angle = pool.id + (2 * Math.PI * index) / POOL_FLAMES;
      const flameX = x + Math.cos(angle) * pool.radius * 0.4;
      const flameY = y + Math.sin(angle) * pool.radius * 0.4;
      const frame = moment.seconds * 12 + angle * 3;
      const lean = Math.PI / 2 + 0.3 * Math.sin(angle + moment.seconds * 5);
      sprites
        .add('flame', flameX, flameY, pool.radius * 0.8, frame)
        .turn(lean)
        .glow(STATE_LOOKS.burning.colour, 0.8 * strength);
      sprites
        .add('flame', flameX, flameY, pool.radius * 0.45, frame + 3)
        .turn(lean)
        .glow(COLOURS.ice, 0.8 * strength);
    }
  },
  hailstone({ sprites, effectOpacity }, stone, { x, y }): void {
    sprites
      .add('crystal', x, y, stone.radius * 1.1)
      .turn(3 * stone.angle)
      .glow(STATE_LOOKS.frozen.colour, 1.2 * effectOpacity);
  },
} satisfies Record<string, PaintShot>;
