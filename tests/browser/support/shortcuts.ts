// Brings a run of Lane or Siege quickly to the moment that a test is about. These need `?dev`.
import { expect } from 'vitest';
import type { GamePage } from './game-page.ts';

/** No death and no cards, however long the test takes on a busy machine. */
export async function makeSafe(game: GamePage) {
  await game.reaches('playing');
  await game.run(() => Object.assign(teem.dev.app.run.cheats, { god: true, frozenLevel: true }));
}

/** Stops the clock, and lets a bot play on from that second. */
export async function skipTo(game: GamePage, seconds: number, playSeconds = 2) {
  await game.run(
    async (seconds, playSeconds) => {
      teem.dev.hold(true);
      teem.dev.jumpTo(seconds);
      await teem.dev.fastForward(playSeconds);
    },
    seconds,
    playSeconds,
  );
}

export async function offerCards(game: GamePage) {
  await game.run(() => teem.dev.levelUp());
  await game.reaches('upgrade');
}

/** The level of everything that the ship carries. */
export function buildOf(game: GamePage): Promise<Record<string, number>> {
  return game.run(() => {
    const { arsenal, passives } = teem.dev.app.run.ships[0].build;
    return { ...Object.fromEntries(arsenal.map(({ id, level }) => [id, level])), ...passives };
  });
}

async function playOut(game: GamePage, bot: string) {
  const outcome = await game.run(async (bot) => {
    await teem.dev.fastForward(90, bot);
    teem.dev.hold(false);
    return teem.dev.app.run.outcome;
  }, bot);
  expect(outcome).toBeDefined();
  await game.reaches('ended');
}

/** Lane's boss comes all but dead and is shot; Siege's clock runs out. */
export async function win(game: GamePage) {
  await game.run(() => {
    const { cheats, boss, mode } = teem.dev.app.run;
    cheats.god = true;
    if (mode.winsAt) teem.dev.jumpTo(mode.winsAt - 0.1);
    else Object.assign(boss, { health: 1, maxHealth: 1 });
  });
  await playOut(game, 'skilled');
}

/** An unarmed ship on its last point of health waits for the swarm. */
export async function lose(game: GamePage) {
  await game.run(() => {
    const { cheats } = teem.dev.app.run;
    const [ship] = teem.dev.app.run.ships;
    const { build } = ship;
    for (const { id } of build.arsenal) teem.dev.setWeapon(id, 0);
    teem.dev.setSpawnCount(2000);
    cheats.god = false;
    ship.health = 1;
  });
  await playOut(game, 'idle');
}
