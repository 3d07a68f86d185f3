// Colony's interface, on the cheapest renderer: each kind of input, sharing, training and the advisor.
import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { listenOnLoopback } from '../../bin/serve.ts';
import { presetNamed } from '../../src/genome/presets.ts';
import { encodeDna } from '../../src/genome/share.ts';
import { dnaOf, field, finishMatch, labOpener, savedSections, shortenSearches } from './colony-shortcuts.ts';
import { PHONE, useBrowser } from './support/browser.ts';
import { Pad } from './support/pad.ts';

const open = useBrowser('webgl');
const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

const openLab = labOpener(open);
const sidesOf = (game) =>
  game.run(() => teem.dev.app.colony.session.match.sides.slice(0, 2).map((side) => ({ ...side })));

async function expectAccessible(game) {
  await game.run(AXE);
  await game.until(() => document.getAnimations().length === 0);
  expect(await game.run(async () => (await axe.run()).violations.map(({ id, nodes }) => [id, nodes[0].html]))).toEqual(
    [],
  );
}

it('meets a newcomer with a puzzle that one gene solves, and opens on the next one afterwards', async () => {
  const game = await open('mode=colony&dev');
  await game.reaches('puzzles');
  const playOut = () =>
    game.until(() => {
      const { dish } = teem.dev.app.colony.stage;
      while (dish?.step());
      return dish?.isOver;
    });
  await playOut();
  await game.shows(/Slide the gene.*Not yet/);
  await game.page.focus('.puzzle input');
  for (let step = 0; step < 12; step++) await game.press('ArrowRight');
  await playOut();
  await game.shows(/outnumbered changes sides.*Next puzzle.*Solved/);
  await expectAccessible(game);
  await game.page.reload();
  await game.shows(/Close ranks.*2 of 12/);
});

it('drafts before the final round of a Gauntlet, and ends it with an ally and mutations', async () => {
  const game = await openLab();
  await game.run(() => {
    const { campaign } = teem.dev.app.colony;
    const organs = ['gills', 'baleen', 'jaws', 'spine', 'roots', 'lantern'];
    campaign.switchTo({
      gauntlet: { ...campaign.gauntlet, rounds: 7, playerWins: 7, cleared: 7, organs },
      findings: null,
    });
  });
  await game.click('Gauntlet');
  await game.shows(/Final round.*The Brood Mother.*Choose an organ.*Crown/);
  await game.outlastGuard();
  await game.page.locator('.draft button').click();
  await game.click('Fight round 8');
  await finishMatch(game, 0.7);
  expect(await game.run(() => teem.dev.app.colony.session.match.setup.organs.map(({ length }) => length))).toEqual([
    7, 2,
  ]);
  await expectAccessible(game);
  await game.click('See how it ends');
  await game.shows('The dish is yours');
  const { library, progress } = await savedSections(game);
  expect([library.colonies[0].name, progress.feats]).toEqual([
    'The Brood Mother',
    ['hatchling', 'redQueen', 'usurper'],
  ]);
  await game.click('New Gauntlet');
  await game.shows('Round 1 of 8');
});

it('edits a gene by dragging and by keys, and undoes each gesture as one', async () => {
  const game = await openLab();
  const { genes } = await dnaOf(game);
  const square = await game.control('Workers cling to each other');
  const { x, y } = await square.clickablePoint();
  await game.page.mouse.move(x, y);
  await game.page.mouse.down();
  await game.page.mouse.move(x, y - 100, { steps: 3 });
  await game.page.mouse.up();
  expect((await dnaOf(game)).genes[0]).toBe(1);
  for (const key of ['Enter', 'ArrowLeft', 'ArrowLeft', 'Escape']) await game.press(key);
  expect((await dnaOf(game)).genes[0]).toBe(0.9);
  await game.click('Undo');
  await game.click('Undo');
  expect((await dnaOf(game)).genes).toEqual(genes);
  await expectAccessible(game);
});

it('is played from the title with a pad alone', async () => {
  const game = await open('dev');
  await game.reaches('title');
  const pad = await Pad.plugInto(game);
  await pad.choose('Colony');
  await game.reaches('puzzles');
  await pad.choose('Lab');
  await pad.choose('Take it to the Arena');
  await game.reaches('arena');
  await pad.choose('Fight');
  await game.reaches('playing');
  await game.frames(3);
  await pad.hold('X', 'A');
  await game.until(() => teem.dev.app.colony.session.match.sides[0].stance === 1);
  expect((await sidesOf(game))[0].beaconReach).toBeGreaterThan(0);
  await pad.hold('Start');
  await game.reaches('paused');
  await pad.choose('Leave match', 'right');
  await game.reaches('arena');
  expect((await savedSections(game)).ladder).toBeUndefined();
});

it('gives two people their own orders on a phone, and keeps their match through a reload', async () => {
  const game = await openLab({ viewport: PHONE });
  await game.tap('Arena');
  await game.tap('Opponent: next');
  await game.tap('Opponent: next');
  await expectAccessible(game);
  await game.tap('Fight');
  await game.reaches('playing');
  await game.outlastGuard();
  await game.page.tap('.orders.team-1 .beacon');
  await game.page.tap('.dish-window');
  await game.tap('Retreat');
  await game.press('Period');
  const sides = await sidesOf(game);
  expect(sides.map(({ stance, beaconReach }) => [stance, beaconReach > 0])).toEqual([
    [2, false],
    [1, true],
  ]);
  await expectAccessible(game);
  await game.run(() => teem.dev.app.colony.skipTo(20));
  await game.page.reload();
  await game.reaches('paused');
  await game.shows(/0:(20|19) left/);
  await expectAccessible(game);
});

it('comes back from a reload with the score that it was paused at', async () => {
  const game = await openLab();
  await game.click('Take it to the Arena');
  await game.click('Fight');
  await game.reaches('playing');
  const share = await game.run(() => {
    const { colony } = teem.dev.app;
    const { session } = colony;
    // Stops between two samples of the chart, once the score has moved on from the last.
    while (session.share === (session.state.shares.at(-1) ?? 0.5) && session.match.step()) session.afterStep();
    colony.setPaused(true);
    return session.share;
  });
  await game.page.reload();
  await game.reaches('paused');
  expect(await game.run(() => teem.dev.app.colony.session.share)).toBe(share);
});

it('brings a friend’s colony from a link, shows its name as text, and refuses a code that is cut short', async () => {
  const code = encodeDna({ ...presetNamed('Wolves'), name: '<img src=x>' });
  const game = await open(`mode=colony&dev&dna=${code}`);
  await game.reaches('arena');
  await game.shows('<img src=x>');
  const before = await savedSections(game);
  expect(before.bench.dna.name).toBe('My colony');
  await (await field(game, 'Paste')).type(`${code.slice(0, 20)}\n`);
  await game.shows('cut short');
  expect(await savedSections(game)).toEqual(before);
});

it('trains without touching the DNA until it is asked to, and can be cancelled', async () => {
  const game = await openLab();
  const dna = await dnaOf(game);
  await game.click('Train');
  await game.click('Start training');
  await game.click('Cancel');
  await shortenSearches(game);
  await game.click('Start training');
  await game.click('Keep mine');
  expect(await dnaOf(game)).toEqual(dna);
});

it('tests a model for one address only, evolves without it when it limits requests, and never saves its key', async () => {
  const keys: string[] = [];
  const server = await listenOnLoopback(({ method, headers }, response) => {
    const cors = { 'access-control-allow-origin': '*', 'access-control-allow-headers': 'content-type, x-goog-api-key' };
    if (method === 'POST') keys.push(headers['x-goog-api-key']);
    const text = JSON.stringify({ proposals: [{ genes: Array(32).fill(0) }] });
    const [status, body] =
      keys.length < 2 ? [200, { candidates: [{ content: { parts: [{ text }] } }] }] : [429, { error: 'Slow down.' }];
    response.writeHead(method === 'POST' ? status : 200, cors).end(JSON.stringify(body));
  }, 0);
  onTestFinished(() => server.close().closeAllConnections());
  const game = await openLab({ expectedErrors: /429/ });
  await shortenSearches(game);
  await game.click('Gauntlet');
  await game.click('Advisor');
  await game.click('Let a language model');
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  await game.run((baseUrl) => teem.dev.app.colony.campaign.advisor.choose({ baseUrl, model: 'any' }), baseUrl);
  await game.page.locator('input[type=password]').fill('made-up-key');
  await game.click('Test the connection');
  await game.shows('It works');
  await (await field(game, 'Address')).type('/');
  await game.until(() => !document.body.textContent.includes('It works'));
  await game.page.locator('input[type=password]').fill('made-up-key');
  await game.click('Fight round 1');
  await finishMatch(game);
  await game.click('See what it learns');
  await game.shows(/(Trials won|its genes stay).*limiting requests.*Slow down.*Local evolution goes on/);
  expect(keys).toEqual(['made-up-key', 'made-up-key']);
  expect(await game.run(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))).not.toContain(
    'made-up-key',
  );
  await expectAccessible(game);
});
