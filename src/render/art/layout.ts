// Where each sprite sits in the atlas. Pure data, so shaders and tests can use it without painting anything.

/** Cell width, cell height (pixels at scale 1, multiples of `COARSEST_TEXEL`) and number of frames. */
const CELLS = {
  mite: [128, 64, 8],
  grunt: [128, 64, 8],
  runner: [128, 64, 8],
  goblin: [128, 64, 8],
  krill: [128, 64, 8],
  jelly: [96, 96, 8],
  ember: [128, 64, 8],
  leech: [128, 64, 8],
  mirror: [64, 64, 4],
  firebreak: [64, 64, 4],
  shed: [64, 64, 4],
  phalanx: [64, 64, 4],
  ballast: [64, 64, 4],
  loyal: [64, 64, 4],
  pounce: [64, 64, 4],
  encircle: [64, 64, 4],
  burrow: [64, 64, 4],
  queen: [192, 192, 8],
  tank: [160, 160, 8],
  biter: [160, 160, 8],
  carapace: [160, 160, 8],
  hellhound: [160, 160, 8],
  spitter: [160, 160, 8],
  splitter: [160, 160, 8],
  shielder: [160, 160, 8],
  core: [160, 160, 8],
  serpent: [256, 128, 8],
  boss: [512, 512, 8],
  medusa: [512, 512, 8],
  reaver: [512, 512, 8],
  manta: [192, 192, 8],
  lancer: [192, 192, 8],
  nautilus: [192, 192, 8],
  remora: [192, 192, 8],
  anemone: [192, 192, 8],
  siphon: [192, 192, 8],
  dagger: [128, 64, 1],
  light: [256, 64, 1],
  axe: [192, 192, 1],
  blade: [256, 256, 1],
  slash: [384, 384, 6],
  beam: [64, 128, 1],
  well: [256, 256, 1],
  spore: [128, 128, 1],
  fang: [96, 96, 1],
  mine: [96, 96, 4],
  flame: [128, 64, 8],
  crystal: [96, 96, 1],
  blister: [64, 64, 1],
  convert: [128, 64, 8],
  note: [96, 96, 1],
  lantern: [128, 128, 1],
  bullet: [64, 32, 1],
  spread: [96, 96, 1],
  rapid: [96, 96, 1],
  pierce: [96, 96, 1],
  homing: [96, 96, 1],
  bomb: [96, 96, 1],
  gem: [96, 96, 8],
  heal: [96, 96, 1],
  shot: [96, 96, 4],
  glow: [128, 128, 1],
  spark: [64, 32, 1],
  ring: [512, 512, 1],
  flare: [128, 128, 1],
  chevron: [96, 96, 1],
  mote: [64, 64, 1],
  plankton: [32, 32, 1],
  shaft: [512, 128, 1],
  digit: [48, 64, 10],
  kelp: [256, 512, 1],
  coral: [512, 512, 1],
  spire: [512, 512, 1],
  drifter: [256, 256, 4],
  rock: [256, 256, 1],
  basalt: [96, 96, 4],
  vent: [256, 256, 1],
  rosette: [256, 256, 1],
  caste0: [64, 64, 1],
  caste1: [64, 64, 1],
  caste2: [64, 64, 1],
  caste3: [64, 64, 1],
} as const;

export type SpriteName = keyof typeof CELLS;

/** The uv rectangle of frame 0, with v pointing down. Frame n starts at `u + n * width`. */
interface SpriteCell {
  u: number;
  v: number;
  width: number;
  height: number;
  frames: number;
  /** Its width over its height, in pixels. */
  aspect: number;
}

export const SPRITE_NAMES = Object.keys(CELLS) as readonly SpriteName[];

/** By caste. */
export const CASTE_SPRITES = ['caste0', 'caste1', 'caste2', 'caste3'] as const;

/** One texel of the smallest mip level, in pixels at scale 1. Cells align to it, so no texel straddles two. */
export const COARSEST_TEXEL = 16;

/** In pixels at scale 1. */
export const ATLAS_WIDTH = 4096;

interface Shelf {
  top: number;
  used: number;
}

/** Tallest first, each strip of frames onto the first shelf with room, with an empty texel between strips. */
function packShelves(): { corners: Map<SpriteName, [number, number]>; height: number } {
  const shelves: Shelf[] = [];
  const corners = new Map<SpriteName, [number, number]>();
  let height = 0;
  for (const name of [...SPRITE_NAMES].sort((a, b) => CELLS[b][1] - CELLS[a][1])) {
    const [cellWidth, cellHeight, frames] = CELLS[name];
    const stripWidth = cellWidth * frames;
    let shelf = shelves.find(({ used }) => used + stripWidth <= ATLAS_WIDTH);
    if (!shelf) {
      shelf = { top: height, used: 0 };
      shelves.push(shelf);
      height += cellHeight + COARSEST_TEXEL;
    }
    corners.set(name, [shelf.used, shelf.top]);
    shelf.used += stripWidth + COARSEST_TEXEL;
  }
  return { corners, height };
}

const packed = packShelves();

/** In pixels at scale 1. */
export const ATLAS_HEIGHT = packed.height;

export const SPRITES = Object.fromEntries(
  [...packed.corners].map(([name, [left, top]]) => {
    const [width, height, frames] = CELLS[name];
    return [
      name,
      {
        u: left / ATLAS_WIDTH,
        v: top / ATLAS_HEIGHT,
        width: width / ATLAS_WIDTH,
        height: height / ATLAS_HEIGHT,
        frames,
        aspect: width / height,
      },
    ];
  }),
) as Readonly<Record<SpriteName, SpriteCell>>;
