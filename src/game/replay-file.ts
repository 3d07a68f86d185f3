// A recording as a file that players can pass on: JSON, with a mark, a version and a checksum.
import * as v from 'valibot';
import { REPLAYS } from '../data/replays.ts';
import { RULES_VERSION } from '../data/rules-version.ts';
import { hashData } from '../util/plain-data.ts';
import { OTHER_RULES, type Recording, recordingSchema } from './recording.ts';

const FORMAT = 'teem-replay';
const VERSION = 1;

const PROBLEMS = {
  oversized: `This file is over ${REPLAYS.fileMegabytes} MB, which is too large for a Teem replay.`,
  unreadable: 'This file could not be read.',
  empty: 'This file is empty.',
  foreign: 'This file is not a Teem replay. Choose one that the game exported, saved as UTF-8 text.',
  cutShort: 'This replay is cut short or damaged: it is not valid JSON.',
  damaged: 'This replay is damaged: part of it is wrong or missing.',
  version: 'This replay is in the file format of another version of Teem.',
  rules: OTHER_RULES,
};

/** Either the recording, or the cause of its refusal with a sentence for the player. */
export type OpenedReplay =
  | { readonly ok: true; readonly recording: Recording }
  | { readonly ok: false; readonly cause: keyof typeof PROBLEMS; readonly problem: string };

const refuse = (cause: keyof typeof PROBLEMS): OpenedReplay => ({ ok: false, cause, problem: PROBLEMS[cause] });

export function writeReplay(recording: Recording): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, checksum: hashData(recording), recording })}\n`;
}

function check(text: string): OpenedReplay {
  const file = JSON.parse(text);
  if (file.format !== FORMAT) return refuse('foreign');
  if (file.version !== VERSION) return refuse(Number.isInteger(file.version) ? 'version' : 'damaged');
  // The checksum is of the values, so an editor may change the layout freely.
  if (file.checksum !== hashData(file.recording)) return refuse('damaged');
  // Before the schema, since other rules may have other ships and weapons.
  if (file.recording?.rules !== RULES_VERSION) return refuse('rules');
  const result = v.safeParse(recordingSchema, file.recording, { abortEarly: true });
  return result.success ? { ok: true, recording: result.output } : refuse('damaged');
}

/** Never throws. */
export function readReplay(text: string): OpenedReplay {
  if (text.trim() === '') return refuse('empty');
  try {
    // A byte-order mark may come first, and a file that was passed on in a message has a fence around it.
    return check(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    return refuse(text.includes(FORMAT) ? 'cutShort' : 'foreign');
  }
}

/** Refuses a file that is too large without reading it. Never rejects. */
export async function readReplayFile(file: Blob): Promise<OpenedReplay> {
  if (file.size > REPLAYS.fileMegabytes * 1024 * 1024) return refuse('oversized');
  return file.text().then(readReplay, () => refuse('unreadable'));
}
