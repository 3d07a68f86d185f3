// The sections of the save that only Colony reads: the Lab, the puzzles, the ladder, the Gauntlet, unfinished matches, the advisor.
import * as v from 'valibot';
import { GauntletSchema, OrgansSchema } from '../../colony/gauntlet.ts';
import { LadderSchema } from '../../colony/ladder.ts';
import type { OrderLog } from '../../colony/match.ts';
import type { Study } from '../../colony/study.ts';
import { ARENA_NAMES, COLONY_CAPS, STANCE } from '../../data/colony.ts';
import { MATCH } from '../../data/colony-play.ts';
import { UNDO_STEPS } from '../../data/colony-screens.ts';
import { DnaSchema } from '../../genome/dna.ts';
import { PRESET_DNA, presetNamed } from '../../genome/presets.ts';
import { PROVIDERS, type Provider } from '../../platform/advisor/dialects.ts';
import { defineSection } from '../../platform/storage/section.ts';
import { count, seed, share, ticks } from '../../util/saved-numbers.ts';
import { bookmarkSchema } from '../saves.ts';
// The store loads this file to check an imported save, which may hold a library too.
import './library.ts';

/** Far more generations, lessons or samples of a score than a search or a match makes. */
const LONGEST_LIST = 1000;

const listOf = <Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> => v.pipe(v.array(item), v.maxLength(most));

/** A share of the field, give or take a bonus that is smaller than one. */
const fitness = v.pipe(v.number(), v.minValue(-1), v.maxValue(2));
const battleSize = v.pipe(count(COLONY_CAPS.gpuParticles), v.minValue(MATCH.particles), v.multipleOf(2));
const OPPONENTS = ['bot', 'friend', 'person', 'watch'] as const;

const LabSchema = v.object({
  /** The colony that the player is working on, and fights with. */
  dna: DnaSchema,
  /** Whom it spars with in the Lab and meets in the Arena. */
  foe: DnaSchema,
  sparring: v.boolean(),
  arena: v.picklist(ARENA_NAMES),
  opponent: v.picklist(OPPONENTS),
  /** Null leaves it to the device. */
  size: v.nullable(battleSize),
  /** The bot that takes the player's side when they only watch. Null is the player's own colony. */
  standIn: v.nullable(DnaSchema),
  /** Those that share the ecosystem with the player's colony. */
  neighbours: listOf(DnaSchema, COLONY_CAPS.species - 1),
  trails: v.boolean(),
  arrows: v.boolean(),
});

export type LabChoices = v.InferOutput<typeof LabSchema>;

export const labSection = defineSection(
  'bench',
  LabSchema,
  (): LabChoices => ({
    dna: { ...presetNamed('Cells'), name: 'My colony' },
    foe: presetNamed('Gliders'),
    sparring: true,
    arena: 'standard',
    opponent: 'bot',
    size: null,
    standIn: null,
    neighbours: PRESET_DNA.slice(1, COLONY_CAPS.species),
    trails: true,
    arrows: false,
  }),
);

const UndoStepSchema = v.object({
  /** The colony on the far side of the step. */
  dna: DnaSchema,
  action: v.picklist(['edit', 'load', 'randomise']),
  /** Whether the step changed the name. If not, crossing it leaves the name as it is. */
  renamed: v.boolean(),
});

/** The nearest step comes first in each. */
const UndoSchema = v.object({ past: listOf(UndoStepSchema, UNDO_STEPS), future: listOf(UndoStepSchema, UNDO_STEPS) });

export type UndoStep = v.InferOutput<typeof UndoStepSchema>;
export type UndoHistory = v.InferOutput<typeof UndoSchema>;

export const undoSection = defineSection('undo', UndoSchema, () => ({ past: [], future: [] }));

export const ladderSection = defineSection('ladder', LadderSchema, () => []);

const FindingsSchema = v.object({
  before: DnaSchema,
  after: DnaSchema,
  winRateBefore: share,
  winRateAfter: share,
  chart: listOf(v.object({ best: fitness, mean: fitness }), LONGEST_LIST),
  lessons: listOf(v.object({ what: v.string(), why: v.string() }), LONGEST_LIST),
  /** What came of asking a model, if one was asked. */
  advice: v.optional(v.string()),
});

/** What a search found, as the player is shown it. */
export type Findings = v.InferOutput<typeof FindingsSchema>;

export function findingsOf({ original, champion, chart, lessons }: Study): Findings {
  return {
    ...{ before: original.dna, after: champion.dna, winRateBefore: original.winRate, winRateAfter: champion.winRate },
    chart: [...chart],
    lessons: lessons.map(({ what, why }) => ({ what, why })),
  };
}

export const trainingSection = defineSection(
  'training',
  v.object({
    request: v.nullable(v.object({ dna: DnaSchema, foe: DnaSchema, arena: v.picklist(ARENA_NAMES), seed })),
    result: v.nullable(FindingsSchema),
  }),
  () => ({ request: null, result: null }),
);

const EarlierSchema = v.object({ gauntlet: GauntletSchema, findings: v.nullable(FindingsSchema) });

export type EarlierGauntlet = v.InferOutput<typeof EarlierSchema>;

export const gauntletSection = defineSection(
  'gauntlet',
  v.object({
    gauntlet: v.nullable(GauntletSchema),
    findings: v.nullable(FindingsSchema),
    earlier: v.optional(listOf(EarlierSchema, COLONY_CAPS.earlierRivals), []),
  }),
  () => ({ gauntlet: null, findings: null, earlier: [] }),
);

const orderFields = { tick: ticks, team: v.picklist([0, 1]) };

const OrderLogSchema: v.GenericSchema<unknown, OrderLog> = v.object({
  from: ticks,
  until: ticks,
  orders: v.array(
    v.union([
      v.object({ ...orderFields, stance: v.picklist(Object.values(STANCE)) }),
      v.object({ ...orderFields, across: share, down: share }),
    ]),
  ),
});

const MatchSchema = v.object({
  id: seed,
  opponent: v.picklist([...OPPONENTS, 'rival']),
  colonies: v.tuple([DnaSchema, DnaSchema]),
  organs: v.optional(v.tuple([OrgansSchema, OrgansSchema])),
  arena: v.picklist(ARENA_NAMES),
  count: battleSize,
  seed,
  spentTicks: count(MATCH.ticks),
  /** The first side's share of the field, every MATCH.chartEveryTicks. */
  shares: listOf(share, LONGEST_LIST),
  /** By side: the share of its own that was never turned. */
  survival: v.tuple([share, share]),
  bookmark: v.optional(bookmarkSchema(OrderLogSchema)),
  /** The player left it, so Colony no longer opens on it. */
  setAside: v.optional(v.boolean()),
});

export type MatchState = v.InferOutput<typeof MatchSchema>;

/** The one that was played last comes first. */
export const matchSection = defineSection('bout', listOf(MatchSchema, COLONY_CAPS.unfinishedMatches), () => []);

/** By name. */
export const puzzleSection = defineSection('puzzles', v.object({ solved: listOf(v.string(), LONGEST_LIST) }), () => ({
  solved: [],
}));

/** The key is not here, and must never be. */
const AdvisorSchema = v.object({
  enabled: v.boolean(),
  provider: v.picklist(Object.keys(PROVIDERS) as Provider[]),
  baseUrl: v.string(),
  model: v.string(),
});

export type AdvisorChoices = v.InferOutput<typeof AdvisorSchema>;

export const advisorSection = defineSection(
  'advisor',
  AdvisorSchema,
  (): AdvisorChoices => ({
    enabled: false,
    provider: 'gemini',
    baseUrl: PROVIDERS.gemini.baseUrl,
    model: '',
  }),
);
