// The Nemesis as a player meets it: a champion's notice, its queen's card, a killer's return, and its link.
import { expect, it } from 'vitest';
import { CHAMPIONS, GENES, TRAITS } from '../../src/data/nemesis.ts';
import { encodeStrainCode } from '../../src/genome/strain-code.ts';
import { useBrowser } from './support/browser.ts';
import { makeSafe, skipTo } from './support/shortcuts.ts';
import { storedSection } from './support/storage.ts';

const open = useBrowser('webgl');
const CODE = encodeStrainCode(['mirror', 'pounce']);

it("meets a link's strain as the first champion, and steals its queen's gene", async () => {
  const game = await open(`dev&mode=lane&nemesis=${CODE.toUpperCase()}).`);
  await makeSafe(game);
  await game.shows('Specax is hunting you');
  await skipTo(game, CHAMPIONS.firstSeconds - 0.1, CHAMPIONS.queenAfterSeconds + 0.5);
  await game.shows('Specax returns');
  await game.shows(`It ${TRAITS.mirror.does}. Beat it with ${TRAITS.mirror.answer}.`);

  // She is replaced by herself on her last point of health, in front of the ship's daggers.
  await game.run(() => {
    const { swarm, orders, nemesis, ships, cheats } = teem.dev.app.run;
    const queen = swarm.reports.newest.readHeavy(nemesis.champion.queenSlot, orders.arrivals.add());
    Object.assign(queen, { health: 1, x: ships[0].x + 150, y: ships[0].y });
    cheats.frozenLevel = false;
    teem.dev.hold(false);
  });
  await game.reaches('upgrade');
  await game.shows(GENES.pounce.name);
  await game.outlastGuard();
  await game.press('Digit1');
  await game.until(() => teem.dev.app.run.ships[0].build.genes.mirror === 1);
});

it('refuses a damaged link, names a killer, brings it back, and sends it on', async () => {
  const noteCopies = () => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  };
  const game = await open(`dev&mode=lane&nemesis=${CODE.slice(0, -2)}`, { prepare: noteCopies });
  await game.shows('This code is cut short');

  // With no seed in the address, and no dev tool, the run counts.
  await game.page.goto(`${game.site.url}?dev&quality=low&mode=siege`);
  await game.reaches('playing');
  await game.run(() => Object.assign(teem.dev.app.run, { outcome: 'died' }));
  await game.reaches('ended');
  const { killer } = await storedSection(game, 'nemesis');
  const [, name] = /([A-Z][a-z]+) closes over you/.exec(await game.text());
  await game.click(`Send ${name}`);
  await game.until((query) => window.copied?.endsWith(query), `?mode=siege&nemesis=${encodeStrainCode(killer)}`);
  await game.click('Play again');
  await game.shows(`${name} is hunting you`);
  expect(await game.run(() => teem.dev.app.run.choices.returning)).toEqual(killer);
});
