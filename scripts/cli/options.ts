// Reads and checks command-line options, and ends the process cleanly.
import { parseArgs } from 'node:util';
import * as v from 'valibot';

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

/** The entry that takes the words which follow no option, if a tool has any. */
const OPERANDS = 'names';

export function refuse(problem: string, usage: string): never {
  console.error(`${problem}\nUsage: ${usage}`);
  process.exit(2);
}

function readWords(usage: string, { [OPERANDS]: operands, ...named }: v.ObjectEntries): Record<string, unknown> {
  const options = Object.fromEntries(
    Object.entries({ ...named, help: flag }).map(([name, schema]) => [
      name,
      { type: schema === flag ? 'boolean' : 'string' } as const,
    ]),
  );
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: operands !== undefined });
    return { ...values, [OPERANDS]: positionals };
  } catch (error) {
    return refuse((error as Error).message, usage);
  }
}

/** Runs a tool with its options, or answers `--help` or a mistake with its usage. */
export async function command<Entries extends v.ObjectEntries>(
  usage: string,
  entries: Entries,
  main: (options: v.InferOutput<v.ObjectSchema<Entries, undefined>>) => Promise<void>,
): Promise<never> {
  const words = readWords(usage, entries);
  if (words.help) {
    console.log(`Usage: ${usage}`);
    process.exit(0);
  }
  const result = v.safeParse(v.object(entries), words);
  if (!result.success) {
    const [{ path, received, message }] = result.issues;
    const name = path?.[0].key;
    refuse(`${name === OPERANDS ? received : `--${name}`} ${message}`, usage);
  }
  await main(result.output);
  // Dawn keeps the event loop alive, so leave once the output is written.
  await new Promise((written) => process.stdout.write('', written));
  process.exit();
}
