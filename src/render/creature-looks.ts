// The Look of each kind and strain of enemy.
import { FODDER_TYPES, type FodderName, type FodderType, HEAVY_TYPES, type HeavyName } from '../data/enemies.ts';
import { COLOURS, type Colour, KIND_LOOKS, type Palette, STRAIN_LOOK, SWARM_LOOK, TRAIT_LOOKS } from '../data/looks.ts';
import { CHAMPION_STRAIN, NO_STRAIN } from '../data/nemesis.ts';
import { STATE_LOOKS } from '../data/state-looks.ts';
import { STIMULUS } from '../data/states.ts';
import type { Traits } from '../genome/strain.ts';
import { Look } from '../rules/drawing.ts';
import { SPRITES, type SpriteName } from './art/layout.ts';
import type { Picture } from './picture.ts';

export function lookOf(name: SpriteName, size: number, [red, green, blue]: Colour): Look {
  const { u, v, width, height, frames, aspect } = SPRITES[name];
  return Object.assign(new Look(), { u, v, width, height, frames, breadth: 1 / aspect, size, red, green, blue });
}

/** A body's look is at its kind times this, plus its strain. */
export const LOOKS_PER_KIND = NO_STRAIN + 1;
/** The looks of states come after those of creatures. */
export const FIRST_STATE_LOOK = LOOKS_PER_KIND * (Object.keys(FODDER_TYPES).length + Object.keys(HEAVY_TYPES).length);
export const LOOK_COUNT = FIRST_STATE_LOOK + Object.keys(STATE_LOOKS).length;

function blend(colours: readonly Colour[], weights: readonly number[]): Colour {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const [red, green, blue] = [0, 1, 2].map(
    (channel) => colours.reduce((sum, colour, index) => sum + colour[channel] * weights[index], 0) / total,
  );
  return [red, green, blue];
}

/** Defences come first among a strain's traits, and the first gives most of its colour. */
export function strainColour(traits: Traits): Colour {
  return blend(
    traits.map((id) => TRAIT_LOOKS[id].colour),
    traits.map((_, index) => (index === 0 ? 5 : 1)),
  );
}

/** `share` is how much of the strain shows. */
function buildOf(name: FodderName, palette: Palette, traits: Traits, share: number): Look {
  if (traits.length === 0) return lookOf(name, SWARM_LOOK.fodderSize[name], palette.fodder[name]);
  const tint = STRAIN_LOOK.tint * share;
  const [longer, broader] = TRAIT_LOOKS[traits[0]].build.map((factor) => 1 + (factor - 1) * share);
  const colour = blend([palette.fodder[name], strainColour(traits)], [1 - tint, tint]);
  const look = lookOf(name, SWARM_LOOK.fodderSize[name] * longer, colour);
  look.breadth *= broader / longer;
  return look;
}

function fodderLook(name: FodderName, palette: Palette, strain: number, traits: Traits = []): Look {
  const { pulse: ownPulse, surgeSpeed, strainShare = 1, stateSize = 1 } = KIND_LOOKS[name] ?? {};
  const look =
    strain === CHAMPION_STRAIN && traits.length > 0
      ? lookOf(traits[0], STRAIN_LOOK.championSize, strainColour(traits))
      : buildOf(name, palette, traits, strainShare);
  const strainPulse = strainShare > 0 ? traits.map((id) => TRAIT_LOOKS[id].pulse).find(Boolean) : undefined;
  const pulse = strainPulse ?? ownPulse;
  look.pulseRate = pulse?.rate ?? 0;
  look.pulseDepth = pulse?.depth ?? 0;
  look.pulseSlope = pulse?.length ? 1 / pulse.length : 0;
  look.surge = surgeSpeed ? 1 / surgeSpeed : 0;
  look.stateSize = stateSize;
  const { thrivesOn }: FodderType = FODDER_TYPES[name];
  // An element's stimulus has the number of its state.
  if (thrivesOn) look.thrivesIn = STIMULUS[thrivesOn];
  look.burrows = Number(traits.includes('burrow'));
  return look;
}

/** Kept until the palette or the strains change. */
export class CreatureLooks {
  all: readonly Look[] = [];
  private palette: Palette | undefined;
  private strains: readonly Traits[] | undefined;

  /** Returns whether they had to be made again. */
  refresh({ palette, strains }: Picture): boolean {
    if (palette === this.palette && strains === this.strains) return false;
    this.remake(palette, strains);
    return true;
  }

  private remake(palette: Palette, strains: readonly Traits[]): void {
    this.palette = palette;
    this.strains = strains;
    const byStrain = (look: (strain: number) => Look): Look[] =>
      Array.from({ length: LOOKS_PER_KIND }, (_, strain) => look(strain));
    this.all = [
      ...(Object.keys(FODDER_TYPES) as FodderName[]).flatMap((name) =>
        byStrain((strain) => fodderLook(name, palette, strain, strains[strain])),
      ),
      ...(Object.keys(HEAVY_TYPES) as HeavyName[]).flatMap((name) =>
        byStrain(() => lookOf(name, SWARM_LOOK.heavySize[name], COLOURS.white)),
      ),
      ...Object.values(STATE_LOOKS).map(({ sprite, size, colour }) => lookOf(sprite, size, colour)),
    ];
  }
}
