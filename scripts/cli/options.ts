// Reads and checks command-line options, and ends the process cleanly.
import * as v from 'valibot';
import { readOptions, refuse } from '../lib/options.mjs';

export const flag = v.optional(v.boolean(), false);

export function wholeNumber(least: number, most: number): v.GenericSchema<string, number> {
  const message = `must be a whole number from ${least} to ${most}`;
  return v.pipe(
    v.string(),
    v.regex(/^\d[\d,_]*$/, message),
    v.transform((text) => Number(text.replace(/[,_]/g, ''))),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): v.GenericSchema<string, Choice> {
  return v.picklist(choices, `must be one of: ${choices.join(', ')}`);
}

export async function command<Entries extends v.ObjectEntries>(
  usage: string,
  entries: Entries,
  main: (options: v.InferOutput<v.ObjectSchema<Entries, undefined>>) => Promise<void>,
): Promise<never> {
  const types = Object.entries(entries).map(([name, schema]) => [
    name,
    { type: schema === flag ? 'boolean' : 'string' },
  ]);
  const result = v.safeParse(v.object(entries), readOptions(usage, Object.fromEntries(types)));
  if (!result.success) refuse(`--${v.getDotPath(result.issues[0])} ${result.issues[0].message}`, usage);
  await main(result.output);
  // Dawn keeps the event loop alive, so leave once the output is written.
  await new Promise((written) => process.stdout.write('', written));
  process.exit(0);
}
