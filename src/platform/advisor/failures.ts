// Turns an HTTP error into a sentence for the player, and a decision on when to ask again.
import * as v from 'valibot';
import { ADVISOR } from '../../data/colony-play.ts';

export interface Failure {
  readonly problem: string;
  /** How long to leave the service alone: Infinity if asking again cannot help. */
  readonly restMs: number;
  /** The server's own words, if it had any. */
  readonly detail?: string;
}

const Detail = v.object({
  retryDelay: v.optional(v.string()),
  violations: v.optional(v.array(v.object({ quotaId: v.optional(v.string(), '') })), []),
});

const ErrorBody = v.object({
  error: v.union([
    v.pipe(
      v.string(),
      v.transform((message) => ({ message, code: undefined, details: [] })),
    ),
    v.object({
      message: v.fallback(v.string(), ''),
      code: v.optional(v.unknown()),
      details: v.fallback(v.array(Detail), []),
    }),
  ]),
});

const FINAL: Record<number, string> = {
  400: 'The service rejected the request. Check the key, the model, and that it serves your region.',
  401: 'The service did not accept the key.',
  403: 'The service refused access. Check the key; a local server must also allow this page’s origin.',
  404: 'The service knows no such model or address.',
};

export function failureOf({ status, headers }: Response, body: unknown): Failure {
  // Gemini's OpenAI-style endpoint wraps its errors in an array.
  const parsed = v.safeParse(ErrorBody, Array.isArray(body) ? body[0] : body);
  const { message: detail, code, details = [] } = parsed.success ? parsed.output.error : {};
  const final = (problem: string): Failure => ({ problem, detail, restMs: Infinity });

  if (code === 'insufficient_quota') return final('The account has no credit left.');
  // A spent daily quota still advises a wait of seconds.
  if (details.some(({ violations }) => violations.some(({ quotaId }) => /PerDay/i.test(quotaId)))) {
    return final('Today’s quota is used up.');
  }
  if (status !== 408 && status !== 429 && status < 500)
    return final(FINAL[status] ?? `The service answered ${status}.`);

  const advised = details.find(({ retryDelay }) => retryDelay)?.retryDelay ?? headers.get('retry-after') ?? '';
  const advisedMs = 1000 * Number.parseFloat(advised);
  const restMs = advisedMs >= 0 ? Math.min(advisedMs, ADVISOR.maxBackoffMs) : ADVISOR.backoffMs;
  const trouble = status === 429 ? 'is limiting requests' : 'is having trouble';
  return {
    problem: `The service ${trouble} (${status}), and is left alone for ${Math.ceil(restMs / 1000)} s.`,
    restMs,
  };
}
