// DNA as a share code and as a file, and the one forgiving reader of both.
//
// A code is `teem1-` and then, in URL-safe base64: the length of the name in bytes, a bit for each caste, a signed
// byte for each gene, the name in UTF-8, and a 16-bit checksum. It says how long it is, so whatever follows is ignored.

import * as v from 'valibot';
import { COLONY_CAPS } from '../data/colony.ts';
import { BREEDING } from '../data/dna.ts';
import { scramble } from '../util/random.ts';
import { ALL_CASTES, cleanText, type Dna, DnaSchema, GENE_COUNT, GENES_PER_CASTE } from './dna.ts';

const VERSION = 1;
const FILE_FORMAT = 'teem-dna';
/** No code is that long. It only looks ahead, so that a false start does not swallow a real code after it. */
const CODES = /teem(?=(\d{1,3})-([\w-]{0,400}))/g;
const GENES_AT = 2;
const NAME_AT = GENES_AT + GENE_COUNT;
const CHECKSUM_BYTES = 2;
const MOST_BYTES_A_CHARACTER = 4;

/** Either the DNA, or a sentence for the player that names what is wrong. */
export type Imported = { readonly ok: true; readonly dna: Dna } | { readonly ok: false; readonly problem: string };

const refuse = (problem: string): Imported => ({ ok: false, problem });

function checksum(bytes: Uint8Array): number[] {
  const hash = bytes.reduce((sum, byte) => scramble(sum + byte + 1), 0);
  return [hash & 0xff, (hash >> 8) & 0xff];
}

export function encodeDna({ name, castes, genes }: Dna): string {
  const nameBytes = new TextEncoder().encode(name);
  const body = Uint8Array.of(
    nameBytes.length,
    castes.reduce((mask, caste) => mask | (1 << caste), 0),
    ...genes.map((gene) => Math.round(gene * BREEDING.geneSteps)),
    ...nameBytes,
  );
  const base64 = btoa(String.fromCharCode(...body, ...checksum(body)));
  return `teem${VERSION}-${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** JSON with a line for each caste's genes, so that it can be read and edited by hand. */
export function dnaFile({ name, castes, genes }: Dna): string {
  const rows = ALL_CASTES.map((caste) => genes.slice(caste * GENES_PER_CASTE, (caste + 1) * GENES_PER_CASTE));
  return `{
  "format": "${FILE_FORMAT}",
  "version": ${VERSION},
  "name": ${JSON.stringify(name)},
  "castes": [${castes.join(', ')}],
  "genes": [
    ${rows.map((row) => row.join(', ')).join(',\n    ')}
  ]
}
`;
}

function validate(candidate: unknown, source: 'code' | 'file'): Imported {
  const result = v.safeParse(DnaSchema, candidate, { abortEarly: true });
  return result.success ? { ok: true, dna: result.output } : refuse(`In this ${source}, ${result.issues[0].message}.`);
}

function decodeBase64(text: string): Uint8Array {
  // One character over a group of four holds less than a byte, and `atob` refuses it.
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  return Uint8Array.from(atob(whole.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
}

function readCode(version: number, payload: string): Imported {
  if (version !== VERSION) return refuse('This code is from another version of the game.');
  const bytes = decodeBase64(payload);
  const end = NAME_AT + (bytes[0] ?? 0);
  if (bytes.length < end + CHECKSUM_BYTES) return refuse('This code is cut short. Copy all of it.');
  if (checksum(bytes.subarray(0, end)).some((byte, index) => byte !== bytes[end + index])) {
    return refuse('This code is damaged: part of it is wrong or missing.');
  }
  const name = new TextDecoder().decode(bytes.subarray(NAME_AT, end));
  const castes = ALL_CASTES.filter((caste) => bytes[1] & (1 << caste));
  const genes = Array.from(new Int8Array(bytes.buffer, GENES_AT, GENE_COUNT), (steps) => steps / BREEDING.geneSteps);
  return validate({ name, castes, genes }, 'code');
}

function readFile(text: string): Imported {
  let file: { format?: unknown; version?: unknown };
  try {
    file = JSON.parse(text);
  } catch (error) {
    if (!text.endsWith('}')) return refuse('This file is cut short.');
    return refuse(`This file is damaged: it is not valid JSON. ${cleanText((error as Error).message)}`);
  }
  if (file.format !== FILE_FORMAT) return refuse('This is not a DNA file.');
  if (file.version !== VERSION && file.version !== `${VERSION}`)
    return refuse('This file is from another version of the game.');
  return validate(file, 'file');
}

/** Reads no more of a file than it takes to know that it is too large. Never rejects. */
export async function importDnaFile(file: Blob): Promise<Imported> {
  const mostBytes = MOST_BYTES_A_CHARACTER * (COLONY_CAPS.importLength + 1);
  return file
    .slice(0, mostBytes)
    .text()
    .then(importDna, () => refuse('This file could not be read.'));
}

/** Reads a DNA file, or a code with anything around it: spaces, line breaks, a sentence or a whole link. Never throws. */
export function importDna(text: string): Imported {
  if (text.length > COLONY_CAPS.importLength) {
    return refuse(`This is too large to be DNA: it is over ${COLONY_CAPS.importLength} characters.`);
  }
  // `trim` takes a byte-order mark for a space.
  const trimmed = text.trim();
  if (trimmed === '') return refuse('There is nothing to load: it is empty.');
  if (trimmed.startsWith('{')) return readFile(trimmed);
  // A file that was passed on in a message has a fence or a sentence around it.
  const quoted = trimmed.slice(trimmed.indexOf('{'), trimmed.lastIndexOf('}') + 1);
  if (quoted.includes(FILE_FORMAT)) return readFile(quoted);
  // Mail and chat programs escape a link, wrap it, and slip invisible characters in.
  const unescaped = trimmed.replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  // A link's host or path may look like a code too. If none can be read, the last is the likeliest to be meant.
  let read = refuse(`No colony code was found. One starts with “teem${VERSION}-”.`);
  for (const [, version, payload] of unescaped.replace(/[\s\p{Cf}]/gu, '').matchAll(CODES)) {
    read = readCode(Number(version), payload);
    if (read.ok) break;
  }
  return read;
}
