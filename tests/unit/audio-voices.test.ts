// The limits on how many effects sound and how often, and the files behind them.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { glide } from '../../src/audio/nodes.ts';
import { seededRandom } from '../../src/audio/numbers.ts';
import { swellLevel } from '../../src/audio/swell.ts';
import { VoiceGate } from '../../src/audio/voice-gate.ts';
import { CUES, EFFECTS, SOUNDING_STATES } from '../../src/data/audio.ts';

describe('the voice gate', () => {
  it('keeps every cue within its cap and gap, however it is called', () => {
    const pauses = fc.array(fc.double({ min: 0, max: 0.3, noNaN: true }), { minLength: 50, maxLength: 300 });
    const durations = fc.double({ min: 0.02, max: 3, noNaN: true });
    fc.assert(
      fc.property(fc.constantFrom(...Object.values(CUES)), pauses, durations, (tuning, waits, duration) => {
        const gate = new VoiceGate(tuning, seededRandom(1));
        const ends = [];
        let now = 0;
        let lastStart = -Infinity;
        for (const wait of waits) {
          now += wait;
          const rate = gate.admit(now, duration);
          const allowed = now - lastStart >= tuning.gap && ends.filter((end) => end > now).length < tuning.voices;
          expect(rate > 0).toBe(allowed);
          if (!allowed) continue;
          lastStart = now;
          ends.push(now + duration / rate);
        }
      }),
    );
  });

  it('turns 10,000 kills in a second into a handful of plays, each at its own pitch', () => {
    const gate = new VoiceGate(CUES.kill, seededRandom(1));
    const rates = Array.from({ length: 10_000 }, (_, kill) => gate.admit(kill / 10_000, 0.12)).filter(Boolean);
    expect(rates.length).toBeGreaterThan(5);
    expect(rates.length).toBeLessThan(20);
    expect(new Set(rates).size).toBe(rates.length);
  });

  it('lets every shot of the gun through at 20 a second', () => {
    const seconds = (readFileSync(new URL('../../public/sounds/gun.wav', import.meta.url)).length - 44) / 44_100;
    const gate = new VoiceGate(CUES.gun, seededRandom(1));
    expect(Array.from({ length: 200 }, (_, shot) => gate.admit(shot / 20, seconds))).not.toContain(0);
  });

  it('climbs a run and starts it again after a silence', () => {
    const gate = new VoiceGate({ gain: 1, voices: 4, gap: 0, detune: 0, run: [0, 12, 24] }, seededRandom(1));
    const times = [0, 0.1, 0.2, 0.3, 0.4, 0.5 + EFFECTS.runReset];
    expect(times.map((time) => gate.admit(time, 0.1))).toEqual([1, 2, 4, 1, 2, 1]);
  });
});

it('swells with the kill rate, and stays in range for nonsense', () => {
  expect([Number.NaN, -1, 0, 5, 10_000, Infinity].map(swellLevel)).toEqual([0, 0, 0, 0, 1, 1]);
  expect(swellLevel(40)).toBeGreaterThan(0);
  expect(swellLevel(400)).toBeGreaterThan(swellLevel(40));
});

it('adds no automation events for a target that holds still', () => {
  const targets = [];
  const steer = glide({ value: 0, setTargetAtTime: (target) => targets.push(target) }, 0.1);
  for (const target of [0, 0, 0.5, 0.5, 0.5001, 0, 0]) steer(target, 0);
  expect(targets).toEqual([0.5, 0]);
});

it.each([...Object.keys(CUES), ...SOUNDING_STATES, 'swell'])('has a recording of %s', (name) => {
  const file = readFileSync(new URL(`../../public/sounds/${name}.wav`, import.meta.url));
  expect(file.toString('latin1', 8, 12)).toBe('WAVE');
  expect(file.length).toBeGreaterThan(1000);
});
