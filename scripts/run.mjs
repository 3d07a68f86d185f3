// Runs a tool, first installing the npm packages if need be: `node scripts/run.mjs NAME [options]`.
// A tool is a file of scripts/cli/, or a package's program. This file is JavaScript, which the compiler checks, because
// it must run in a fresh clone and Node 20 cannot read TypeScript.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const ROOT = resolve(import.meta.dirname, '..');
const PROGRAMS = new Map([
  ['biome', 'node_modules/@biomejs/biome/bin/biome'],
  ['tsc', 'node_modules/typescript/bin/tsc'],
  ['vite', 'node_modules/vite/bin/vite.js'],
]);
/** npm writes the lockfile a moment after its own record of what it installed. */
const LOCKFILE_LAG_MS = 1000;

/**
 * @param {string} file
 * @returns {number} When it last changed, or 0 if it is absent.
 */
function changedAt(file) {
  return statSync(resolve(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** @returns {void} */
function installPackages() {
  if (changedAt('node_modules/.package-lock.json') > changedAt('package-lock.json') - LOCKFILE_LAG_MS) return;
  // The first two flags undo the settings of `npm install -g`, which comes here when it builds from a git URL.
  // The last undoes `npm run -s`, which would hide why an install failed.
  execSync('npm ci --global=false --prefix . --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: ROOT,
    // All on stderr, so that the tool's own output stays alone on stdout.
    stdio: ['ignore', 2, 2],
  });
}

/**
 * @param {string} name
 * @returns {Promise<string>} The path of one file that holds the tool and all of the game that it uses.
 */
async function bundleTool(name) {
  const source = `scripts/cli/${name}.ts`;
  if (!existsSync(resolve(ROOT, source))) {
    console.error(`There is no tool called "${name}". \`npm run\` lists them.`);
    process.exit(2);
  }
  const { NODE_ENV } = process.env;
  const { build } = await import('vite');
  const configFile = resolve(ROOT, 'scripts/vite/tool.config.ts');
  const built = await build({ root: ROOT, configFile, build: { ssr: source, write: false } });
  // A build sets it to "production", which a tool that starts the dev server must not inherit.
  if (!NODE_ENV) delete process.env.NODE_ENV;

  const file = resolve(ROOT, `.cache/cli/${name}.mjs`);
  const draft = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, /** @type {import('vite').Rolldown.RolldownOutput} */ (built).output[0].code);
  // In one step, so that another run of the same tool never reads half a file.
  renameSync(draft, file);
  return file;
}

const [name = ''] = process.argv.splice(2, 1);
installPackages();
process.argv[1] = resolve(ROOT, PROGRAMS.get(name) ?? (await bundleTool(name)));
await import(pathToFileURL(process.argv[1]).href);
