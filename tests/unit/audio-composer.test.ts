// What the generative music plays, checked as notes.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BAR_STEPS, createComposer, SECTION_STEPS } from '../../src/audio/music/composer.ts';
import { MOTIF_STEPS } from '../../src/audio/music/motif.ts';
import { FORM, MODES, PATTERNS, PIECES } from '../../src/data/music.ts';

const anyPiece = fc.constantFrom(...Object.keys(PIECES));
const pitchClass = (pitch) => ((pitch % 12) + 12) % 12;
const partsOf = (steps) => new Set(steps.flatMap((step) => step.notes.map((note) => note.part)));

function compose(piece, seed, danger, sections) {
  const composer = createComposer(piece, seed);
  return Array.from({ length: sections }, () => Array.from({ length: SECTION_STEPS }, () => composer.next(danger)));
}

it('repeats itself for a seed and differs between seeds', () => {
  expect(compose('lane', 1, 0.8, 2)).toEqual(compose('lane', 1, 0.8, 2));
  expect(compose('lane', 1, 0.8, 2)).not.toEqual(compose('lane', 2, 0.8, 2));
});

it('stays in the scale and in range, with long melody notes on the chord', () => {
  fc.assert(
    fc.property(anyPiece, fc.integer(), fc.double({ min: 0, max: 1, noNaN: true }), (piece, seed, danger) => {
      const { modes } = PIECES[piece];
      const wrong = compose(piece, seed, danger, FORM.length + 1).flatMap((section, index) =>
        section.flatMap(({ chord, notes }) =>
          notes.filter(({ pitch, steps, strength }) => {
            const allowed = steps >= 4 ? chord.map(pitchClass) : MODES[modes[index % modes.length]].scale;
            const inRange = pitch >= 7 && pitch <= 64 && strength > 0 && strength <= 1;
            return !inRange || !allowed.includes(pitchClass(pitch));
          }),
        ),
      );
      expect(wrong).toEqual([]);
    }),
  );
});

it('adds layers as danger grows', () => {
  const [calm, tense, dire] = [0, 0.4, 1].map((danger) => partsOf(compose('lane', 3, danger, 1)[0]));
  expect([...calm].sort()).toEqual(['bass', 'bell', 'kick']);
  expect(tense.size).toBeGreaterThan(calm.size);
  expect(dire.size).toBeGreaterThan(tense.size);
});

it.each(['title', 'victory', 'defeat'])('keeps drums out of the %s music', (piece) => {
  const parts = partsOf(compose(piece, 3, 1, FORM.length).flat());
  expect(parts).toContain('bell');
  for (const drum of ['kick', 'snare', 'tick']) expect(parts).not.toContain(drum);
});

it('plays ten minutes without repeating a section or standing on one chord', () => {
  const count = Math.ceil((10 * PIECES.lane.tempo[1] * 4) / SECTION_STEPS);
  const sections = compose('lane', 9, 0.8, count);
  expect(new Set(sections.map((section) => JSON.stringify(section))).size).toBe(count);
  for (const section of sections) expect(new Set(section.map((step) => step.chord[0])).size).toBeGreaterThan(1);
});

it('brings the theme back', () => {
  const rhythms = compose('boss', 4, 1, FORM.length)
    .filter((_, index) => FORM[index].theme)
    .map((section) =>
      section
        .slice(0, MOTIF_STEPS)
        .map((step) => Number(partsOf([step]).has('lead')))
        .join(''),
    );
  expect(rhythms.length).toBeGreaterThan(1);
  expect(rhythms[0]).toContain('1');
  expect(new Set(rhythms).size).toBe(1);
});

it('has patterns that fill their bars exactly', () => {
  for (const [name, patterns] of Object.entries(PATTERNS)) {
    for (const pattern of patterns) expect(pattern).toHaveLength(name === 'motif' ? MOTIF_STEPS : BAR_STEPS);
  }
});

it('has grooves that fill their bars exactly', () => {
  const patterns = Object.values(PIECES).flatMap(({ groove = {} }) => Object.values(groove).flat());
  for (const pattern of patterns) expect(pattern).toMatch(new RegExp(`^[xo^5.]{${BAR_STEPS}}$`));
});

it.each(['siege', 'standard', 'vacuum', 'soup', 'pit'])('follows danger in the %s music', (piece) => {
  const [calm, dire] = [0, 1].map((danger) => partsOf(compose(piece, 3, danger, 1)[0]));
  expect(calm.size).toBeGreaterThan(0);
  expect(dire.size).toBeGreaterThan(calm.size);
  expect(PIECES[piece].drivesAbove).toBeLessThan(1);
});

it('plays different notes in every piece, even from one seed', () => {
  const openings = Object.keys(PIECES).map((piece) => JSON.stringify(compose(piece, 5, 0.5, 1)));
  expect(new Set(openings).size).toBe(openings.length);
});
