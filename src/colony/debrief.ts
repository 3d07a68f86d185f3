// Why a match was won and lost, in a few sentences. Each states only what the ledger counted.
import { STANCE } from '../data/colony.ts';
import { DEBRIEF, MATCH } from '../data/colony-play.ts';
import { CASTES } from '../data/dna.ts';
import { TICK_RATE } from '../data/world.ts';
import { type Dna, predatorOf } from '../genome/dna.ts';
import { mean } from '../util/mean.ts';
import type { Account, Ledger } from './ledger.ts';
import type { MatchSetup, Pair } from './match.ts';
import { bodyWith, upkeepOf } from './tables.ts';

interface Party {
  readonly name: string;
  readonly dna: Dna;
  readonly upkeep: number;
  readonly account: Account;
}

const STANCE_NAMES = ['Hold', 'Attack', 'Retreat'];
const SAMPLES_A_SECOND = TICK_RATE / MATCH.chartEveryTicks;

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const timeIn = (stance: number, stances: readonly number[]): number =>
  mean(stances.map((each) => Number(each === stance)));

function usualStance(stances: readonly number[]): string {
  const times = Object.values(STANCE).map((stance) => timeIn(stance, stances));
  return STANCE_NAMES[times.indexOf(Math.max(...times))];
}

function swing(winner: Party, loser: Party, startSeconds: number): string | undefined {
  const { share } = winner.account;
  const span = Math.min(DEBRIEF.swingSeconds * SAMPLES_A_SECOND, share.length - 1);
  const gains = share.slice(span).map((later, from) => later - share[from]);
  const most = Math.max(...gains);
  if (!(most >= DEBRIEF.stance)) return undefined;
  const from = gains.indexOf(most);
  const [own, other] = [winner, loser].map(({ account }) => usualStance(account.stance.slice(from, from + span)));
  const [start, end] = [from, from + span].map((sample) => Math.round(startSeconds + sample / SAMPLES_A_SECOND));
  const stances = own === other ? `with both in ${own}` : `in ${own} against ${other}`;
  return `${winner.name} took ${percent(most)} of the field between ${start} and ${end} seconds, ${stances}.`;
}

function hunger(winner: Party, { name, upkeep, account }: Party): string | undefined {
  const starved = account.starved / account.lost;
  const [own, other] = [mean(account.fullness), mean(winner.account.fullness)];
  if (!(starved >= DEBRIEF.cause || other - own >= DEBRIEF.hungrier)) return undefined;
  const [crowded, attacking] = [mean(account.crowded), timeIn(STANCE.attack, account.stance)];
  const reasons = [
    upkeep > DEBRIEF.dearer * winner.upkeep &&
      `its genes burn ${upkeep.toFixed(1)} a second against ${winner.upkeep.toFixed(1)}`,
    crowded >= DEBRIEF.habit && `${percent(crowded)} of it lived in crowds`,
    attacking >= DEBRIEF.habit && `it spent ${percent(attacking)} of the match in Attack`,
  ].filter(Boolean);
  const why = reasons.length > 0 ? `: ${reasons.join(', and ')}` : '';
  if (starved >= DEBRIEF.cause) return `${percent(starved)} of what ${name} lost was starving${why}.`;
  return `${name} was the hungrier, with ${percent(own)} energy against ${percent(other)}${why}.`;
}

function predators(winner: Party, { name, dna, account }: Party): string | undefined {
  if (!(account.hunted / account.lost >= DEBRIEF.cause)) return undefined;
  const hunts = dna.castes
    .filter((caste) => winner.dna.castes.includes(predatorOf(caste)))
    .map((caste) => `${CASTES[caste].name}s to ${CASTES[predatorOf(caste)].name}s`);
  return `${percent(account.hunted / account.lost)} of what ${name} lost fell to predators: ${hunts.join(', ')}.`;
}

function springs(parties: readonly Party[]): string | undefined {
  const grazing = parties.map(({ account }) => mean(account.grazing));
  const holder = grazing[0] >= grazing[1] ? 0 : 1;
  const held = grazing[holder] / (grazing[0] + grazing[1]);
  return held >= DEBRIEF.springs
    ? `${parties[holder].name} had ${percent(held)} of all that fed at the springs.`
    : undefined;
}

function orders({ name, account }: Party): string | undefined {
  const nets = STANCE_NAMES.flatMap((stance, index) => {
    const net = account.wonIn[index] - account.lostIn[index];
    return Math.abs(net) < DEBRIEF.stance
      ? []
      : [`${net > 0 ? 'gained' : 'lost'} ${percent(Math.abs(net))} in ${stance}`];
  });
  return nets.length > 0 ? `In all, ${name} ${nets.join(', and ')}.` : undefined;
}

/** `startSeconds` is where the clock stood when the ledger was begun. The last sentence is about the first side. */
export function debrief(
  ledger: Ledger,
  { colonies, organs }: MatchSetup,
  names: Pair<string>,
  startSeconds = 0,
): string[] {
  const parties = colonies.map((dna, team): Party => {
    const upkeep = mean(dna.castes.map((caste) => upkeepOf(dna, caste, bodyWith(organs?.[team]))));
    return { name: names[team], dna, upkeep, account: ledger[team] };
  });
  const [winner, loser] = ledger[0].lost <= ledger[1].lost ? parties : [...parties].reverse();
  const sentences = [
    ...[swing(winner, loser, startSeconds), hunger(winner, loser), predators(winner, loser)],
    ...[springs(parties), orders(parties[0])],
  ].filter((sentence) => sentence !== undefined);
  return sentences.length > 0 ? sentences : ['Hardly a particle changed sides, so nothing set the two apart.'];
}
