// What is drawn over a giant's members: its eyes, and the shield of its core or the sights on it once that is bare.
import { HEAVY_TYPES } from '../../data/enemies.ts';
import { GIANT, GIANTS } from '../../data/giants.ts';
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
    const { ahead, aside } = eyes;
    if (GIANTS[giant.id].coreDepth === 0) eye.place(giant, ahead - lag, side * aside);
    else eye.shift(giant.follow(eye, lag - ahead), 0, side * aside * giant.scale);
    sprites.add('mote', eye.x, eye.y, 30 * giant.scale).tint(COLOURS.black, formed);
    sprites.add('flare', eye.x, eye.y, 44 * giant.scale).glow(COLOURS.gold, 1.3 * formed);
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
