// The painter of each sprite, and the frame of reference in which all of them draw.

import { axe, beam, blade, bullet, dagger, light, mine, orbitFang, slash, spore, well } from './arsenal.ts';
import { boss } from './boss.ts';
import { type Painter, type Pen, TAU } from './brush.ts';
import { caste0, caste1, caste2, caste3 } from './castes.ts';
import { championFodder, queen } from './champions.ts';
import { core } from './core.ts';
import { flare, glow, mote, plankton, ring, shaft, spark } from './effects.ts';
import { ember, goblin, grunt, jelly, krill, leech, mite, runner } from './fodder.ts';
import { biter, carapace, hellhound, serpent, tank } from './heavies.ts';
import { SPRITES, type SpriteName } from './layout.ts';
import { badges, chevron, digit, gem, heal, shot } from './marks.ts';
import { medusa } from './medusa.ts';
import { reaver } from './reaver.ts';
import { coral, drifter, kelp, spire } from './scenery.ts';
import { rock, rosette } from './seabed.ts';
import { anemone, lancer, manta, nautilus, remora, siphon } from './ships.ts';
import { shielder, spitter, splitter } from './specialists.ts';
import { blister, convert, crystal, flame, lantern, note } from './states.ts';
import { basalt, vent } from './terrain.ts';

const PAINTERS: Record<SpriteName, Painter> = {
  ...{ mite, grunt, runner, goblin, krill, jelly, ember, leech },
  ...{ tank, biter, carapace, hellhound, serpent, boss },
  ...{ dagger, light, axe, blade, slash, beam },
  ...{ gem, heal, shot, chevron, digit },
  ...{ glow, spark, ring, flare, mote, plankton, shaft },
  ...{ spitter, splitter, shielder, medusa, reaver, core },
  ...{ manta, lancer, nautilus, remora, anemone, siphon },
  ...{ well, spore, fang: orbitFang, mine, bullet },
  ...{ flame, crystal, blister, convert, note, lantern },
  ...badges,
  ...{ ...championFodder, queen },
  ...{ caste0, caste1, caste2, caste3 },
  ...{ kelp, coral, spire, drifter, rock, rosette, basalt, vent },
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
