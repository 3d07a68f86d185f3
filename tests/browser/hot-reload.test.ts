// Saving a shader under the dev server, in a copy of the project.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { serveSource } from '../../scripts/lib/serve.ts';
import { useBrowser } from './support/browser.ts';
import { PATIENTLY } from './support/game-page.ts';
import { pictureOf } from './support/pixels.ts';
import { makeSafe, skipTo } from './support/shortcuts.ts';

const open = useBrowser('webgpu');
const PROJECT = [
  'index.html',
  'package.json',
  'tsconfig.json',
  'vite.config.ts',
  'public',
  'scripts',
  'shaders',
  'src',
];
const SHADER = 'shaders/draw/quad.wgsl';
const MAGENTA = (red, green, blue) => red > 200 && green < 90 && blue > 200;

it('swaps a saved shader into the run, and keeps the old one when the new is broken', async () => {
  // Inside the checkout, so that the copy finds its packages.
  const root = mkdtempSync(resolve('.cache/project-'));
  for (const part of PROJECT) cpSync(part, join(root, part), { recursive: true });
  const server = await serveSource({ root, watch: true });
  onTestFinished(async () => {
    await server.close();
    rmSync(root, { recursive: true });
  });
  const original = readFileSync(SHADER, 'utf8');
  const sampling = /return textureSample.*/;
  const line = original.split('\n').findIndex((text) => sampling.test(text)) + 1;
  const save = (statement) => writeFileSync(join(root, SHADER), original.replace(sampling, statement));

  const game = await open('mode=lane&dev', { site: server });
  const magenta = async () => (await pictureOf(game)).share(MAGENTA);
  await makeSafe(game);
  await skipTo(game, 60, 0.5);
  const run = await game.status();
  expect(await magenta()).toBeLessThan(0.001);

  save('return vec4f(1, 0, 1, 1);');
  await expect.poll(magenta, PATIENTLY).toBeGreaterThan(0.01);

  save('return misspelt;');
  await game.shows(new RegExp(`${SHADER}:${line}: .*misspelt`));
  expect(await magenta()).toBeGreaterThan(0.01);

  save('$&');
  await expect.poll(magenta, PATIENTLY).toBeLessThan(0.001);
  expect(await game.text()).not.toContain('misspelt');
  expect(await game.status()).toEqual(run);
});
