// Rebinding never strands an action, and keys are named as the player sees them.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BINDABLE, DEFAULT_BINDINGS, FIXED_INPUTS } from '../../src/data/controls.ts';
import { inputKind, meaningOf, rebind } from '../../src/platform/input/bindings.ts';
import { keyLabel, learnKey, learnLayout } from '../../src/platform/input/labels.ts';

test('any series of rebindings keeps each action on every device that had it', () => {
  const codes = [
    ...Object.values(DEFAULT_BINDINGS).flat(),
    ...Object.keys(FIXED_INPUTS),
    'KeyF',
    'KeyL',
    'Raw5',
    'Tab',
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...BINDABLE), fc.constantFrom(...codes)), {
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(steps, (changes) => {
      const bindings = changes.reduce((current, [action, code]) => rebind(current, action, code), DEFAULT_BINDINGS);
      const all = Object.values(bindings).flat();
      expect(new Set(all).size).toBe(all.length);
      for (const action of BINDABLE) {
        const working = bindings[action].filter(
          (code) => meaningOf(bindings, code) === action || (action === 'charge' && FIXED_INPUTS[code] === 'confirm'),
        );
        expect(working.map(inputKind)).toEqual(expect.arrayContaining(DEFAULT_BINDINGS[action].map(inputKind)));
      }
    }),
    { seed: 1 },
  );
});

test('taking a key swaps it, but never hands Space to a menu action', () => {
  expect(rebind(DEFAULT_BINDINGS, 'up', 'KeyR')).toMatchObject({ up: ['KeyR', 'ArrowUp', 'Pad12'], restart: ['KeyW'] });
  expect(rebind(DEFAULT_BINDINGS, 'charge', 'KeyR').restart).toEqual(['KeyF']);
  expect(rebind(DEFAULT_BINDINGS, 'up', 'Enter')).toBe(DEFAULT_BINDINGS);
  expect(meaningOf(rebind(DEFAULT_BINDINGS, 'down', 'KeyK'), 'KeyK')).toBe('down');
});

test('labels follow the layout where it is known', async () => {
  await learnLayout({ keyboard: { getLayoutMap: () => Promise.reject(new Error('refused')) } });
  expect(['KeyW', 'ShiftLeft', 'Pad9', 'Raw9'].map(keyLabel)).toEqual(['W', 'Shift Left', 'Start', 'Button 10']);
  await learnLayout({ keyboard: { getLayoutMap: async () => new Map(Object.entries({ KeyW: 'z', Digit1: '&' })) } });
  learnKey('KeyA', 'q');
  expect(['KeyW', 'KeyA', 'Digit1'].map(keyLabel)).toEqual(['Z', 'Q', '1']);
});
