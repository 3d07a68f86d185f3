// Reads a script's command line, and answers --help or a mistake with its usage.
import { parseArgs } from 'node:util';

export function refuse(problem, usage) {
  console.error(`${problem}\nUsage: ${usage}`);
  process.exit(2);
}

/** `options` is as `parseArgs` takes it. */
export function readOptions(usage, options) {
  let values;
  try {
    values = parseArgs({ options: { ...options, help: { type: 'boolean' } } }).values;
  } catch (error) {
    refuse(error.message, usage);
  }
  if (!values.help) return values;
  console.log(`Usage: ${usage}`);
  process.exit(0);
}
