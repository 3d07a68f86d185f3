// Commands as text. Each is five fields of six bits, and only the fields that change are written.
//
// A symbol under 32 is a mask of the fields whose new values follow. One from 32 up repeats the last command 1 to 32 times.
import { CARDS_OFFERED } from '../data/passives.ts';
import { clamp } from '../rules/math.ts';
import { Command } from './command.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const FIELDS = 5;
const ALL_FIELDS = (1 << FIELDS) - 1;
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

/** One ship's tape. It grows by at most six letters a command. */
export class TapeWriter {
  private readonly fields = new Uint8Array(FIELDS);
  private readonly previous = new Uint8Array(FIELDS);
  /** Repeats of the last command that are not written yet. */
  private repeats = 0;
  private atCut = true;

  /** Goes on from the text of an earlier cut. */
  constructor(private text = '') {}

  /** Rounds the command to what a tape can hold, and writes it. */
  write(command: Command): void {
    const { fields, previous } = this;
    pack(command, fields);
    unpack(fields, command);
    let mask = this.atCut ? ALL_FIELDS : 0;
    for (let field = 0; field < FIELDS; field++) if (fields[field] !== previous[field]) mask |= 1 << field;
    if (mask === 0) {
      if (++this.repeats > LAST_REPEAT - FIRST_REPEAT) this.writeRepeats();
      return;
    }
    this.writeRepeats();
    let letters = ALPHABET[mask];
    for (let field = 0; field < FIELDS; field++) if (mask & (1 << field)) letters += ALPHABET[fields[field]];
    this.text += letters;
    previous.set(fields);
    this.atCut = false;
  }

  /** The text so far. What is written after it can be read without it. */
  cut(): string {
    this.writeRepeats();
    this.atCut = true;
    return this.text;
  }

  private writeRepeats(): void {
    if (this.repeats > 0) this.text += ALPHABET[FIRST_REPEAT + this.repeats - 1];
    this.repeats = 0;
  }
}

/** A place on one tape, and the command there. */
class Cursor {
  readonly fields = new Uint8Array(FIELDS);
  private at = 0;
  private repeatsLeft = 0;

  constructor(private readonly text: string) {}

  /** Moves on by up to that many commands, and returns how many there were. */
  advance(commands: number): number {
    let left = commands;
    while (left > 0 && (this.repeatsLeft > 0 || this.at < this.text.length)) {
      if (this.repeatsLeft === 0) this.repeatsLeft = this.takeEntry();
      const taken = Math.min(this.repeatsLeft, left);
      this.repeatsLeft -= taken;
      left -= taken;
    }
    return commands - left;
  }

  /** Returns how many commands the entry stands for. */
  private takeEntry(): number {
    const symbol = this.take();
    if (symbol >= FIRST_REPEAT) return symbol - FIRST_REPEAT + 1;
    for (let field = 0; field < FIELDS; field++) if (symbol & (1 << field)) this.fields[field] = this.take();
    return 1;
  }

  /** Damaged text reads as wrong commands, which the fingerprints then catch. */
  private take(): number {
    return Math.max(ALPHABET.indexOf(this.text.charAt(this.at++)), 0);
  }
}

export function stepsOn(tape: string): number {
  return new Cursor(tape).advance(Number.MAX_SAFE_INTEGER);
}

/** Reads the tapes of all ships side by side. */
export class TapeReader {
  private readonly cursors: readonly Cursor[];
  private readonly commands: readonly Command[];

  constructor(tapes: readonly string[], skippedSteps = 0) {
    this.cursors = tapes.map((text) => new Cursor(text));
    this.commands = tapes.map(() => new Command());
    for (const cursor of this.cursors) cursor.advance(skippedSteps);
  }

  /** A command for each ship, valid until the next call, or nothing at the end. */
  read(): readonly Command[] | undefined {
    for (let ship = 0; ship < this.cursors.length; ship++) {
      if (this.cursors[ship].advance(1) === 0) return undefined;
      unpack(this.cursors[ship].fields, this.commands[ship]);
    }
    return this.commands;
  }
}
