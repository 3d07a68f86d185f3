// Where new fodder appears.
import { STRAINS } from '../data/nemesis.ts';
import { headingX, headingY } from './heading.ts';
import { fraction, IDS, STEP, trait } from './math.ts';
import type { Body, Patch, Scene } from './records.ts';

/** Fills in the `index`th enemy of a patch. Indices run along its heading and golden steps across, which spreads them evenly. */
export const hatch = (body: Body, patch: Patch, index: number, scene: Scene): void => {
  'use gpu';
  const serial = patch.serial + index;
  const lap = Math.floor(serial / IDS);
  const step = serial - lap * IDS;
  const across = fraction(trait(step, STEP.golden) + trait(lap, STEP.traitA) / 64);
  // Squaring unties the id from the step, so that an enemy's traits do not follow its place in the shoal.
  body.id = Math.floor(trait((((step * (step + 1)) / 2) % IDS) + (lap % 2), STEP.traitC) * IDS);
  const along = (index + 0.5) / patch.count;
  const level = patch.heading < 2;
  // No patch is smaller than a cell: enemies on the very same spot with the same id would never part.
  body.x = patch.x + ((level ? along : across) - 0.5) * Math.max(patch.width, scene.spacing);
  body.y = patch.y + ((level ? across : along) - 0.5) * Math.max(patch.height, scene.spacing);
  body.vx = Math.floor(body.speed) * headingX(patch.heading);
  body.vy = Math.floor(body.speed) * headingY(patch.heading);
  body.heading = patch.heading;
  body.kind = patch.kind;
  body.motion = patch.motion;
  body.health = patch.health;
  body.flash = 0;
  const bodies = patch.bearerPhase + index * scene.mass;
  body.bearer = Math.min(Math.floor(patch.bearerPhase + (index + 1) * scene.mass) - Math.floor(bodies), 1);
  // Every shoal holds the strains in equal parts, so that selection compares them on equal terms.
  body.strain = Math.floor(bodies) % STRAINS;
};
