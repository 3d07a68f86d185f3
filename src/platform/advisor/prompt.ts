// What a language model is told, and how its answer becomes DNA. It sees game state only: not even the colonies' names.

import * as v from 'valibot';
import { arenaOf, type Gauntlet, lastRound, mutationAfter, organsOf } from '../../colony/gauntlet.ts';
import { ARENAS, ENERGY, LOYALTY } from '../../data/colony.ts';
import { ORGANS } from '../../data/colony-organs.ts';
import { ADVISOR, MATCH } from '../../data/colony-play.ts';
import { CASTES, CORE } from '../../data/dna.ts';
import { TICK_RATE } from '../../data/world.ts';
import { ALL_CASTES, cleanText, type Dna, GENE_COUNT, GENES_PER_CASTE, LEAST_CASTES } from '../../genome/dna.ts';
import { snapGene } from '../../genome/genes.ts';

export interface Proposal {
  readonly dna: Dna;
  /** The model's own words. Show them as text. */
  readonly reasoning: string;
}

export interface Prompt {
  readonly system: string;
  readonly user: string;
}

const CASTE_NAMES = CASTES.map(({ name }) => name);

const strictObject = (properties: Record<string, object>): object => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** Every field required and no extras, as strict modes demand. */
export const REPLY_SCHEMA = strictObject({
  proposals: {
    type: 'array',
    items: strictObject({
      reasoning: { type: 'string' },
      castes: { type: 'array', items: { type: 'string', enum: CASTE_NAMES } },
      genes: {
        type: 'array',
        items: { type: 'number', minimum: -1, maximum: 1 },
        minItems: GENE_COUNT,
        maxItems: GENE_COUNT,
      },
    }),
  },
});

const casteLine = ({ name, attack, support, agility, prey }: (typeof CASTES)[number]): string =>
  `- ${name}: attack ${attack} (${attack + LOYALTY.preyBonus} on a ${CASTE_NAMES[prey]}), support ${support}, agility ${agility}`;

// The format is also spelt out, because some local servers do not show the schema to the model.
const RULES = `You design DNA for the rival colony in a particle-life battle against the player.
A colony fields ${LEAST_CASTES} to ${CASTES.length} of these castes, in equal numbers:
${CASTES.map(casteLine).join('\n')}
DNA is ${GENE_COUNT} genes from -1 (repelled) to 1 (attracted): a row of ${GENES_PER_CASTE} for each caste in that order. \
A row holds that caste's genes toward its own colony's four castes, then toward the enemy's four.
Particles always repel within ${CORE.radius} pixels. From there to the arena's reach, the force is the gene times a triangle \
that peaks midway. Unequal genes between two castes make a body move.
A particle may change sides when the attack of enemies within ${LOYALTY.touch} pixels exceeds the support of friends there \
by more than ${LOYALTY.margin}. A friend of its own caste lends ${LOYALTY.ownCaste} times its support, and any other ${LOYALTY.otherCaste}.
Each particle burns ${ENERGY.geneUpkeep} energy a second for each whole of the genes in its row, of either sign, and more in a \
crowd of over ${ENERGY.company}. Open water gives ${ENERGY.openMeal} a second and a spring ${ENERGY.springMeal}, shared in a crowd. Hungry particles are weak.
A colony wins by holding over ${100 * MATCH.knockoutShare}% of all particles, or the \
majority after ${MATCH.ticks / TICK_RATE} seconds.
The mutation strength says roughly how far each gene should move from the rival's present DNA.
Answer with JSON only, holding ${ADVISOR.proposals} different proposals:
{"proposals": [{"reasoning": "one sentence", "castes": ["worker", "guard"], "genes": [${GENE_COUNT} numbers]}]}`;

const genome = ({ castes, genes }: Dna): object => ({ castes: castes.map((caste) => CASTE_NAMES[caste]), genes });

export function promptFor(gauntlet: Gauntlet): Prompt {
  const history = gauntlet.history
    .slice(-ADVISOR.rounds)
    .map(({ arena, player, rival, result, seconds, survival }) => ({
      ...{ arena: ARENAS[arena].name, player: genome(player), rival: genome(rival) },
      ...{ rivalResult: result, seconds: Math.round(seconds), rivalNeverConverted: Number(survival.toFixed(2)) },
    }));
  const [playerOrgans, rivalOrgans] = organsOf(gauntlet).map((organs) => organs.map((organ) => ORGANS[organ].rule));
  const situation = {
    history,
    rival: genome(gauntlet.rival),
    playerOrgans,
    rivalOrgans,
    nextArena: ARENAS[arenaOf(gauntlet)],
    mutationStrength: Number(mutationAfter(lastRound(gauntlet)).strength.toFixed(2)),
  };
  return { system: RULES, user: JSON.stringify(situation) };
}

const ReplySchema = v.object({ proposals: v.array(v.unknown()) });

const ProposalSchema = v.object({
  reasoning: v.fallback(v.string(), ''),
  castes: v.fallback(v.array(v.unknown()), []),
  genes: v.pipe(
    v.array(v.unknown()),
    // Models like to nest the rows.
    v.transform((rows) => rows.flat()),
    v.array(v.number()),
    v.length(GENE_COUNT),
  ),
});

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The usable proposals in a reply, with their genes clamped. One that names too few castes keeps the rival's. */
export function readProposals(reply: string, rival: Dna): Proposal[] {
  // Local models think aloud, and wrap their JSON in prose or a code fence.
  const answer = reply.split('</think>').pop() ?? '';
  const parsed = v.safeParse(ReplySchema, parseJson(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1)));
  if (!parsed.success) return [];
  return parsed.output.proposals
    .flatMap((candidate): Proposal[] => {
      const { success, output } = v.safeParse(ProposalSchema, candidate);
      if (!success) return [];
      const named = ALL_CASTES.filter((caste) => output.castes.includes(CASTE_NAMES[caste]));
      const castes = named.length < LEAST_CASTES ? rival.castes : named;
      const dna = { name: rival.name, castes, genes: output.genes.map(snapGene) };
      return [{ dna, reasoning: cleanText(output.reasoning.slice(0, ADVISOR.reasonLength)) }];
    })
    .slice(0, ADVISOR.proposals);
}
