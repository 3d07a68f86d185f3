// The sections of the save that only Colony reads: the lab, the ladder, the Gauntlet, a fight in progress, the advisor.
import * as v from 'valibot';
import { GauntletSchema } from '../../colony/gauntlet.ts';
import { LadderSchema } from '../../colony/ladder.ts';
import { ARENA_NAMES, COLONY_CAPS } from '../../data/colony.ts';
import { MATCH } from '../../data/colony-play.ts';
import { DnaSchema } from '../../genome/dna.ts';
import { PRESET_DNA, presetNamed, seededColony } from '../../genome/presets.ts';
import { PROVIDERS, type Provider } from '../../platform/advisor/dialects.ts';
import { defineSection } from '../../platform/storage/section.ts';
// The store loads this file to check an imported save, which may hold a library too.
import './saves.ts';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const battleSize = v.pipe(whole, v.minValue(MATCH.particles), v.maxValue(COLONY_CAPS.gpuParticles), v.multipleOf(2));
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
  neighbours: v.pipe(v.array(DnaSchema), v.maxLength(COLONY_CAPS.species - 1)),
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
    neighbours: [...PRESET_DNA.slice(1), seededColony(1), seededColony(2)].slice(0, COLONY_CAPS.species - 1),
    trails: true,
    arrows: false,
  }),
);

export const ladderSection = defineSection('ladder', LadderSchema, () => []);

const FindingsSchema = v.object({
  before: DnaSchema,
  after: DnaSchema,
  winRateBefore: share,
  winRateAfter: share,
  chart: v.array(v.object({ best: v.number(), mean: v.number() })),
  lessons: v.array(v.object({ what: v.string(), why: v.string() })),
  /** What came of asking a model, if one was asked. */
  advice: v.optional(v.string()),
});

/** What a search found, as the player is shown it. */
export type Findings = v.InferOutput<typeof FindingsSchema>;

export const gauntletSection = defineSection(
  'gauntlet',
  v.object({ gauntlet: v.nullable(GauntletSchema), findings: v.nullable(FindingsSchema) }),
  () => ({ gauntlet: null, findings: null }),
);

const MatchSchema = v.object({
  opponent: v.picklist([...OPPONENTS, 'rival']),
  colonies: v.tuple([DnaSchema, DnaSchema]),
  arena: v.picklist(ARENA_NAMES),
  count: battleSize,
  seed: whole,
  spentTicks: v.pipe(whole, v.maxValue(MATCH.ticks)),
  /** The first side's share of the field, every MATCH.chartEveryTicks. */
  shares: v.array(share),
  /** By side: the share of its own that was never turned. */
  survival: v.tuple([share, share]),
});

export type MatchState = v.InferOutput<typeof MatchSchema>;

export const matchSection = defineSection('bout', v.object({ unfinished: v.nullable(MatchSchema) }), () => ({
  unfinished: null,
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
