// What `window.teem.status()` tells scripts outside the game.
import { PLAYER } from '../data/player.ts';
import type { App } from './app.ts';

export interface Status {
  readonly backend: string | null;
  readonly screen: string;
  readonly tick: number;
  readonly enemies: number;
  readonly kills: number;
  readonly player: { readonly x: number; readonly y: number; readonly health: number };
}

export function statusOf({ display, screen, run, colony }: App): Status {
  const { x, y, health } = run?.ships[0] ?? { x: PLAYER.startX, y: PLAYER.startY, health: PLAYER.health };
  return {
    backend: display.backend?.kind ?? null,
    screen: screen === 'colony' && colony ? colony.screen : screen,
    tick: run?.clock ?? colony?.stage.dish?.tick ?? 0,
    enemies: run?.senses.enemies ?? colony?.stage.dish?.census.population[1] ?? 0,
    kills: run?.stats.kills ?? 0,
    player: { x, y, health },
  };
}
