// The painter of each sprite, and the frame of reference in which all of them draw.
import { axe, beam, blade, dagger, light, player, slash } from './arsenal.ts';
import { boss } from './boss.ts';
import { type Painter, type Pen, TAU } from './brush.ts';
import { flare, glow, mote, ring, shaft, spark } from './effects.ts';
import { goblin, grunt, mite, runner } from './fodder.ts';
import { biter, carapace, hellhound, serpent, tank } from './heavies.ts';
import { SPRITES, type SpriteName } from './layout.ts';
import { chevron, digit, gem, heal, shot } from './marks.ts';
import { coral, jelly, kelp, spire } from './scenery.ts';

const PAINTERS: Record<SpriteName, Painter> = {
  ...{ mite, grunt, runner, goblin },
  ...{ tank, biter, carapace, hellhound, serpent, boss },
  ...{ player, dagger, light, axe, blade, slash, beam },
  ...{ gem, heal, shot, chevron, digit },
  ...{ glow, spark, ring, flare, mote, shaft },
  ...{ spitter: biter, splitter: tank, shielder: carapace, medusa: boss, reaver: boss },
  ...{ lancer: player, nautilus: player, remora: player, anemone: player, siphon: player },
  ...{ well: blade, spore: glow, fang: axe, mine: axe, bullet: dagger, rock: mote, rosette: flare },
  ...{ spread: heal, rapid: heal, pierce: heal, homing: heal, bomb: heal },
  ...{ caste0: mote, caste1: chevron, caste2: ring, caste3: flare },
  ...{ kelp, coral, spire, jelly },
};

/** Paints one frame, centred on the pen's origin, as a cell `height` pixels tall. */
export function paintSprite(pen: Pen, name: SpriteName, frame: number, height: number): void {
  pen.save();
  pen.scale(height / 200, height / 200);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  PAINTERS[name](pen, (frame / SPRITES[name].frames) * TAU, frame);
  pen.restore();
}
