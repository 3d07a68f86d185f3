// Decides which notes sound on each sixteenth. It knows nothing of Web Audio, and a seed fixes its choices.
import {
  ARPEGGIOS,
  type Arrangement,
  FORM,
  MODES,
  type Mode,
  MUSIC,
  PATTERNS,
  type Part,
  PIECES,
  type Piece,
  type Rhythm,
} from '../../data/music.ts';
import { clamp, pick, type Random, seededRandom } from '../numbers.ts';
import {
  DEGREES_PER_OCTAVE,
  developMotif,
  inventMotif,
  MOTIF_STEPS,
  type Motif,
  type MotifNote,
  nearestRoot,
} from './motif.ts';

export interface Note {
  readonly part: Part;
  /** Semitones above the 27.5 Hz root. Drums ignore it. */
  readonly pitch: number;
  readonly steps: number;
  /** Above 0, up to 1. */
  readonly strength: number;
}

export interface Step {
  /** Root, third and fifth, in semitones above the 27.5 Hz root. */
  readonly chord: readonly number[];
  readonly notes: readonly Note[];
}

export interface Composer {
  next(danger: number): Step;
}

interface Section extends Arrangement {
  readonly scale: readonly number[];
  readonly chords: readonly number[];
  readonly melody: readonly Motif[];
  readonly arpeggio: readonly number[];
  readonly patterns: Readonly<Record<Rhythm, string>>;
}

export const BAR_STEPS = 16;
export const SECTION_STEPS = 4 * MOTIF_STEPS;
const SOFT = 0.6;

function composeSection(piece: Piece, index: number, theme: Motif, random: Random): Section {
  const { modes, groove } = PIECES[piece];
  const rhythms = { ...PATTERNS, ...groove };
  const { scale, progressions }: Mode = MODES[modes[index % modes.length]];
  const arrangement = FORM[index % FORM.length];
  // A piece opens on its home chord, under the effect that announces it.
  const chords = index === 0 ? progressions[0] : pick(progressions, random);
  return {
    ...arrangement,
    scale,
    chords,
    melody: developMotif(arrangement.theme ? theme : inventMotif(random), chords, random),
    arpeggio: pick(ARPEGGIOS, random),
    patterns: {
      calmKick: pick(rhythms.calmKick, random),
      drivingKick: pick(rhythms.drivingKick, random),
      snare: pick(rhythms.snare, random),
      snareFill: pick(rhythms.snareFill, random),
      tick: pick(rhythms.tick, random),
      calmBass: pick(rhythms.calmBass, random),
      drivingBass: pick(rhythms.drivingBass, random),
    },
  };
}

function pitchOf(scale: readonly number[], degree: number): number {
  const octave = Math.floor(degree / DEGREES_PER_OCTAVE);
  return 12 * octave + scale[degree - octave * DEGREES_PER_OCTAVE];
}

/** Every note that the section holds at a step, before danger and rests thin them. */
function notesAt(section: Section, step: number, chord: readonly number[], driving: boolean): Note[] {
  const { patterns, arpeggio } = section;
  const notes: Note[] = [];
  const inBar = step % BAR_STEPS;

  function strike(part: Part, pattern: string, steps: number): void {
    const mark = pattern[inBar];
    if (mark === '.') return;
    const pitch = 12 + (mark === '5' ? chord[2] : chord[0]) + (mark === '^' ? 12 : 0);
    notes.push({ part, pitch, steps: pattern[inBar + 1] === '.' ? steps : 1, strength: mark === 'x' ? 1 : SOFT });
  }
  strike('kick', driving ? patterns.drivingKick : patterns.calmKick, 1);
  strike('snare', step >= SECTION_STEPS - BAR_STEPS ? patterns.snareFill : patterns.snare, 1);
  strike('tick', patterns.tick, 1);
  strike('bass', driving ? patterns.drivingBass : patterns.calmBass, 2);

  const arpEvery = driving ? 1 : 2;
  if (step % arpEvery === 0) {
    const tone = arpeggio[((step % MOTIF_STEPS) / arpEvery) % arpeggio.length];
    const pitch = 36 + chord[tone % 3] + 12 * Math.floor(tone / 3);
    notes.push({ part: 'arp', pitch, steps: 2, strength: step % 4 === 0 ? 1 : SOFT });
  }

  const phrase = section.melody[Math.floor(step / MOTIF_STEPS)];
  const sung = phrase.find((note: MotifNote): boolean => note.start === step % MOTIF_STEPS);
  if (sung) {
    const pitch = pitchOf(section.scale, sung.degree);
    notes.push({ part: 'lead', pitch: 36 + pitch, steps: sung.steps, strength: 1 });
    notes.push({ part: 'bell', pitch: 48 + pitch, steps: sung.steps, strength: sung.steps >= 4 ? 1 : SOFT });
  }
  return notes;
}

export function createComposer(piece: Piece, seed: number): Composer {
  const random = seededRandom(seed);
  const { parts, drivesAbove = 1 } = PIECES[piece];
  let position = 0;
  let theme: Motif;
  let section: Section;
  let driving = false;

  function presence(part: Part, danger: number): number {
    const fullAt = parts[part];
    if (fullAt === undefined || section.rests.includes(part)) return 0;
    return clamp(1 + (danger - fullAt) / MUSIC.partFade, 0, 1);
  }

  return {
    next(danger: number): Step {
      const step = position % SECTION_STEPS;
      if (step === 0) {
        const index = position / SECTION_STEPS;
        if (index % FORM.length === 0) theme = inventMotif(random);
        section = composeSection(piece, index, theme, random);
      }
      // Only on a bar line, or the groove would stumble.
      if (step % BAR_STEPS === 0) driving = danger > drivesAbove;
      position++;

      const root = nearestRoot(section.chords[Math.floor(step / MOTIF_STEPS)]);
      const chord = [0, 2, 4].map((above: number): number => pitchOf(section.scale, root + above));
      const notes = notesAt(section, step, chord, driving)
        .map((note: Note): Note => ({ ...note, strength: note.strength * presence(note.part, danger) }))
        .filter((note: Note): boolean => note.strength > 0);
      return { chord, notes };
    },
  };
}
