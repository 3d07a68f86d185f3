// What is drawn over a giant's members: its eyes, and the shield of its core or the sights on it once that is bare.
import { HEAVY_TYPES } from '../../data/enemies.ts';
import { GIANT } from '../../data/giants.ts';
import { COLOURS, GIANT_LOOK } from '../../data/looks.ts';
import { Joint } from '../../game/giants/skeleton.ts';
import type { Run } from '../../game/run.ts';
import type { Picture } from '../picture.ts';

const eye = new Joint();

export function paintGiant({ sprites, moment }: Picture, { giant }: Run): void {
  if (!giant.isAlive || giant.state === 'coming') return;
  const formed = giant.state === 'forming' ? (giant.stateTicks / GIANT.formTicks) ** 6 : 1;
  const lag = giant.speed * moment.lag;
  const eyes = GIANT_LOOK.eyes[giant.id];
  for (let side = -1; eyes && side <= 1; side += 2) {
    const { behind, aside } = eyes;
    const angle = giant.findBehind(eye, behind);
    eye.shift(angle, -lag, side * aside * giant.scale);
    const slant = angle + side * GIANT_LOOK.eyeSlant;
    sprites
      .add('mote', eye.x, eye.y, 52 * giant.scale)
      .turn(slant)
      .stretch(0.55)
      .tint(COLOURS.black, formed);
    sprites
      .add('mote', eye.x, eye.y, 26 * giant.scale)
      .turn(slant)
      .stretch(0.36)
      .glow(COLOURS.gold, 2.2 * formed);
  }

  const x = giant.core.x - Math.cos(giant.angle) * lag;
  const y = giant.core.y - Math.sin(giant.angle) * lag;
  const { radius } = HEAVY_TYPES.core;
  const { exposure } = giant;
  sprites.add('mote', x, y, 1.9 * radius).tint(COLOURS.black, 0.55 * (1 - exposure));
  sprites.add('ring', x, y, 1.5 * radius).glow(COLOURS.gold, 1.4 * (1 - exposure));
  for (let quarter = 0; quarter < 4 && exposure > 0.05; quarter++) {
    const angle = moment.seconds + (quarter * Math.PI) / 2;
    const distance = radius * (2.4 + 0.25 * Math.sin(5 * moment.seconds));
    sprites.add('chevron', x + Math.cos(angle) * distance, y + Math.sin(angle) * distance, 24).turn(angle + Math.PI);
    sprites.tint(COLOURS.white, exposure);
  }
}
