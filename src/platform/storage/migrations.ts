// The steps from each released format of the save to the next. No other code knows an older shape.
import { isRecord } from './section.ts';

type Fields = Record<string, unknown>;

/** The rules that Teem 0.1.0 played by. */
const FIRST_RULES = '548807108d10';

/** What is not a list of objects is passed on for the schema to refuse. */
function mapItems(list: unknown, change: (item: Fields) => Fields): unknown {
  return Array.isArray(list) ? list.map((item) => (isRecord(item) ? change(item) : item)) : list;
}

/** There was one ship. Its fields stood at the top, and its exploit under `nemesis`. */
function listShips(checkpoint: unknown): unknown {
  if (!isRecord(checkpoint) || !isRecord(checkpoint.nemesis)) return checkpoint;
  const { clock, endless, nemesis, gemMeter, pickups, boss, bodies, heavies, stats, met, cheated, ...ship } =
    checkpoint;
  const { exploit, ...strains } = nemesis;
  const ships = [{ ...ship, exploit }];
  return { ships, clock, endless, nemesis: strains, gemMeter, pickups, boss, bodies, heavies, stats, met, cheated };
}

/** `segments` were recordings under the first rules, which nothing can play any more. */
function toFormat2(section: string, data: unknown): unknown {
  if (section === 'replays') return mapItems(data, ({ segments, ...replay }) => ({ ...replay, rules: FIRST_RULES }));
  if (section === 'unfinished')
    return mapItems(data, ({ segments, ...run }) => ({ ...run, checkpoint: listShips(run.checkpoint) }));
  // One match was kept, with no id.
  if (section === 'bout' && isRecord(data)) return data.unfinished ? [{ id: 0, ...data.unfinished }] : [];
  return data;
}

/** Step `i` takes a section's data from version `i + 1` to the next. Adding a section or a field needs no step. */
export const MIGRATIONS: readonly ((section: string, data: unknown) => unknown)[] = [toFormat2];
