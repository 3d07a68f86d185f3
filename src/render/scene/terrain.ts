// Paints a sea's terrain under the swarm: rock, currents, vents, and the floor that light reveals in the dark.
import { COLOURS } from '../../data/looks.ts';
import { CURRENT_LOOK, GLOOM, ROCK_LOOK, SEA_LOOKS, type SeaLook, VENT_LOOK } from '../../data/sea-looks.ts';
import { STRIP_LENGTH, VENTS } from '../../data/seas.ts';
import { FIELD, TILE } from '../../data/world.ts';
import type { Run } from '../../game/run.ts';
import { type SeaLayout, sampleGround, sinceEruption } from '../../game/sea.ts';
import { clamp, fraction, magnitude } from '../../rules/math.ts';
import { alongStrip, type Vent } from '../../swarm/terrain.ts';
import type { Picture } from '../picture.ts';
import { chance } from './chance.ts';
import { Gloom } from './gloom.ts';
import { type RockFace, traceRock } from './rock-face.ts';

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly place: number;
}

interface Streak extends Spot {
  readonly vx: number;
  readonly vy: number;
}

/** No piece reaches farther than this from its place. */
const PIECE_REACH = 2 * VENTS.radius;

/** One spot in each square of a grid over the strip. */
function scatter(gap: number): Spot[] {
  const columns = STRIP_LENGTH / gap;
  return Array.from({ length: columns * Math.ceil(FIELD.height / gap) }, (_, place) => ({
    x: ((place % columns) + chance(place, 0)) * gap,
    y: (Math.floor(place / columns) + chance(place, 1)) * gap,
    place,
  }));
}

function findStreaks(layout: SeaLayout): Streak[] {
  return scatter(TILE).flatMap((spot) => {
    const { currentX: vx, currentY: vy } = sampleGround(layout, spot.x, spot.y, 0);
    return magnitude(vx, vy) > CURRENT_LOOK.leastSpeed ? [{ ...spot, vx, vy }] : [];
  });
}

class TerrainView {
  private readonly look: SeaLook;
  private readonly rock: RockFace;
  private readonly streaks: readonly Streak[];
  private readonly gloom: Gloom | undefined;
  private readonly growths: readonly Spot[];
  /** The place on the strip that is at the middle of the screen. */
  private middle = 0;

  constructor(private readonly layout: SeaLayout) {
    this.look = SEA_LOOKS[layout.id];
    this.rock = traceRock(layout);
    this.streaks = findStreaks(layout);
    this.gloom = this.look.sunlit ? undefined : new Gloom();
    this.growths = this.gloom ? scatter(GLOOM.growthGap) : [];
  }

  paint(picture: Picture, run: Run): void {
    const { camera, moment } = picture;
    this.middle = camera.centreX + moment.seconds * run.mode.scrollSpeed;
    this.gloom?.update(run, moment.seconds);
    this.paintGrowths(picture);
    this.paintCurrents(picture);
    this.paintRock(picture);
    for (const vent of this.layout.vents) this.paintVent(picture, vent);
  }

  /** Where a place on the strip is on the field, or NaN if it is out of view. */
  private inView({ camera }: Picture, x: number): number {
    const offset = alongStrip(x - this.middle);
    return Math.abs(offset) < camera.halfViewX + PIECE_REACH ? camera.centreX + offset : Number.NaN;
  }

  private paintGrowths(picture: Picture): void {
    const { sprites, lavish } = picture;
    for (const { x: along, y, place } of this.growths) {
      const x = this.inView(picture, along);
      const light = Number.isNaN(x) ? undefined : this.gloom?.at(x, y);
      if (!light) continue;
      const size = chance(place, 2);
      if (size > (lavish ? 0.55 : 0.85))
        sprites
          .add('rosette', x, y, 14 + 40 * size ** 4)
          .turn(place)
          .glow(light, 0.5);
      else sprites.add('mote', x, y, 2 + 3 * size).glow(light, 0.7);
    }
  }

  private paintCurrents(picture: Picture): void {
    const { sprites, moment, lavish } = picture;
    for (const { x: along, y, place, vx, vy } of this.streaks) {
      const x = this.inView(picture, along);
      if (Number.isNaN(x) || (!lavish && chance(place, 4) < 0.5)) continue;
      const age = fraction(moment.seconds / CURRENT_LOOK.seconds + chance(place, 2));
      const carried = (age - 0.5) * CURRENT_LOOK.seconds;
      const length = magnitude(vx, vy) * (0.12 + 0.2 * chance(place, 3));
      sprites
        .add('spark', x + vx * carried, y + vy * carried, length)
        .toward(vx, vy)
        .stretch(5 / length)
        .glow(CURRENT_LOOK.colour, CURRENT_LOOK.strength * 4 * age * (1 - age));
    }
  }

  private paintRock(picture: Picture): void {
    const { sprites, lavish } = picture;
    const { look, rock, gloom } = this;
    for (const { x: along, y, dx, dy, halfWidth } of rock.body) {
      const x = this.inView(picture, along);
      if (!Number.isNaN(x)) sprites.addSlab(x, y, dx, dy, halfWidth).tint(look.body);
    }
    for (const { x: along, y, radius, depth, frame, brightness } of rock.stones) {
      if (!lavish && depth > ROCK_LOOK.plainDepth) break;
      const x = this.inView(picture, along);
      const light = Number.isNaN(x) ? undefined : gloom ? gloom.at(x, y) : look.stone;
      if (light) sprites.add('basalt', x, y, radius, frame).shade(light, brightness);
    }
    for (const { x: along, y, dx, dy, halfWidth } of rock.shore) {
      const x = this.inView(picture, along);
      const light = Number.isNaN(x) ? undefined : gloom ? gloom.at(x, y) : look.shore;
      if (light) sprites.addBar(x, y, dx, dy, halfWidth).glow(light);
    }
  }

  private paintVent(picture: Picture, { x: along, y, group }: Vent): void {
    const { sprites, moment } = picture;
    const x = this.inView(picture, along);
    if (Number.isNaN(x)) return;
    const since = sinceEruption(moment.seconds, group);
    const plume = clamp(Math.min(since, VENTS.eruptsFor + VENT_LOOK.easing - since) / VENT_LOOK.easing, 0, 1);
    const warning = Math.max(1 - Math.min(VENTS.cycleSeconds - since, since) / VENT_LOOK.warning, plume);
    sprites.add('vent', x, y, VENTS.radius).turn(along);
    sprites.add('glow', x, y, 30 + 36 * warning).glow(COLOURS.gold, 0.15 + 0.75 * warning);
    if (plume === 0) return;
    sprites.add('glow', x, y, 1.9 * VENTS.radius).glow(COLOURS.ember, 0.55 * plume);
    sprites.add('ring', x, y, VENTS.radius).glow(COLOURS.ember, 0.5 * plume);
    for (let spark = 0; spark < VENT_LOOK.sparks; spark++) {
      const age = fraction(moment.seconds * VENT_LOOK.sparkRate + chance(spark, group));
      // Golden steps spread them round.
      const angle = spark * 2.4 + age * 0.6;
      const reach = VENTS.radius * (0.2 + age);
      sprites
        .add('spark', x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, 22 - 12 * age)
        .turn(angle)
        .glow(COLOURS.gold, plume * (1 - age));
    }
  }
}

const views = new WeakMap<SeaLayout, TerrainView>();

export function paintTerrain(picture: Picture, run: Run): void {
  const { layout } = run.sea;
  if (!layout.terrain) return;
  const view = views.get(layout) ?? new TerrainView(layout);
  views.set(layout, view);
  view.paint(picture, run);
}
