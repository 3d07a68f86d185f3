// Reads what the canvas really shows, from a screenshot with the interface hidden.
import { PNG } from 'pngjs';
import type { GamePage } from './game-page.ts';

type Colour = (red: number, green: number, blue: number) => boolean;

/** Hue has meaning in this game: the swarm is warm, and the ship and its weapons are cool. */
export const WARM: Colour = (red, _, blue) => red > 70 && red > 1.4 * blue;
export const COOL: Colour = (red, green, blue) => blue > 130 && green > 110 && blue > red;
export const WATER: Colour = (red, green, blue) => blue > 3 && blue >= red && red + green + blue < 150;

export class Picture {
  constructor(private readonly png: PNG) {}

  /** The share of all pixels that have that colour. */
  share(isColour: Colour): number {
    const { data } = this.png;
    let count = 0;
    for (let at = 0; at < data.length; at += 4) if (isColour(data[at], data[at + 1], data[at + 2])) count++;
    return count / (data.length / 4);
  }
}

export async function pictureOf(game: GamePage): Promise<Picture> {
  const setOpacity = (opacity) => document.querySelector('main').style.setProperty('opacity', opacity);
  await game.run(setOpacity, '0');
  await game.run(() => teem.dev?.app.display.redraw());
  await game.frames(2);
  await game.run(() => teem.dev?.app.display.backend.gpu?.device.queue.onSubmittedWorkDone());
  const png = PNG.sync.read(Buffer.from(await game.page.screenshot()));
  await game.run(setOpacity, '');
  return new Picture(png);
}
