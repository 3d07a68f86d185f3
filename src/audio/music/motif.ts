// Invents two-bar motifs and develops them into eight-bar melodies. Pitches here are scale degrees.
import { PATTERNS } from '../../data/music.ts';
import { clamp, pick, type Random } from '../numbers.ts';

export interface MotifNote {
  /** In sixteenths, like `steps`. */
  readonly start: number;
  readonly steps: number;
  readonly degree: number;
}

export type Motif = readonly MotifNote[];

export const DEGREES_PER_OCTAVE = 7;
/** A motif, and so a chord, lasts two bars. */
export const MOTIF_STEPS = 32;
const MOVES = [-2, -1, -1, -1, 1, 1, 1, 2, 3];
const LOWEST = -2;
const HIGHEST = 7;

export function inventMotif(random: Random): Motif {
  const rhythm: string = pick(PATTERNS.motif, random);
  const notes: MotifNote[] = [];
  let degree = pick([0, 2, 4], random);
  for (let start = 0; start < rhythm.length; start++) {
    if (rhythm[start] !== 'x') continue;
    let steps = 1;
    while (rhythm[start + steps] === '.') steps++;
    notes.push({ start, steps, degree });
    const move = pick(MOVES, random);
    // Turning back at the edges keeps the line moving where a clamp would repeat a note.
    degree += degree + move < LOWEST || degree + move > HIGHEST - 2 ? -move : move;
  }
  return notes;
}

function isChordTone(degree: number, chord: number): boolean {
  const aboveRoot = (((degree - chord) % DEGREES_PER_OCTAVE) + DEGREES_PER_OCTAVE) % DEGREES_PER_OCTAVE;
  return aboveRoot === 0 || aboveRoot === 2 || aboveRoot === 4;
}

/** The chord's root in the octave nearest the tonic. */
export function nearestRoot(chord: number): number {
  return chord > 4 ? chord - DEGREES_PER_OCTAVE : chord;
}

/** Long notes move onto the chord; short ones may pass between its tones. */
function fitToChord(motif: Motif, chord: number): Motif {
  let previous = Number.NaN;
  return motif.map((note: MotifNote): MotifNote => {
    let degree = clamp(note.degree, LOWEST, HIGHEST);
    if (note.steps >= 4 && !isChordTone(degree, chord)) {
      const neighbours = [degree - 1, degree + 1].filter((near: number): boolean => isChordTone(near, chord));
      degree = neighbours[0] === previous ? neighbours[neighbours.length - 1] : neighbours[0];
    }
    previous = degree;
    return { ...note, degree };
  });
}

function reshape(motif: Motif, change: (degree: number) => number): Motif {
  return motif.map((note: MotifNote): MotifNote => ({ ...note, degree: change(note.degree) }));
}

/** One motif for each of four chords: statement, sequence, departure and a close on the last chord's root. */
export function developMotif(motif: Motif, chords: readonly number[], random: Random): readonly Motif[] {
  const shift = pick([-1, 1, 2], random);
  const sequence = reshape(motif, (degree: number): number => degree + shift);
  const departure = random() < 0.5 ? reshape(motif, (degree: number): number => 5 - degree) : inventMotif(random);
  const half = MOTIF_STEPS / 2;
  const close = [
    ...motif
      .filter((note: MotifNote): boolean => note.start < half)
      .map((note: MotifNote): MotifNote => ({ ...note, steps: Math.min(note.steps, half - note.start) })),
    { start: half, steps: 10, degree: nearestRoot(chords[3]) },
  ];
  return [motif, sequence, departure, close].map(
    (phrase: Motif, index: number): Motif => fitToChord(phrase, chords[index]),
  );
}
