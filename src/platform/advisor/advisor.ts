// Asks a language model for genomes to enter into the rival's search. Whatever goes wrong becomes a notice, and the
// search goes on without it. Nothing is sent unless the player has set one up.

import { type Gauntlet, recordRound, startGauntlet } from '../../colony/gauntlet.ts';
import { ADVISOR } from '../../data/colony-play.ts';
import { cleanText } from '../../genome/dna.ts';
import { throwIfAborted } from '../../util/abort.ts';
import { type AdvisorSettings, PROVIDERS } from './dialects.ts';
import { type Failure, failureOf, whyUnreachable } from './failures.ts';
import { type Proposal, parseJson, promptFor, readProposals } from './prompt.ts';

/** Either proposals, or a notice that says why there are none. */
export interface Advice {
  readonly proposals: readonly Proposal[];
  readonly notice?: string;
}

const passing = (problem: string): Failure => ({ problem, restMs: 0 });

/** The text of a response, or nothing if it is too long to be an answer. */
async function readBounded(response: Response): Promise<string> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    text += decoder.decode(chunk.value, { stream: true });
    if (text.length <= ADVISOR.replyLength) continue;
    await reader?.cancel();
    return '';
  }
  return text;
}

interface AdvisorOptions {
  readonly timeoutMs?: number;
  /** Told of each request, for a player on a quota. */
  readonly onCall?: () => void;
}

export class Advisor {
  /** Private at run time too, so that no save, export or log of this object can hold it. */
  readonly #key: string;
  private resting = { notice: '', until: 0 };
  /** Set once only a plain query was accepted, so that later rounds spend no call on finding that out again. */
  private plain = false;

  /** Make a new one when the settings change. That also lifts a stop. */
  constructor(
    private readonly settings: AdvisorSettings,
    key: string,
    private readonly options: AdvisorOptions = {},
  ) {
    this.#key = key.trim();
  }

  /** Advice on the round just recorded. It rejects only when the signal aborts. */
  async advise(gauntlet: Gauntlet, signal?: AbortSignal): Promise<Advice> {
    if (Date.now() < this.resting.until) return { proposals: [], notice: this.resting.notice };
    const outcome = this.checkSettings() ?? (await this.askInTime(gauntlet, signal));
    if (Array.isArray(outcome))
      return { proposals: outcome.map((it) => ({ ...it, reasoning: this.hideKey(it.reasoning) })) };
    const said = cleanText(this.hideKey(outcome.detail ?? '').slice(0, ADVISOR.errorLength));
    const notice = `${outcome.problem}${said && ` It said: “${said}”`} Local evolution goes on.`;
    this.resting = { notice, until: Date.now() + outcome.restMs };
    return { proposals: [], notice };
  }

  /** For a settings form: a real request, about a made-up round, even if the last failure had stopped the calls. */
  testConnection(signal?: AbortSignal): Promise<Advice> {
    this.resting.until = 0;
    const gauntlet = startGauntlet(0);
    const draw = { winner: null, seconds: 60, survival: [1, 1] } as const;
    return this.advise(recordRound(gauntlet, gauntlet.rival, draw), signal);
  }

  /** Servers sometimes quote the key that they refuse. */
  private hideKey(text: string): string {
    return this.#key ? text.replaceAll(this.#key, '…') : text;
  }

  private checkSettings(): Failure | undefined {
    const { provider, baseUrl, model } = this.settings;
    if (!/^https?:\/\/[^/?#]/i.test(baseUrl.trim())) return passing('The address must start with http:// or https://.');
    if (model.trim() === '') return passing('No model is named.');
    if (PROVIDERS[provider].needsKey && this.#key === '') return passing('This service needs a key.');
    if (/[^!-~]/.test(this.#key)) return passing('The key has a space or a stray character in it.');
    return undefined;
  }

  private async askInTime(gauntlet: Gauntlet, signal?: AbortSignal): Promise<Proposal[] | Failure> {
    const { timeoutMs = ADVISOR.timeoutMs } = this.options;
    // AbortSignal.timeout and AbortSignal.any are newer than the browsers that the game runs in.
    const deadline = new AbortController();
    const stop = (): void => deadline.abort();
    const timer = setTimeout(stop, timeoutMs);
    signal?.addEventListener('abort', stop);
    try {
      throwIfAborted(signal);
      return await this.ask(gauntlet, this.plain, deadline.signal);
    } catch {
      throwIfAborted(signal);
      return passing(
        deadline.signal.aborted
          ? `The model did not answer within ${timeoutMs / 1000} s.`
          : whyUnreachable(this.settings.baseUrl),
      );
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
  }

  private async ask(gauntlet: Gauntlet, plain: boolean, signal: AbortSignal): Promise<Proposal[] | Failure> {
    const { provider, baseUrl, model } = this.settings;
    const { dialect } = PROVIDERS[provider];
    const query = dialect.query(model.trim(), this.#key, promptFor(gauntlet), plain);
    this.options.onCall?.();
    const response = await fetch(baseUrl.trim().replace(/\/+$/, '') + query.path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...query.headers },
      body: JSON.stringify(query.body),
      // A redirect would carry the key to an address that the player never gave.
      redirect: 'error',
      signal,
    });
    const text = await readBounded(response);
    if (!response.ok) {
      const failure = failureOf(response, text);
      return failure.isBadQuery && !plain ? this.ask(gauntlet, true, signal) : failure;
    }
    this.plain = plain;

    const answer = dialect.read(parseJson(text));
    if (!answer) return passing('The reply was not in this API’s format.');
    if (answer.ending === 'refused') return passing('The model refused to answer.');
    const proposals = readProposals(answer.text, gauntlet.rival);
    if (proposals.length > 0) return proposals;
    return passing(answer.ending === 'cut short' ? 'The answer was cut short.' : 'The answer held no usable genome.');
  }
}
