// The steps from each released format of the save to the next. Data that a step cannot follow is passed on as it is,
// for the section's schema to refuse.
import * as v from 'valibot';
import { DIFFICULTIES } from '../../data/difficulties.ts';
import { MAX_PASSIVE_LEVEL } from '../../data/passives.ts';
import { GENE_HEIRS, strainFromGenes } from '../../genome/strain.ts';
import { count } from '../../util/saved-numbers.ts';
import { isRecord } from './section.ts';

type Fields = Record<string, unknown>;

/** The rules that Teem 0.1.0 played by. */
const FIRST_RULES = '548807108d10';

const FIRST_PASSIVE_LEVELS = 8;

const GENE_IDS = Object.keys(GENE_HEIRS) as (keyof typeof GENE_HEIRS)[];

const firstStrain = v.looseObject({
  genes: v.pipe(v.array(v.number()), v.length(GENE_IDS.length)),
  mutation: v.optional(v.picklist(GENE_IDS)),
});

const firstRun = v.looseObject({
  setup: v.looseObject({ choices: v.looseObject({ difficulty: count(DIFFICULTIES.length - 1) }) }),
  checkpoint: v.looseObject({
    nemesis: v.looseObject({ generations: v.array(v.array(firstStrain)), tallies: v.array(v.looseObject({})) }),
    passives: v.record(v.string(), v.number()),
    offer: v.nullable(v.array(v.looseObject({ kind: v.string(), id: v.string() }))),
    gemMeter: v.looseObject({}),
    stats: v.looseObject({}),
  }),
});

/** A strain was eleven genes, which become their nearest traits. */
function convertStrain({ genes, mutation, ...rest }: v.InferOutput<typeof firstStrain>, budget: number): Fields {
  const traits = strainFromGenes(genes, budget);
  return { ...rest, traits, mutation: traits.find((id) => mutation && id === GENE_HEIRS[mutation]) };
}

/** Passives had eight small levels. Each becomes the first of today's that gives at least as much. */
function convertPassives({ passives, offer }: v.InferOutput<typeof firstRun>['checkpoint']): Fields {
  const levels = Object.fromEntries(
    Object.entries(passives).map(([id, level]) => [id, Math.ceil((level * MAX_PASSIVE_LEVEL) / FIRST_PASSIVE_LEVELS)]),
  );
  const hand = offer?.map((card) => (card.kind === 'passive' ? { ...card, level: (levels[card.id] ?? 0) + 1 } : card));
  // A hand with a passive that is now at its last level is dealt again.
  const isStale = offer?.some(({ kind, id }) => kind === 'passive' && levels[id] === MAX_PASSIVE_LEVEL);
  return { passives: levels, offer: hand && !isStale ? hand : null };
}

/** There was one ship. Its fields stood at the top of the checkpoint, and its exploit under `nemesis`. */
function convertRun(saved: unknown): unknown {
  if (!v.is(firstRun, saved)) return saved;
  const { segments, checkpoint, ...run } = saved;
  const { clock, endless, nemesis, gemMeter, pickups, boss, bodies, heavies, stats, met, cheated, ...ship } =
    checkpoint;
  const { exploit } = nemesis;
  const tallies = nemesis.tallies.map(({ harm, menace }) => ({ harm, menace }));
  const budget = DIFFICULTIES[run.setup.choices.difficulty].traits;
  const generations = nemesis.generations.map((strains) => strains.map((one) => convertStrain(one, budget)));
  const unchanged = { clock, endless, pickups, boss, bodies, heavies, stats, met, cheated };
  const { ticksSinceGem, ...meter } = gemMeter;
  const ships = [{ ...ship, ...convertPassives(checkpoint), exploit }];
  return {
    ...run,
    checkpoint: { ...unchanged, ships, gemMeter: { ...meter, earned: stats.gems }, nemesis: { generations, tallies } },
  };
}

/** `segments` were its recording under the first rules, which nothing can play any more. */
function convertReplay(saved: unknown): unknown {
  if (!isRecord(saved)) return saved;
  const { segments, ...replay } = saved;
  return { ...replay, rules: FIRST_RULES };
}

function toFormat2(section: string, data: unknown): unknown {
  if (section === 'unfinished' && Array.isArray(data)) return data.map(convertRun);
  if (section === 'replays' && Array.isArray(data)) return data.map(convertReplay);
  // One match was kept, with no id.
  if (section === 'bout' && isRecord(data)) return data.unfinished ? [{ id: 0, ...data.unfinished }] : [];
  return data;
}

/** Step `i` takes a section's data from version `i + 1` to the next. Adding a section or a field needs no step. */
export const MIGRATIONS: readonly ((section: string, data: unknown) => unknown)[] = [toFormat2];
