// The Look of each kind of enemy, in the order of their kinds.
import { FODDER_TYPES, type FodderName, HEAVY_TYPES, type HeavyName } from '../data/enemies.ts';
import { COLOURS, type Colour, type Palette, SWARM_LOOK } from '../data/looks.ts';
import { Look } from '../rules/drawing.ts';
import { SPRITES, type SpriteName } from './art/layout.ts';

export function lookOf(name: SpriteName, size: number, [red, green, blue]: Colour): Look {
  const { u, v, width, height, frames, aspect } = SPRITES[name];
  return Object.assign(new Look(), { u, v, width, height, frames, breadth: 1 / aspect, size, red, green, blue });
}

export const CREATURE_KINDS = Object.keys(FODDER_TYPES).length + Object.keys(HEAVY_TYPES).length;

const cache = new Map<Palette, readonly Look[]>();

export function creatureLooks(palette: Palette): readonly Look[] {
  const looks = cache.get(palette) ?? [
    ...(Object.keys(FODDER_TYPES) as FodderName[]).map((name) =>
      lookOf(name, SWARM_LOOK.fodderSize[name], palette.fodder[name]),
    ),
    ...(Object.keys(HEAVY_TYPES) as HeavyName[]).map((name) => lookOf(name, SWARM_LOOK.heavySize[name], COLOURS.white)),
  ];
  cache.set(palette, looks);
  return looks;
}
