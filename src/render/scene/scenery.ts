// The sea behind the fight: layers that slide past at different speeds. It keeps no state; time alone places it.
import { COLOURS, type Colour } from '../../data/looks.ts';
import { FIELD } from '../../data/world.ts';
import { fraction } from '../../rules/math.ts';
import { SPRITES, type SpriteName } from '../art/layout.ts';
import type { Picture } from '../picture.ts';
import { chance } from './chance.ts';

interface Reef {
  /** Its speed over the sea floor's. */
  readonly parallax: number;
  readonly gap: number;
  readonly height: number;
  readonly colour: Colour;
  readonly plants: readonly SpriteName[];
}

const FAR_REEF: Reef = {
  parallax: 0.3,
  gap: 520,
  height: 560,
  colour: COLOURS.far,
  plants: ['spire', 'spire', 'coral'],
};
const NEAR_REEF: Reef = { parallax: 1, gap: 400, height: 300, colour: COLOURS.near, plants: ['kelp', 'coral', 'kelp'] };
const SHAFT = { gap: 640, parallax: 0.15 };
const JELLY = { gap: 760, parallax: 0.45 };
const MOTES = 110;

/** The first of a row of things `gap` apart that can be in view. */
function firstPlace({ camera }: Picture, shift: number, gap: number): number {
  return Math.floor((camera.centreX - camera.halfViewX + shift) / gap) - 1;
}

function placesInView({ camera }: Picture, gap: number): number {
  return Math.ceil((2 * camera.halfViewX) / gap) + 3;
}

function paintReef(picture: Picture, scrolled: number, reef: Reef): void {
  const { sprites, camera, moment } = picture;
  const shift = scrolled * reef.parallax;
  const floor = camera.centreY + camera.halfViewY + 24;
  const first = firstPlace(picture, shift, reef.gap);
  for (let place = first; place < first + placesInView(picture, reef.gap); place++) {
    const name = reef.plants[Math.floor(chance(place, reef.gap) * reef.plants.length)];
    const halfHeight = (reef.height * (0.6 + 0.6 * chance(place, 1))) / 2;
    const x = (place + 0.7 * chance(place, 2)) * reef.gap - shift;
    const sway = name === 'kelp' ? 0.05 * Math.sin(moment.seconds * 0.7 + place) : 0;
    sprites
      .add(name, x + sway * halfHeight, floor - halfHeight, halfHeight * SPRITES[name].aspect)
      .turn(sway)
      .tint(reef.colour);
  }
}

function paintShafts(picture: Picture, scrolled: number): void {
  const { sprites, camera, moment } = picture;
  const shift = scrolled * SHAFT.parallax;
  const first = firstPlace(picture, shift, SHAFT.gap);
  for (let place = first; place < first + placesInView(picture, SHAFT.gap); place++) {
    const x = (place + chance(place, 3)) * SHAFT.gap - shift;
    const strength = 0.075 + 0.035 * Math.sin(moment.seconds * 0.35 + place * 2.4);
    sprites
      .add('shaft', x, camera.centreY - camera.halfViewY + 380, 560)
      .turn(1.2)
      .glow(COLOURS.azure, strength);
  }
}

function paintJellies(picture: Picture, scrolled: number): void {
  const { sprites, moment } = picture;
  const shift = scrolled * JELLY.parallax;
  const first = firstPlace(picture, shift, JELLY.gap);
  for (let place = first; place < first + placesInView(picture, JELLY.gap); place++) {
    const x = (place + chance(place, 4)) * JELLY.gap - shift;
    const y = FIELD.height * (0.1 + 0.55 * chance(place, 5)) + 24 * Math.sin(moment.seconds * 0.4 + place);
    const frame = moment.seconds * 2.5 + 4 * chance(place, 7);
    sprites
      .add('drifter', x, y, 45 + 55 * chance(place, 6), frame)
      .turn(-1.4)
      .glow(COLOURS.azure, 0.13);
  }
}

/** Marine snow. The nearest flakes are the largest and the fastest. */
function paintMotes({ sprites, camera, moment }: Picture, scrolled: number): void {
  const width = 2 * camera.halfViewX + 40;
  const height = 2 * camera.halfViewY + 40;
  for (let mote = 0; mote < MOTES; mote++) {
    const nearness = chance(mote, 8) ** 2;
    const x = (fraction(chance(mote, 9) - (scrolled * (0.4 + 2.4 * nearness)) / width) - 0.5) * width;
    const y = (fraction(chance(mote, 10) + (moment.seconds * (3 + 9 * nearness)) / height) - 0.5) * height;
    sprites
      .add('mote', camera.centreX + x, camera.centreY + y, 2.5 + 4 * nearness)
      .glow(COLOURS.ice, 0.2 - 0.07 * nearness);
  }
}

/** `scrolled` is how far the sea floor has slid. */
export function paintScenery(picture: Picture, scrolled: number): void {
  const { backdrop, sunlit } = picture.sea;
  if (picture.lavish && backdrop.includes('shafts')) paintShafts(picture, scrolled);
  if (picture.lavish && backdrop.includes('farReef')) paintReef(picture, scrolled, FAR_REEF);
  if (backdrop.includes('jellies')) paintJellies(picture, scrolled);
  if (backdrop.includes('nearReef')) paintReef(picture, scrolled, NEAR_REEF);
  if (sunlit) paintMotes(picture, scrolled);
}

/** The sea from above, for a world that does not scroll: growths on the floor, and snow on a slow current. */
export function paintSeaFloor(picture: Picture): void {
  const { sprites, camera, moment } = picture;
  const growths = picture.lavish ? 26 : 10;
  if (!picture.sea.sunlit) return;
  for (let place = 0; place < growths; place++) {
    // Golden steps keep them apart.
    const x = camera.centreX + (2 * fraction(place * 0.7549 + 0.1) - 1) * camera.halfViewX;
    const y = camera.centreY + (2 * fraction(place * 0.5698 + 0.2) - 1) * camera.halfViewY;
    const sway = 0.06 * Math.sin(moment.seconds * 0.5 + place);
    sprites
      .add('rosette', x, y, (50 + 110 * chance(place, 11) ** 2) * (camera.worldWidth / FIELD.width))
      .turn(place + sway)
      .glow(place % 3 ? COLOURS.far : COLOURS.near);
  }
  paintMotes(picture, moment.seconds * 8);
}
