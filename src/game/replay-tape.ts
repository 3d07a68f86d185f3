// Commands as text. Each is five fields of six bits, and only the fields that change are written.
//
// A symbol under 32 is a mask of the fields whose new values follow. One from 32 up repeats the last command 1 to 32 times.
import { CARDS_OFFERED } from '../data/passives.ts';
import { clamp } from '../rules/math.ts';
import type { Command } from './command.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const FIELDS = 5;
const FIRST_REPEAT = 1 << FIELDS;
const LAST_REPEAT = ALPHABET.length - 1;
/** Steps from rest to full tilt, and in a whole turn. */
const MOVE_STEPS = 31;
const AIM_STEPS = 1024;
/** What a command can answer, after 0 for nothing: a pick or a banish of each card, a reroll, or going on. */
const ANSWER = { pick: 1, banish: 1 + CARDS_OFFERED, reroll: 1 + 2 * CARDS_OFFERED, endless: 2 + 2 * CARDS_OFFERED };

function answerOf({ pick, banish, reroll, endless }: Command): number {
  if (endless) return ANSWER.endless;
  if (reroll) return ANSWER.reroll;
  return pick >= 0 && pick < CARDS_OFFERED ? pick + (banish ? ANSWER.banish : ANSWER.pick) : 0;
}

function pack(command: Command, fields: Uint8Array): void {
  const { moveX, moveY, charge, aiming } = command;
  // Scaled as a whole, so that a long vector keeps its direction.
  const scale = MOVE_STEPS / Math.max(Math.abs(moveX), Math.abs(moveY), 1);
  const aim = aiming ? Math.round((command.aim / (2 * Math.PI)) * AIM_STEPS) & (AIM_STEPS - 1) : 0;
  fields[0] = Math.round(moveX * scale) + MOVE_STEPS;
  fields[1] = Math.round(moveY * scale) + MOVE_STEPS;
  fields[2] = aim >> 6;
  fields[3] = aim & 63;
  fields[4] = (answerOf(command) << 2) | (aiming ? 2 : 0) | (charge ? 1 : 0);
}

function unpack(fields: Uint8Array, command: Command): void {
  const answer = fields[4] >> 2;
  const turn = ((fields[2] << 6) | fields[3]) / AIM_STEPS;
  command.moveX = clamp((fields[0] - MOVE_STEPS) / MOVE_STEPS, -1, 1);
  command.moveY = clamp((fields[1] - MOVE_STEPS) / MOVE_STEPS, -1, 1);
  command.aim = 2 * Math.PI * (turn > 0.5 ? turn - 1 : turn);
  command.charge = (fields[4] & 1) !== 0;
  command.aiming = (fields[4] & 2) !== 0;
  command.pick = answer >= ANSWER.pick && answer < ANSWER.reroll ? (answer - ANSWER.pick) % CARDS_OFFERED : -1;
  command.banish = answer >= ANSWER.banish && answer < ANSWER.reroll;
  command.reroll = answer === ANSWER.reroll;
  command.endless = answer === ANSWER.endless;
}

export class TapeWriter {
  private readonly letters: Uint8Array;
  private readonly fields = new Uint8Array(FIELDS);
  private readonly previous = new Uint8Array(FIELDS);
  private length = 0;
  /** The last symbol, if it was a repeat. */
  private repeat = 0;
  private full = false;

  constructor(room: number) {
    this.letters = new Uint8Array(room);
  }

  get text(): string {
    return new TextDecoder().decode(this.letters.subarray(0, this.length));
  }

  /** Rounds the command to what a tape can hold, and writes it. False from the moment that the tape is full. */
  write(command: Command): boolean {
    const { fields, previous } = this;
    pack(command, fields);
    unpack(fields, command);
    this.full ||= this.length + 1 + FIELDS > this.letters.length;
    if (this.full) return false;
    let mask = 0;
    for (let field = 0; field < FIELDS; field++) if (fields[field] !== previous[field]) mask |= 1 << field;
    if (mask === 0) {
      const extending = this.repeat >= FIRST_REPEAT && this.repeat < LAST_REPEAT;
      if (extending) this.length--;
      this.repeat = extending ? this.repeat + 1 : FIRST_REPEAT;
      this.put(this.repeat);
      return true;
    }
    this.repeat = 0;
    this.put(mask);
    for (let field = 0; field < FIELDS; field++) if (mask & (1 << field)) this.put(fields[field]);
    previous.set(fields);
    return true;
  }

  private put(symbol: number): void {
    this.letters[this.length++] = ALPHABET.charCodeAt(symbol);
  }
}

export class TapeReader {
  private readonly fields = new Uint8Array(FIELDS);
  private at = 0;
  private repeatsLeft = 0;

  constructor(private readonly text: string) {}

  get ended(): boolean {
    return this.repeatsLeft === 0 && this.at >= this.text.length;
  }

  read(command: Command): void {
    if (this.repeatsLeft > 0) this.repeatsLeft--;
    else {
      const symbol = this.take();
      if (symbol >= FIRST_REPEAT) this.repeatsLeft = symbol - FIRST_REPEAT;
      else for (let field = 0; field < FIELDS; field++) if (symbol & (1 << field)) this.fields[field] = this.take();
    }
    unpack(this.fields, command);
  }

  /** Damaged text reads as wrong commands, which the fingerprints then catch. */
  private take(): number {
    return Math.max(ALPHABET.indexOf(this.text.charAt(this.at++)), 0);
  }
}
