// Runs in a page, and paints the sprite art for review: the atlas, close-ups, and a mock scene at in-game size.
import { paintAtlas } from '../../src/render/art/atlas.ts';
import { noise, type Pen } from '../../src/render/art/brush.ts';
import { ICONS } from '../../src/render/art/icons.ts';
import { CASTE_SPRITES, SPRITE_NAMES, SPRITES, type SpriteName } from '../../src/render/art/layout.ts';
import { paintSprite } from '../../src/render/art/painters.ts';
import { blank, type Png, pngOf } from './canvas.ts';

export interface ContactSheets {
  readonly sheets: Png[];
  /** A sprite that reaches its cell's edge is cut off there. Only some are meant to. */
  readonly clipped: SpriteName[];
  readonly halfScaleMs: number;
  readonly fullScaleMs: number;
}

const FIELD = '#030814';

function timeAtlas(scale: number): { levels: HTMLCanvasElement[]; ms: number } {
  const start = performance.now();
  const levels = paintAtlas(scale);
  // Canvases draw lazily; reading a pixel makes them finish.
  levels.at(-1)?.getContext('2d')?.getImageData(0, 0, 1, 1);
  return { levels, ms: Math.round(performance.now() - start) };
}

function touchesEdge(atlas: HTMLCanvasElement, name: SpriteName): boolean {
  const { u, v, width, height, frames } = SPRITES[name];
  const [across, down] = [Math.round(width * atlas.width), Math.round(height * atlas.height)];
  const [left, top] = [Math.round(u * atlas.width), Math.round(v * atlas.height)];
  const { data } = (atlas.getContext('2d') as Pen).getImageData(left, top, across * frames, down);
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const onEdge = (pixel + 1) % across < 2 || (Math.floor(pixel / (across * frames)) + 1) % down < 2;
    if (onEdge && data[pixel * 4 + 3] > 48) return true;
  }
  return false;
}

function paintCloseUps(): Pen {
  const closeUps = blank(1920, 1080, FIELD);
  for (const [name, x, y, height] of [
    ['boss', 450, 450, 900],
    ['tank', 1070, 170, 340],
    ['biter', 1410, 170, 340],
    ['carapace', 1750, 170, 340],
    ['hellhound', 1070, 520, 340],
    ['manta', 1410, 520, 340],
    ['blade', 1750, 520, 340],
    ['serpent', 1150, 810, 230],
    ['axe', 1520, 810, 230],
    ['gem', 1720, 810, 130],
    ['shot', 1850, 810, 130],
    ['mite', 130, 980, 120],
    ['grunt', 380, 980, 120],
    ['runner', 630, 980, 120],
    ['goblin', 880, 980, 120],
    ['dagger', 1130, 980, 120],
    ['light', 1520, 980, 120],
    ['heal', 1850, 980, 130],
  ] as const) {
    closeUps.setTransform(1, 0, 0, 1, x, y);
    paintSprite(closeUps, name, 3, height);
  }
  return closeUps;
}

function paintSiege(): Pen {
  const siege = blank(1920, 1280, FIELD);
  const row = (names: SpriteName[], left: number, y: number, height: number): void =>
    names.forEach((name, index) => {
      siege.setTransform(1, 0, 0, 1, left + (index + 0.5) * height, y);
      paintSprite(siege, name, 1, height);
    });
  row(['medusa', 'reaver'], 0, 340, 680);
  row(['spitter', 'splitter'], 1380, 130, 260);
  row(['shielder', 'rock'], 1380, 390, 260);
  row(['spread', 'rapid', 'pierce', 'homing', 'bomb'], 1380, 600, 104);
  row(['lancer', 'nautilus', 'remora', 'anemone', 'siphon', 'well', 'rosette'], 0, 820, 270);
  row(['spore', 'fang', 'mine', 'caste0', 'caste1', 'caste2', 'caste3'], 0, 1030, 130);
  row(['bullet'], 1000, 1030, 80);
  Object.assign(siege, { strokeStyle: '#bfe4ff', lineWidth: 1.6, lineCap: 'round', lineJoin: 'round' });
  Object.values(ICONS).forEach((path, index) => {
    for (const [size, top] of [
      [54, 1140],
      [22, 1220],
    ]) {
      siege.setTransform(size / 24, 0, 0, size / 24, 36 + index * 63 - size / 2, top);
      siege.stroke(new Path2D(path));
    }
  });
  return siege;
}

function tintAtlas(atlas: HTMLCanvasElement, colour: string): HTMLCanvasElement {
  const pen = blank(atlas.width, atlas.height, '#000');
  pen.drawImage(atlas, 0, 0);
  pen.globalCompositeOperation = 'multiply';
  pen.fillStyle = colour;
  pen.fillRect(0, 0, atlas.width, atlas.height);
  pen.globalCompositeOperation = 'destination-in';
  pen.drawImage(atlas, 0, 0);
  return pen.canvas;
}

function paintScene(atlas: HTMLCanvasElement): Pen {
  const scene = blank(1920, 1080, FIELD);
  const tintedAtlases = new Map<string, HTMLCanvasElement>();
  const tinted = (colour: string): HTMLCanvasElement => {
    const canvas = tintedAtlases.get(colour) ?? tintAtlas(atlas, colour);
    tintedAtlases.set(colour, canvas);
    return canvas;
  };
  const put = (
    name: SpriteName,
    x: number,
    y: number,
    width: number,
    { angle = 0, frame = 2, tint = '#fff', additive = false } = {},
  ): void => {
    const cell = SPRITES[name];
    const source = tinted(tint);
    const height = width / cell.aspect;
    const left = cell.u + (frame % cell.frames) * cell.width;
    const crop = [
      left * source.width,
      cell.v * source.height,
      cell.width * source.width,
      cell.height * source.height,
    ] as const;
    scene.setTransform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), x, y);
    scene.globalCompositeOperation = additive ? 'lighter' : 'source-over';
    scene.drawImage(source, ...crop, -width / 2, -height / 2, width, height);
  };
  const distant = { tint: '#12305a' };
  put('shaft', 500, 380, 1000, { ...distant, angle: 1.2, additive: true });
  put('spire', 620, 780, 600, distant);
  put('kelp', 160, 780, 300, distant);
  put('coral', 1100, 830, 500, distant);
  put('drifter', 220, 200, 300, { ...distant, angle: -1.2 });
  const shoals = [
    ['mite', '#c8501a', 18],
    ['grunt', '#e07818', 40],
    ['runner', '#e0a830', 44],
    ['goblin', '#d83020', 44],
  ] as const;
  shoals.forEach(([name, tint, width], shoal) => {
    for (let index = 0; index < 420; index++) {
      const x = 760 + noise(index * 3 + shoal * 5000) * 1160;
      const across = (noise(index * 3 + 1) + noise(index * 7 + 2) - 1) * 90;
      const y = 170 + shoal * 220 + 70 * Math.sin(x / 200 + shoal) + across;
      put(name, x, y, width, { angle: Math.PI + 0.35 * Math.cos(x / 200 + shoal), frame: index, tint, additive: true });
    }
  });
  const heavies = ['tank', 'biter', 'carapace', 'hellhound', 'serpent', 'spitter', 'splitter', 'shielder'] as const;
  heavies.forEach((name, index) => {
    const width = name === 'serpent' ? 150 : 90;
    put(name, 680, 120 + index * 110, width, { angle: Math.PI });
    put(name, 780 + index * 95, 390 + 70 * Math.sin(5.3 + index * 0.62), width, { angle: Math.PI, frame: 5 });
  });
  put('boss', 1720, 420, 440, { angle: Math.PI });
  put('medusa', 1200, 860, 440, { angle: Math.PI });
  put('reaver', 1680, 880, 440, { angle: Math.PI });
  put('rosette', 480, 980, 240, distant);
  put('rock', 1150, 170, 190);
  put('well', 900, 230, 260, { additive: true });
  put('spore', 1400, 200, 130, { additive: true });
  put('fang', 220, 630, 52, { additive: true });
  put('mine', 140, 630, 44);
  put('bullet', 380, 540, 32, { additive: true });
  const ships = ['lancer', 'nautilus', 'remora', 'anemone', 'siphon'] as const;
  ships.forEach((name, index) => {
    put(name, 120 + index * 100, 60, 76);
  });
  const pickups = ['spread', 'rapid', 'pierce', 'homing', 'bomb'] as const;
  pickups.forEach((name, index) => {
    put(name, 120 + index * 70, 720, 50);
  });
  for (let index = 0; index < 16; index++) {
    put(CASTE_SPRITES[index % 4], 120 + index * 20, 780, 14 - (index >> 2) * 3.5, { tint: '#60d0ff', additive: true });
  }
  put('slash', 280, 540, 340);
  put('manta', 280, 540, 76);
  put('axe', 420, 300, 70);
  put('blade', 900, 700, 170);
  put('light', 560, 680, 160);
  put('heal', 180, 420, 40);
  put('chevron', 1880, 60, 50, { angle: Math.PI, tint: '#ffb030' });
  for (let index = 0; index < 10; index++) {
    put('digit', 900 + index * 11, 60, 14, { frame: index });
    if (index > 4) continue;
    put('dagger', 520 + index * 12, 480 + index * 28, 52, { angle: index * 0.1 - 0.2 });
    put('gem', 420 + index * 130, 800 + index * 9, 26, { frame: index });
    put('shot', 1380 - index * 60, 560 + index * 22, 32, { frame: index, tint: '#ff30d0' });
  }
  return scene;
}

export default function paintContactSheets(): ContactSheets {
  const halfScaleMs = timeAtlas(0.5).ms;
  const { levels, ms: fullScaleMs } = timeAtlas(1);
  const [full, half] = levels;
  const atlas = blank(half.width, half.height, '#0b1830');
  atlas.drawImage(half, 0, 0);
  const pens = { atlas, 'close-ups': paintCloseUps(), siege: paintSiege(), scene: paintScene(half) };
  return {
    sheets: Object.entries(pens).map(([name, pen]) => pngOf(name, pen)),
    clipped: SPRITE_NAMES.filter((name) => touchesEdge(full, name)),
    halfScaleMs,
    fullScaleMs,
  };
}
