// Conducts the music: follows scene and danger, and schedules the composer's notes a little ahead of the clock.
import type { MusicScene } from '../../data/audio.ts';
import { MUSIC, PIECES, type Piece } from '../../data/music.ts';
import { approach, mix, seededRandom } from '../numbers.ts';
import { createBed } from './bed.ts';
import { createComposer } from './composer.ts';
import { createInstruments } from './instruments.ts';
import { createStudio } from './studio.ts';

export interface Music {
  /** Call several times a second. The time is passed in so that an offline render can run ahead of its context. */
  update(time: number, scene: MusicScene, danger: number): void;
}

const STEPS_PER_BEAT = 4;
/** The least notice that the audio thread needs to start a note cleanly. */
const NOTICE = 0.02;

export function createMusic(output: AudioNode, seed: number): Music {
  const random = seededRandom(seed);
  const studio = createStudio(output, random);
  const bed = createBed(studio);
  const playNote = createInstruments(studio, random);
  let piece: Piece = 'title';
  let composer = createComposer(piece, seed);
  let danger = 0;
  let lastTime = output.context.currentTime;
  let stepTime = 0;

  return {
    update(time: number, scene: MusicScene, targetDanger: number): void {
      const paused = scene === 'paused';
      if (!paused && scene !== piece) {
        piece = scene;
        composer = createComposer(piece, Math.floor(random() * 2 ** 31));
      }
      if (!paused) {
        const target = PIECES[piece].drivesAbove === undefined ? 0 : targetDanger;
        danger = approach(danger, target, time - lastTime, target > danger ? MUSIC.dangerRise : MUSIC.dangerFall);
      }
      lastTime = time;

      const tuning = PIECES[piece];
      const grit = mix(tuning.grit[0], tuning.grit[1], danger);
      const stepSeconds = 60 / mix(tuning.tempo[0], tuning.tempo[1], danger) / STEPS_PER_BEAT;
      studio.update(time, grit, paused);
      bed.update(time, tuning, danger);

      // After a stall the music carries on from where it was, and does not play the missed notes in a heap.
      if (stepTime < time) stepTime = time + NOTICE;
      for (; stepTime < time + MUSIC.lookahead; stepTime += stepSeconds) {
        const { chord, notes } = composer.next(danger);
        bed.setChord(stepTime, chord);
        for (const note of notes) {
          if (!paused || MUSIC.pausedParts.includes(note.part)) playNote(note, stepTime, stepSeconds, grit);
        }
      }
    },
  };
}
