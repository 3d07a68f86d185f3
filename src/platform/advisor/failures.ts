// Turns an HTTP error into a sentence for the player, and a decision on when to ask again.
import * as v from 'valibot';
import { ADVISOR } from '../../data/colony-play.ts';
import { isRecord } from '../storage/section.ts';
import { parseJson } from './prompt.ts';

export interface Failure {
  readonly problem: string;
  /** How long to leave the service alone: Infinity if asking again cannot help. */
  readonly restMs: number;
  /** The server's own words, if it had any. */
  readonly detail?: string;
  /** The server found fault with what was sent, so a plainer query may do. */
  readonly isBadQuery?: boolean;
}

const text = v.fallback(v.string(), '');

const Detail = v.object({
  reason: text,
  retryDelay: text,
  violations: v.optional(v.array(v.object({ quotaId: text })), []),
});

const ErrorFields = v.object({ message: text, type: text, code: text, details: v.fallback(v.array(Detail), []) });

/** OpenAI sends these with status 429, as an error's `type` or its `code`. Waiting does not help. */
const NO_CREDIT = [
  'insufficient_quota',
  'credit_balance_exhausted',
  'billing_hard_limit_reached',
  'billing_not_active',
  'organization_spend_limit_exceeded',
  'organization_usage_limit_exceeded',
  'project_spend_limit_exceeded',
];

const FINAL: Record<number, string> = {
  400: 'The service rejected the request. Check the key, the model, and that it serves your region.',
  401: 'The service did not accept the key.',
  402: 'The account has no credit left, or has reached its spending limit.',
  403: 'The service refused access. Check the key; a local server must also allow this page’s origin.',
  404: 'The service knows no such model or address.',
};

/** Servers put an error under `error`, at the top, in an array, or in plain text. A proxy's HTML page says nothing. */
function readError(body: string): v.InferOutput<typeof ErrorFields> {
  const [json] = [parseJson(body) ?? (/^\s*</.test(body) ? '' : body)].flat();
  const error = (isRecord(json) && json.error) || json;
  return v.parse(ErrorFields, isRecord(error) ? error : { message: error });
}

/** A sentence if this page is on https and the address is not, which browsers treat as mixed content. */
export function mixedContentWarning(baseUrl: string): string | undefined {
  if (globalThis.location?.protocol !== 'https:' || !/^\s*http:/i.test(baseUrl)) return undefined;
  return /^\s*http:\/\/(localhost|127\.0\.0\.1|\[::1\])(?![\w.-])/i.test(baseUrl)
    ? 'Safari cannot reach localhost from a page on https. Use another browser, or run Teem on this computer.'
    : 'Browsers may block an http address from a page on https. Use https, or run Teem on this computer.';
}

/** A browser tells a page nothing of why a request failed, so this lists the likely causes. */
export function whyUnreachable(baseUrl: string): string {
  const causes =
    'The service could not be reached. Check the address and the connection; a local server must allow this page’s ' +
    'origin, and the browser may ask for permission to reach it.';
  return `${causes} ${mixedContentWarning(baseUrl) ?? ''}`.trim();
}

export function failureOf({ status, headers }: Response, body: string): Failure {
  const { message: detail, type, code, details } = readError(body);
  const final = (problem: string): Failure => ({ problem, detail, restMs: Infinity });

  if (NO_CREDIT.includes(type) || NO_CREDIT.includes(code)) return final(FINAL[402]);
  // Gemini answers 400 to a wrong key, as it does to a schema that it cannot serve.
  if (details.some(({ reason }) => reason === 'API_KEY_INVALID')) return final(FINAL[401]);
  if (status === 400 || status === 422) return { ...final(FINAL[400]), isBadQuery: true };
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
    detail,
    restMs,
  };
}
