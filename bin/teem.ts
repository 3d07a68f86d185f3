#!/usr/bin/env node
// The `teem` command: serves the built game to this computer and prints its address.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { listenOnLoopback, staticFiles, urlOf } from './serve.ts';

/** Always the same, because a browser keeps saves by address. */
const DEFAULT_PORT = 8336;
const USAGE = `Usage: teem [--port N]

Serves Teem to this computer and prints its address.
  --port N   the port to listen on (default ${DEFAULT_PORT}; 0 takes any that is free)`;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function readOptions(): { port?: string; help?: boolean } {
  try {
    const options = { port: { type: 'string', short: 'p' }, help: { type: 'boolean', short: 'h' } } as const;
    return parseArgs({ options }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\n\n${USAGE}`);
  }
}

const { port = String(DEFAULT_PORT), help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65_535) fail(`--port must be a whole number from 0 to 65535, not "${port}".`);

const game = fileURLToPath(new URL('../dist/', import.meta.url));
if (!existsSync(`${game}index.html`)) fail('The game has not been built. Run "npm run build" in its folder.');

const server = await listenOnLoopback(staticFiles(game), Number(port)).catch(
  ({ code, message }: NodeJS.ErrnoException) =>
    fail(
      code === 'EADDRINUSE'
        ? `Port ${port} is taken. If Teem is running already, open http://127.0.0.1:${port}/. Otherwise choose another with --port.`
        : `Cannot listen on port ${port}: ${message}. Choose another with --port.`,
    ),
);
console.log(`Teem is at ${urlOf(server)}`);
console.log('Press Ctrl+C to stop.');
