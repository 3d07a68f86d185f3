// Motes of light that leave the slain and stream into the ship that killed them. A mote's place is a function of its
// age, so it flies alike at any frame rate and always arrives.
import { CAPS } from '../../data/caps.ts';
import { PLANKTON } from '../../data/plankton.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Run } from '../../game/run.ts';
import type { Ship } from '../../game/ship.ts';
import { clamp, magnitude } from '../../rules/math.ts';
import { Pool } from '../../util/pool.ts';
import { Random } from '../../util/random.ts';
import type { Picture } from '../picture.ts';

const { flight, curl, trail, halo, colours } = PLANKTON;

class Mote {
  ship = 0;
  /** Where it starts, and the way that it is thrown from there. */
  x = 0;
  y = 0;
  burstX = 0;
  burstY = 0;
  curl = 0;
  /** The share of its flight that it has flown, and that it flies in a second. */
  done = 0;
  rate = 0;
  /** How many motes it stands for. */
  worth = 0;
  colour = 0;
}

export class Plankton {
  readonly motes = new Pool(CAPS.plankton, () => new Mote());
  /** By ship: the motes that it takes in each second, smoothed. */
  readonly flow = new Float64Array(CAPS.ships);
  private readonly random = new Random(2);

  shed({ x, y, amount, ship }: GameEvent, { ships }: Run): void {
    const { motes, random } = this;
    const room = clamp((1 - motes.count / motes.cap) / (1 - PLANKTON.thinFrom), 0, 1);
    const count = Math.floor(amount * room + random.between(0, 1));
    const scatter = PLANKTON.scatter * Math.sqrt(Math.max(amount - 1, 0));
    const spread = flight.spread + flight.crowdSpread * Math.min((amount - 1) / flight.crowdFrom, 1);
    for (let index = 0; index < count; index++) {
      const mote = motes.add();
      if (!mote) return;
      const angle = random.between(0, 2 * Math.PI);
      const reach = Math.sqrt(random.between(0.1, 1));
      mote.ship = ship;
      mote.x = x + Math.cos(angle) * reach * scatter;
      mote.y = y + Math.sin(angle) * reach * scatter;
      mote.burstX = Math.cos(angle) * reach * PLANKTON.burst;
      mote.burstY = Math.sin(angle) * reach * PLANKTON.burst;
      const bearing = Math.atan2(mote.y + mote.burstY - ships[ship].y, mote.x + mote.burstX - ships[ship].x);
      mote.curl = curl.usual + curl.gather * Math.sin(bearing * curl.streams);
      mote.done = 0;
      mote.rate = 1 / (flight.seconds + random.between(0, spread));
      mote.worth = 1 / room;
      mote.colour = random.below(colours.length);
    }
  }

  advance(seconds: number): void {
    const { motes, flow } = this;
    for (let ship = 0; ship < flow.length; ship++) flow[ship] *= Math.exp(-seconds / halo.seconds);
    for (let index = motes.count - 1; index >= 0; index--) {
      const mote = motes.items[index];
      mote.done += mote.rate * seconds;
      if (mote.done < 1) continue;
      flow[mote.ship] += mote.worth / halo.seconds;
      motes.remove(index);
    }
  }

  paint(picture: Picture, { ships }: Run): void {
    const { sprites, moment, effectOpacity } = picture;
    for (let index = 0; index < this.motes.count; index++) {
      const mote = this.motes.items[index];
      paintMote(picture, mote, ships[mote.ship]);
    }
    for (const { x, y, vx, vy, index } of ships) {
      const strength = this.flow[index] / (this.flow[index] + halo.halfFlow);
      if (strength < 0.01) continue;
      sprites
        .add('glow', x - vx * moment.lag, y - vy * moment.lag, halo.size * (0.6 + strength))
        .glow(colours[0], halo.light * strength * effectOpacity * (0.4 + 0.6 * moment.flashes));
    }
  }
}

/** It is thrown out and slows, while a pull that grows as the cube of its age swings it in to the ship. */
function paintMote({ sprites, moment, effectOpacity }: Picture, mote: Mote, ship: Ship): void {
  const { done } = mote;
  const left = 1 - done;
  const thrown = 1 - left ** 4;
  const fromX = mote.x + mote.burstX * thrown;
  const fromY = mote.y + mote.burstY * thrown;
  const wayX = ship.x - ship.vx * moment.lag - fromX;
  const wayY = ship.y - ship.vy * moment.lag - fromY;
  const pulled = done ** 3;
  const aside = mote.curl * pulled * (1 - pulled);

  // The rates of the same three, for its heading.
  const throwing = 4 * left ** 3;
  const pulling = 3 * done * done;
  const swinging = mote.curl * pulling * (1 - 2 * pulled);
  const dx = mote.burstX * throwing + wayX * pulling - wayY * swinging;
  const dy = mote.burstY * throwing + wayY * pulling + wayX * swinging;

  const brightness = Math.min(Math.sqrt(mote.worth), PLANKTON.mostBrightness);
  const width = PLANKTON.size * Math.sqrt(brightness);
  const length = width + Math.min(magnitude(dx, dy) * mote.rate * trail.seconds, trail.longest);
  // It fades in, and out again where all of them meet, so that they never hide what is near the ship.
  const light = PLANKTON.light * brightness * Math.min(done * 12, 1, 0.15 + 5 * (1 - pulled));
  sprites
    .add('plankton', fromX + wayX * pulled - wayY * aside, fromY + wayY * pulled + wayX * aside, length)
    .toward(dx, dy)
    .stretch(width / length)
    .glow(colours[mote.colour], light * effectOpacity);
}
