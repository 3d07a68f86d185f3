// An arena's floor, walls and springs, and the beacons and sights over its particles. It keeps no state.
import { type ArenaLook, type Litter, PEN_COLOUR, SPRING_LOOK } from '../../data/colony-looks.ts';
import { COLOURS, type Colour } from '../../data/looks.ts';
import { springRadiusIn } from '../../rules/colony-energy.ts';
import type { FloatHabitat, FloatSide } from '../../rules/colony-records.generated.ts';
import { Sprite } from '../../rules/drawing.ts';
import { clamp, fraction } from '../../rules/math.ts';
import { SPRITES } from '../art/layout.ts';
import type { Picture } from '../picture.ts';

/** Irrational steps, which keep things apart however many there are. */
const STEP = { x: 0.7549, y: 0.5698, size: 0.618 } as const;
const BEACON_RIPPLES = 3;
const SIGHT_TICKS = 4;
/** In CSS pixels. */
const LARGEST_STAR = 48;
const SIGHT_RADIUS = 17;

/** One solid texel of the atlas, stretched. */
const floor = Object.assign(new Sprite(), {
  u: SPRITES.caste3.u + SPRITES.caste3.width / 2,
  v: SPRITES.caste3.v + SPRITES.caste3.height / 2,
  alpha: 1,
});

function paintLitter({ sprites, moment }: Picture, { width, height }: FloatHabitat, litter: Litter): void {
  const { sprite, count, colour, light, drift = 0, lining } = litter;
  for (let index = 0; index < count; index++) {
    const variety = fraction(index * STEP.size);
    const size = litter.size * height * (0.5 + 0.5 * variety);
    const across = fraction(index * STEP.x + litter.size * 7 + moment.seconds * drift * (0.3 + variety));
    const down = fraction(index * STEP.y + index * index * 0.013 + 0.2);
    let x = size + across * (width - 2 * size);
    let y = size + down * (height - 2 * size);
    if (lining) {
      // Once round the walls: the first half along the top and the right, the second mirrored.
      const along = fraction((2 * index) / count) * (width + height);
      x = along < width ? along : width + size / 2;
      y = along < width ? -size / 2 : along - width;
      if (2 * index >= count) {
        x = width - x;
        y = height - y;
      }
    }
    sprites
      .add(sprite, x, y, size, moment.seconds * 2 + index)
      .turn(index + 0.05 * Math.sin(moment.seconds / 2 + index));
    // What drifts fades at the walls, where it wraps round.
    const presence = drift ? clamp(12 * Math.min(across, 1 - across), 0, 1) : 1;
    if (light) sprites.glow(colour, light * presence * (0.8 + 0.2 * Math.sin(moment.seconds + index * 2.4)));
    else sprites.tint(colour);
  }
}

export function paintArena(picture: Picture, habitat: FloatHabitat, look: ArenaLook): void {
  const { sprites, camera, lavish } = picture;
  const { width, height } = habitat;
  floor.x = floor.axisX = width / 2;
  floor.y = height / 2;
  floor.breadth = height / width;
  floor.red = look.floor[0];
  floor.green = look.floor[1];
  floor.blue = look.floor[2];
  sprites.push(floor);
  for (let index = 0; index < look.litter.length; index++) {
    if (lavish || !look.litter[index].lavish) paintLitter(picture, habitat, look.litter[index]);
  }
  const halfWidth = 3 / camera.scale;
  for (let side = 0; side < 2; side++) {
    sprites.addBar(0, side * height, width, 0, halfWidth).glow(look.rim, 0.45);
    sprites.addBar(side * width, 0, 0, height, halfWidth).glow(look.rim, 0.45);
  }
}

function paintSpring({ sprites, camera, moment }: Picture, x: number, y: number, radius: number): void {
  const { colour, glow, rim, specks, speckRadius } = SPRING_LOOK;
  sprites.add('glow', x, y, 1.7 * radius).glow(colour, glow);
  if (radius * camera.scale < speckRadius) return;
  sprites.add('ring', x, y, radius).glow(colour, rim);
  for (let speck = 0; speck < specks; speck++) {
    const age = fraction(speck * STEP.size + moment.seconds * 0.07);
    const angle = speck * 2.4 + x + y + age;
    const out = radius * Math.sqrt(age);
    sprites.add('mote', x + out * Math.cos(angle), y + out * Math.sin(angle), 2.2).glow(colour, 2 * age * (1 - age));
  }
}

/** Only those in view, since a vast dish has thousands. */
export function paintSprings(picture: Picture, habitat: FloatHabitat): void {
  const { centreX, centreY, halfViewX, halfViewY } = picture.camera;
  for (let column = -habitat.springColumns; column <= habitat.springColumns; column++) {
    const x = habitat.springX + column * habitat.springGapX;
    const radius = springRadiusIn(Math.abs(column), habitat);
    if (radius === 0 || Math.abs(x - centreX) > halfViewX + 2 * radius) continue;
    for (let row = 0; row < habitat.springRows; row++) {
      const y = habitat.springY + row * habitat.springGapY;
      if (Math.abs(y - centreY) < halfViewY + 2 * radius) paintSpring(picture, x, y, radius);
    }
  }
}

export function paintPen(
  { sprites, camera, moment }: Picture,
  left: number,
  top: number,
  width: number,
  height: number,
): void {
  const halfWidth = 4 / camera.scale;
  const light = 0.7 + 0.2 * Math.sin(3 * moment.seconds);
  sprites.addSlab(left, top + height / 2, width, 0, height / 2).glow(PEN_COLOUR, 0.05);
  for (let side = 0; side < 2; side++) {
    sprites.addBar(left, top + side * height, width, 0, halfWidth).glow(PEN_COLOUR, light);
    sprites.addBar(left + side * width, top, 0, height, halfWidth).glow(PEN_COLOUR, light);
  }
}

/** Ripples run inward from the edge of its reach, the way that it calls. */
export function paintBeacon({ sprites, moment, camera }: Picture, side: Readonly<FloatSide>, colour: Colour): void {
  const { beaconX: x, beaconY: y, beaconReach: reach } = side;
  if (reach === 0) return;
  sprites.add('ring', x, y, reach).glow(colour, 0.4);
  for (let ripple = 0; ripple < BEACON_RIPPLES; ripple++) {
    const age = fraction(moment.seconds * 0.6 + ripple / BEACON_RIPPLES);
    sprites.add('ring', x, y, reach * (1 - age)).glow(colour, 0.55 * age);
  }
  const star = Math.min(reach * 0.14, LARGEST_STAR / camera.scale);
  sprites.add('glow', x, y, 2 * star).glow(colour, 0.7);
  sprites.add('flare', x, y, star).turn(moment.seconds).glow(COLOURS.white, 1.1);
}

/** Where a beacon would be lit. It is faint until the beacon is ready. */
export function paintSight({ sprites, camera }: Picture, x: number, y: number, colour: Colour, ready: boolean): void {
  const radius = SIGHT_RADIUS / camera.scale;
  sprites.add('mote', x, y, radius * 1.9).tint(COLOURS.black, 0.6);
  for (let tick = 0; tick < SIGHT_TICKS; tick++) {
    const angle = (2 * Math.PI * tick) / SIGHT_TICKS;
    sprites
      .add('caste1', x - radius * Math.cos(angle), y - radius * Math.sin(angle), radius * 0.5)
      .turn(angle)
      .tint(ready ? COLOURS.white : colour, ready ? 1 : 0.7);
  }
  sprites.add('caste2', x, y, radius * 0.5).tint(colour);
}
