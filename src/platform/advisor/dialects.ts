// The two APIs: how each is asked, and how its answer is read. Requests carry only the headers that preflights allow.
import * as v from 'valibot';
import { ADVISOR } from '../../data/colony-play.ts';
import { type Prompt, REPLY_SCHEMA } from './prompt.ts';

/** Safe to save: the key is not among them. */
export interface AdvisorSettings {
  readonly provider: Provider;
  /** Used as given. No `/v1` is added. */
  readonly baseUrl: string;
  readonly model: string;
}

export interface Query {
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body: object;
}

export interface Answer {
  readonly text: string;
  readonly ending: 'complete' | 'refused' | 'cut short';
}

interface Dialect {
  /** A `plain` query has no schema and no token limit, which some models and servers refuse. */
  query(model: string, key: string, prompt: Prompt, plain: boolean): Query;
  /** Nothing if the body is not this API's. */
  read(body: unknown): Answer | undefined;
}

const GeminiReply = v.object({
  promptFeedback: v.optional(v.object({ blockReason: v.optional(v.string()) })),
  candidates: v.optional(
    v.array(
      v.object({
        finishReason: v.optional(v.string(), 'STOP'),
        content: v.optional(
          v.object({
            parts: v.optional(
              v.array(v.object({ text: v.optional(v.string(), ''), thought: v.optional(v.boolean()) })),
            ),
          }),
        ),
      }),
    ),
  ),
});

const gemini: Dialect = {
  query: (model, key, { system, user }, plain) => ({
    path: `/models/${encodeURIComponent(model.replace(/^models\//, ''))}:generateContent`,
    headers: { 'x-goog-api-key': key },
    body: {
      systemInstruction: { parts: [{ text: system }] },
      contents: [{ role: 'user', parts: [{ text: user }] }],
      generationConfig: {
        responseMimeType: 'application/json',
        ...(plain ? {} : { responseJsonSchema: REPLY_SCHEMA, maxOutputTokens: ADVISOR.outputTokens }),
      },
    },
  }),
  read(body: unknown): Answer | undefined {
    const { success, output } = v.safeParse(GeminiReply, body);
    if (!success) return undefined;
    if (output.promptFeedback?.blockReason) return { text: '', ending: 'refused' };
    const candidate = output.candidates?.[0];
    if (!candidate) return undefined;
    const text = (candidate.content?.parts ?? []).map((part) => (part.thought ? '' : part.text)).join('');
    if (candidate.finishReason === 'MAX_TOKENS') return { text, ending: 'cut short' };
    return { text, ending: candidate.finishReason === 'STOP' ? 'complete' : 'refused' };
  },
};

const ChatReply = v.object({
  choices: v.tuple([
    v.object({
      finish_reason: v.nullish(v.string()),
      message: v.object({ content: v.nullish(v.string(), ''), refusal: v.nullish(v.string()) }),
    }),
  ]),
});

const SCHEMA_FORMAT = { type: 'json_schema', json_schema: { name: 'proposals', strict: true, schema: REPLY_SCHEMA } };

const chat = (tokenLimit: 'max_tokens' | 'max_completion_tokens'): Dialect => ({
  query: (model, key, { system, user }, plain): Query => ({
    path: '/chat/completions',
    headers: key ? { authorization: `Bearer ${key}` } : {},
    body: {
      model,
      messages: [
        { role: 'system', content: system },
        { role: 'user', content: user },
      ],
      response_format: plain ? { type: 'json_object' } : SCHEMA_FORMAT,
      ...(plain ? {} : { [tokenLimit]: ADVISOR.outputTokens }),
    },
  }),
  read(body: unknown): Answer | undefined {
    const { success, output } = v.safeParse(ChatReply, body);
    if (!success) return undefined;
    const [{ message, finish_reason: finish }] = output.choices;
    if (message.refusal || finish === 'content_filter') return { text: '', ending: 'refused' };
    return { text: message.content, ending: finish === 'length' ? 'cut short' : 'complete' };
  },
});

/** `baseUrl` is what a settings form starts with. Model names are retired too often to be given. */
export const PROVIDERS = {
  gemini: {
    ...{ label: 'Gemini', baseUrl: 'https://generativelanguage.googleapis.com/v1beta' },
    ...{ needsKey: true, dialect: gemini },
  },
  openai: {
    ...{ label: 'OpenAI', baseUrl: 'https://api.openai.com/v1' },
    ...{ needsKey: true, dialect: chat('max_completion_tokens') },
  },
  compatible: {
    ...{ label: 'Ollama, llama.cpp or another compatible server', baseUrl: 'http://localhost:11434/v1' },
    ...{ needsKey: false, dialect: chat('max_tokens') },
  },
} as const;

export type Provider = keyof typeof PROVIDERS;
