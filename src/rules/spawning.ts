// Where new fodder appears.
import { fraction, IDS, STEP, trait } from './math.ts';
import type { Body, Patch, Scene } from './records.ts';

/** Fills in the `index`th enemy of a patch. Indices run along x and golden steps along y, which spreads them evenly. */
export const hatch = (body: Body, patch: Patch, index: number, scene: Scene): void => {
  'use gpu';
  const serial = patch.serial + index;
  const lap = Math.floor(serial / IDS);
  const step = serial - lap * IDS;
  const across = fraction(trait(step, STEP.golden) + trait(lap, STEP.traitA) / 64);
  // Squaring unties the id from the step, so that an enemy's traits do not follow its place in the shoal.
  body.id = Math.floor(trait((((step * (step + 1)) / 2) % IDS) + (lap % 2), STEP.traitC) * IDS);
  // No patch is smaller than a cell: enemies on the very same spot with the same id would never part.
  body.x = patch.x + ((index + 0.5) / patch.count - 0.5) * Math.max(patch.width, scene.spacing);
  body.y = patch.y + (across - 0.5) * Math.max(patch.height, scene.spacing);
  body.vx = -Math.floor(body.speed);
  body.vy = 0;
  body.kind = patch.kind;
  body.motion = patch.motion;
  body.health = patch.health;
  body.flash = 0;
  const bodies = patch.bearerPhase + index * scene.mass;
  body.bearer = Math.min(Math.floor(patch.bearerPhase + (index + 1) * scene.mass) - Math.floor(bodies), 1);
};
