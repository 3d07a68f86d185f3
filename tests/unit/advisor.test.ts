// Against a loopback server that gives each API's documented replies. No live service is called.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { recordRound, startGauntlet } from '../../src/colony/gauntlet.ts';
import { presetNamed } from '../../src/genome/presets.ts';
import { Advisor } from '../../src/platform/advisor/advisor.ts';

const KEY = 'made-up-key';
const player = { ...presetNamed('Worms'), name: 'Private name' };
const gauntlet = recordRound(startGauntlet(1), player, { winner: 0, seconds: 9, survival: [1, 0.1] });

let requests = [];
let replies = [];
const onCall = vi.fn();
const server = createServer(async (request, response) => {
  requests.push({ url: request.url, headers: request.headers, body: await json(request) });
  const { status = 200, headers, body, silent, hangUp } = replies.shift();
  if (hangUp) response.destroy();
  else if (!silent) response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
});
await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
const baseUrl = `http://127.0.0.1:${server.address().port}/base/`;

beforeEach(() => {
  requests = [];
  onCall.mockClear();
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());
afterAll(() => server.close().closeAllConnections());

function advisor(provider, answers, { key = KEY, timeoutMs, ...settings } = {}) {
  replies = answers;
  return new Advisor({ provider, baseUrl, model: 'some-model', ...settings }, key, { timeoutMs, onCall });
}

const proposal = {
  reasoning: 'Clump\nharder.',
  castes: ['guard', 'worker'],
  genes: [7, -3, 0.123, ...Array(29).fill(0)],
};
const good = JSON.stringify({ proposals: [{ genes: [1] }, proposal] });
const gemini = (text, finishReason = 'STOP') => ({
  body: { candidates: [{ content: { parts: [{ text }] }, finishReason }] },
});
const chat = (message, finish = 'stop') => ({ body: { choices: [{ message, finish_reason: finish }] } });
const error = (status, fields) => ({ status, body: { error: { message: 'No.', ...fields } } });
const clamped = {
  reasoning: 'Clump harder.',
  dna: { name: gauntlet.rival.name, castes: [0, 2], genes: [1, -1, 0.12, ...Array(29).fill(0)] },
};

test('Gemini gets the rules, the history and the strength, and its proposals are validated and clamped', async () => {
  expect(await advisor('gemini', [gemini(good)]).advise(gauntlet)).toEqual({ proposals: [clamped] });
  const [{ url, headers, body }] = requests;
  expect([url, headers['x-goog-api-key']]).toEqual(['/base/models/some-model:generateContent', KEY]);
  expect(Object.keys(body.generationConfig)).toEqual(['responseMimeType', 'responseJsonSchema', 'maxOutputTokens']);
  expect(body.systemInstruction.parts[0].text).toMatch(/soldier: attack/);
  expect(JSON.parse(body.contents[0].parts[0].text)).toMatchObject({
    mutationStrength: 0.9,
    history: [{ rivalResult: 'loss', player: { genes: player.genes } }],
  });
  expect(JSON.stringify(body)).not.toMatch(/Private name|made-up-key/);
});

test('OpenAI gets a bearer key and a strict schema', async () => {
  expect((await advisor('openai', [chat({ content: good })]).testConnection()).proposals).toHaveLength(1);
  expect(requests).toMatchObject([
    {
      url: '/base/chat/completions',
      headers: { authorization: `Bearer ${KEY}` },
      body: { max_completion_tokens: 32_768, response_format: { json_schema: { strict: true } } },
    },
  ]);
});

test('a local server needs no key, may refuse schemas, and may think aloud', async () => {
  const content = `<think>{hm}</think>Here:\n\`\`\`json\n${good}\n\`\`\``;
  const local = advisor('compatible', [error(400), chat({ content })], { key: '' });
  expect(await local.advise(gauntlet)).toEqual({ proposals: [clamped] });
  expect(requests.map(({ body }) => body.response_format.type)).toEqual(['json_schema', 'json_object']);
  expect([onCall.mock.calls.length, requests[1].headers.authorization, requests[0].body.max_tokens]).toEqual([
    2,
    undefined,
    32_768,
  ]);
  expect(requests[1].body).not.toHaveProperty('max_tokens');
});

test('Gemini is asked again without a schema that it refuses, and is not sent it in later rounds', async () => {
  const refusal = error(400, { code: 400, message: 'The schema has too many states.', status: 'INVALID_ARGUMENT' });
  const model = advisor('gemini', [refusal, gemini(good), gemini(good)]);
  for (const _round of [1, 2]) expect(await model.advise(gauntlet)).toEqual({ proposals: [clamped] });
  expect(requests.map(({ body }) => 'responseJsonSchema' in body.generationConfig)).toEqual([true, false, false]);
});

test('a request that is refused in both forms is not made again', async () => {
  const model = advisor('gemini', [error(400), error(400, { message: 'Not in your region.' })]);
  for (const _round of [1, 2]) expect((await model.advise(gauntlet)).notice).toMatch(/rejected.*Not in your region/);
  expect(onCall.mock.calls.length).toBe(2);
});

test.each([
  ['https:', true],
  ['http:', false],
])('a local server that cannot be reached from a page on %s names Safari: %s', async (protocol, named) => {
  vi.stubGlobal('location', { protocol });
  const { notice } = await advisor('compatible', [{ hangUp: true }]).advise(gauntlet);
  expect(notice.includes('Safari cannot reach localhost')).toBe(named);
});

test.each([
  ['gemini', { body: { promptFeedback: { blockReason: 'SAFETY' } } }, /refused/],
  ['gemini', gemini('', 'SAFETY'), /refused/],
  ['gemini', gemini('', 'MAX_TOKENS'), /cut short/],
  ['gemini', gemini('I like turtles'), /no usable genome/],
  ['openai', chat({ content: null, refusal: 'No.' }), /refused/],
  ['openai', chat({ content: good.slice(0, 60) }, 'length'), /cut short/],
  ['openai', { body: '<html>' }, /not in this API’s format/],
  ['openai', chat({ content: good.padEnd(1_100_000) }), /not in this API’s format/],
  ['openai', { hangUp: true }, /could not be reached/],
  ['openai', { status: 307, headers: { location: '/elsewhere' }, body: '' }, /could not be reached/],
])('%s: bad reply %# gives a notice, and the next round asks again', async (provider, reply, notice) => {
  const model = advisor(provider, [reply, provider === 'gemini' ? gemini(good) : chat({ content: good })]);
  expect(await model.advise(gauntlet)).toEqual({ proposals: [], notice: expect.stringMatching(notice) });
  expect((await model.advise(gauntlet)).proposals).toEqual([clamped]);
});

const daily = [
  { violations: [{ quotaId: 'GenerateRequestsPerDayPerProjectPerModel-FreeTier' }] },
  { retryDelay: '36s' },
];

test.each([
  ['gemini', error(429, { details: [{ retryDelay: '12.5s' }] }), /limiting requests.*It said: “No.”/, 12.5],
  ['openai', { ...error(429), headers: { 'retry-after': '7' } }, /limiting requests/, 7],
  ['openai', { status: 503, body: 'down' }, /having trouble.*“down”/, 30],
  ['gemini', error(503, { code: 503, message: 'The model is overloaded.' }), /having trouble.*overloaded/, 30],
  ['compatible', { status: 500, body: { error: 'Out of memory' } }, /having trouble.*Out of memory/, 30],
  ['compatible', { status: 500, body: { object: 'error', message: 'Engine died' } }, /Engine died/, 30],
  ['compatible', { status: 502, body: '<html>Bad gateway' }, /for 30 s\. Local evolution/, 30],
  ['openai', error(429, { type: 'insufficient_quota', code: null }), /no credit/, Infinity],
  ['openai', error(429, { code: 'credit_balance_exhausted' }), /no credit/, Infinity],
  ['openai', error(429, { code: 'project_spend_limit_exceeded' }), /spending limit/, Infinity],
  ['compatible', error(402), /no credit/, Infinity],
  ['gemini', error(429, { details: daily }), /quota is used up/, Infinity],
  ['openai', error(429, { code: 'insufficient_quota' }), /no credit/, Infinity],
  ['openai', error(401, { message: `Incorrect key ${KEY}` }), /not accept the key.*Incorrect key …/, Infinity],
  ['gemini', error(400, { details: [{ reason: 'API_KEY_INVALID' }] }), /not accept the key/, Infinity],
  ['compatible', { status: 403, body: '' }, /origin/, Infinity],
  ['compatible', { status: 404, body: [{ error: { message: 'Gone' } }] }, /no such model.*Gone/, Infinity],
])(
  '%s: error %# is explained, and the service left alone for as long as it needs',
  async (provider, reply, notice, rest) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const model = advisor(provider, [reply, reply]);
    const callsAfter = async (seconds) => {
      vi.setSystemTime(Date.now() + 1000 * seconds);
      expect((await model.advise(gauntlet)).notice).toMatch(notice);
      return onCall.mock.calls.length;
    };
    expect([await callsAfter(0), await callsAfter(Math.min(rest, 9000) - 1)]).toEqual([1, 1]);
    expect(await callsAfter(2)).toBe(rest === Infinity ? 1 : 2);
  },
);

test('silence times out with a notice, and cancelling rejects', async () => {
  const { notice } = await advisor('gemini', [{ silent: true }, { silent: true }], { timeoutMs: 50 }).advise(gauntlet);
  expect(notice).toBe('The model did not answer within 0.05 s. Local evolution goes on.');
  await expect(advisor('gemini', [{ silent: true }]).advise(gauntlet, AbortSignal.abort())).rejects.toThrow(/abort/);
});

test.each([
  [{ baseUrl: 'nonsense' }, /must start with http/],
  [{ model: ' ' }, /No model/],
  [{ key: '' }, /needs a key/],
  [{ key: 'a\nb' }, /stray character/],
])('nothing is sent with the settings %o', async (settings, notice) => {
  const model = advisor('openai', [], settings);
  expect([(await model.advise(gauntlet)).notice, onCall.mock.calls.length]).toEqual([expect.stringMatching(notice), 0]);
});

test('the key cannot be saved or logged by accident', () => {
  const model = advisor('openai', []);
  expect(JSON.stringify(model) + inspect(model, { showHidden: true })).not.toContain(KEY);
});
