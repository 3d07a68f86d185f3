// One frame, described the same way for either renderer.

import { CAPS } from '../data/caps.ts';
import { PALETTES, type Palette } from '../data/looks.ts';
import { SEA_LOOKS, type SeaLook } from '../data/sea-looks.ts';
import type { Traits } from '../genome/strain.ts';
import { Moment } from '../rules/drawing.ts';
import { Camera } from './camera.ts';
import { SpriteBatch } from './sprite-batch.ts';

export class Picture {
  readonly camera = new Camera();
  readonly moment = new Moment();
  /** Three layers in a row: scenery, under the flock; effects, over it; and the front, over the bloom as well. */
  readonly sprites = new SpriteBatch(CAPS.sprites);
  sceneryEnd = 0;
  effectsEnd = 0;

  sea: SeaLook = SEA_LOOKS.open;
  palette: Palette = PALETTES.usual;
  /** The strains in the water, which colour the swarm. */
  strains: readonly Traits[] = [];
  /** Zero skips post-processing altogether. */
  bloom = 1;
  /** Whether the device can afford the large, faint sprites of the scenery. */
  lavish = true;
  effectOpacity = 1;
  shake = 1;
  damageNumbers = true;
}
