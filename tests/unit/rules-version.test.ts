// Players' replays play only while the rules give the same runs. If a figure here changes, so have the rules: undo
// that, or give RULES_VERSION a new value, update the figures (`vitest -u`) and say so in CHANGELOG.md.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compactShader } from '../../scripts/vite/compact-shaders.mjs';
import { RULES_VERSION } from '../../src/app/origin.ts';
import { EVOLVED_LEVEL, WEAPON_IDS } from '../../src/data/weapons.ts';
import { TICK_RATE } from '../../src/data/world.ts';
import { Command } from '../../src/game/command.ts';
import { hashRun } from '../../src/game/hash.ts';
import { Recorder } from '../../src/game/replay.ts';
import { Run, USUAL_CHOICES } from '../../src/game/run.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';

const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 8);

async function record({ seed, size = 2500, delay = 1, from = 0, seconds, weapons = [], level = 0, ...choices }) {
  const run = new Run(new CpuSwarm(size), seed, delay, { ...USUAL_CHOICES, ...choices });
  const recorder = new Recorder(run, { rules: '', backend: '', device: '' });
  const command = new Command();
  run.clock = from * TICK_RATE;
  run.cheats.god = true;
  for (const id of weapons) run.build.setWeapon(id, level);
  while (run.tick < seconds * TICK_RATE) {
    command.moveX = Math.cos(run.tick / 70);
    command.moveY = Math.sin(run.tick / 50);
    command.charge = run.tick % 900 > 400;
    command.pick = run.tick % 3;
    recorder.tick(command);
  }
  return `${await hashRun(run)} ${digest(JSON.stringify(recorder.segments))}`;
}

/** Float results differ between drivers, so the swarm's shaders are held by their text. */
function swarmShaders() {
  const folder = new URL('../../shaders/swarm/', import.meta.url);
  const names = ['../prelude.wgsl', ...readdirSync(folder).sort()];
  return digest(
    names.map((name) => compactShader(readFileSync(new URL(name, folder), 'utf8')).replace(/\s/g, '')).join(),
  );
}

test('this version of the rules gives the runs that it gave when released', async () => {
  const evolved = (first, end) => ({ weapons: WEAPON_IDS.slice(first, end), level: EVOLVED_LEVEL });
  expect({
    version: RULES_VERSION,
    laneOpening: await record({ seed: 1, seconds: 70 }),
    laneLate: await record({ seed: 2, from: 470, seconds: 25, delay: 10, weapons: WEAPON_IDS, level: 2 }),
    laneBoss: await record({ seed: 3, from: 590, seconds: 30, ...evolved(0, 6) }),
    siegeBoss: await record({ seed: 4, mode: 'siege', ship: 'lancer', from: 400, seconds: 30, ...evolved(6, 12) }),
    siegeLarge: await record({ seed: 5, mode: 'siege', size: 10_000, difficulty: 4, from: 285, seconds: 20 }),
    shaders: swarmShaders(),
  }).toMatchInlineSnapshot(`
    {
      "laneBoss": "80bb1297 2fe11d5a",
      "laneLate": "1d9ad8a1 6aa09cc0",
      "laneOpening": "e5023887 4a3e3816",
      "shaders": "d4b8d181",
      "siegeBoss": "56e6c973 8ff9283e",
      "siegeLarge": "91743621 0cf923ea",
      "version": "548807108d10",
    }
  `);
});
