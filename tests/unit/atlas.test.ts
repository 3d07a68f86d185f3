// The atlas layout: cells that the renderers can sample at every mip level without touching another sprite.
import { describe, expect, it } from 'vitest';
import { ICONS } from '../../src/render/art/icons.ts';
import { ATLAS_HEIGHT, ATLAS_WIDTH, COARSEST_TEXEL, SPRITE_NAMES, SPRITES } from '../../src/render/art/layout.ts';

const strips = SPRITE_NAMES.map((name) => {
  const { u, v, width, height, frames } = SPRITES[name];
  return {
    name,
    left: Math.round(u * ATLAS_WIDTH),
    top: Math.round(v * ATLAS_HEIGHT),
    right: Math.round((u + width * frames) * ATLAS_WIDTH),
    bottom: Math.round((v + height) * ATLAS_HEIGHT),
    cellWidth: Math.round(width * ATLAS_WIDTH),
  };
});

describe('atlas layout', () => {
  it('fits a 4096 texture', () => {
    expect(Math.max(ATLAS_WIDTH, ATLAS_HEIGHT)).toBeLessThanOrEqual(4096);
    expect(strips.filter(({ right, bottom }) => right > ATLAS_WIDTH || bottom > ATLAS_HEIGHT)).toEqual([]);
  });

  it('puts every cell edge on a texel of the smallest mip level', () => {
    expect(ATLAS_HEIGHT % COARSEST_TEXEL).toBe(0);
    for (const { name, ...pixels } of strips) {
      for (const value of Object.values(pixels)) expect(value % COARSEST_TEXEL, name).toBe(0);
    }
  });

  it('leaves an empty texel between sprites', () => {
    for (const [index, a] of strips.entries()) {
      for (const b of strips.slice(index + 1)) {
        const gap = Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
        expect(gap, `${a.name} and ${b.name}`).toBeGreaterThanOrEqual(COARSEST_TEXEL);
      }
    }
  });

  it('reports aspects in pixels', () => {
    for (const { name, cellWidth, top, bottom } of strips) {
      expect(SPRITES[name].aspect, name).toBe(cellWidth / (bottom - top));
    }
  });

  it('gives all fodder the same cell, so that one draw serves every kind', () => {
    const { width, height, frames } = SPRITES.mite;
    for (const name of ['grunt', 'runner', 'goblin'] as const) {
      expect(SPRITES[name]).toMatchObject({ width, height, frames });
    }
  });
});

describe('icons', () => {
  it('are distinct SVG paths', () => {
    const paths = Object.values(ICONS);
    expect(new Set(paths).size).toBe(paths.length);
    for (const path of paths) expect(path).toMatch(/^M[\d .\-MLHVCSQAZ]+$/i);
  });
});
