// The Look of each kind and strain of enemy.
import { FODDER_TYPES, type FodderName, HEAVY_TYPES, type HeavyName } from '../data/enemies.ts';
import { COLOURS, type Colour, type Palette, STRAIN_LOOK, SWARM_LOOK } from '../data/looks.ts';
import { FAMILIES, GENE_IDS, NO_STRAIN } from '../data/nemesis.ts';
import type { Generation } from '../game/nemesis.ts';
import type { Genes } from '../genome/genes.ts';
import { geneOf } from '../genome/strain.ts';
import { Look } from '../rules/drawing.ts';
import { SPRITES, type SpriteName } from './art/layout.ts';
import type { Picture } from './picture.ts';

export function lookOf(name: SpriteName, size: number, [red, green, blue]: Colour): Look {
  const { u, v, width, height, frames, aspect } = SPRITES[name];
  return Object.assign(new Look(), { u, v, width, height, frames, breadth: 1 / aspect, size, red, green, blue });
}

/** A body's look is at its kind times this, plus its strain. */
export const LOOKS_PER_KIND = NO_STRAIN + 1;
export const LOOK_COUNT = LOOKS_PER_KIND * (Object.keys(FODDER_TYPES).length + Object.keys(HEAVY_TYPES).length);

function blend(colours: readonly Colour[], weights: readonly number[]): Colour {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const [red, green, blue] = [0, 1, 2].map(
    (channel) => colours.reduce((sum, colour, index) => sum + colour[channel] * weights[index], 0) / total,
  );
  return [red, green, blue];
}

export function strainColour(genes: Genes): Colour {
  // Cubed, so that the strongest genes show and the rest do not muddy them.
  return blend(
    GENE_IDS.map((id) => STRAIN_LOOK.colours[id]),
    genes.map((gene) => Math.abs(gene) ** 3 + 1e-6),
  );
}

function fodderLook(name: FodderName, palette: Palette, genes: Genes | undefined): Look {
  if (!genes) return lookOf(name, SWARM_LOOK.fodderSize[name], palette.fodder[name]);
  const { tint, longerWithSpeed, broaderWithArmour } = STRAIN_LOOK;
  const longer = 1 + longerWithSpeed * geneOf(genes, 'speed');
  const look = lookOf(
    name,
    SWARM_LOOK.fodderSize[name] * longer,
    blend([palette.fodder[name], strainColour(genes)], [1 - tint, tint]),
  );
  look.breadth *= (1 + broaderWithArmour * Math.max(...FAMILIES.map((family) => geneOf(genes, family)))) / longer;
  return look;
}

/** Kept until the palette or the strains change. */
export class CreatureLooks {
  all: readonly Look[] = [];
  private palette: Palette | undefined;
  private strains: Generation | undefined;

  /** Returns whether they had to be made again. */
  refresh({ palette, strains }: Picture): boolean {
    if (palette === this.palette && strains === this.strains) return false;
    this.remake(palette, strains);
    return true;
  }

  private remake(palette: Palette, strains: Generation): void {
    this.palette = palette;
    this.strains = strains;
    const byStrain = (look: (strain: number) => Look): Look[] =>
      Array.from({ length: LOOKS_PER_KIND }, (_, strain) => look(strain));
    this.all = [
      ...(Object.keys(FODDER_TYPES) as FodderName[]).flatMap((name) =>
        byStrain((strain) => fodderLook(name, palette, strains[strain]?.genes)),
      ),
      ...(Object.keys(HEAVY_TYPES) as HeavyName[]).flatMap((name) =>
        byStrain(() => lookOf(name, SWARM_LOOK.heavySize[name], COLOURS.white)),
      ),
    ];
  }
}
