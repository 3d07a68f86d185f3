import { expect, test } from 'vitest';
import { PadSeats } from '../../src/app/colony/pad-seats.ts';

const padOf = (id, mapping = 'standard', axes = [0, 0]) => ({
  id,
  mapping,
  axes,
  connected: true,
  buttons: [{ pressed: false }],
});

function seat(pads) {
  const seats = new PadSeats({ getGamepads: () => pads });
  return () => ['first', 'second'].map((name) => seats.padsOf(name).flatMap((pad) => pad?.id ?? []));
}

test('pedals get no seat, and a pad of an unknown layout gets one by a press', () => {
  const pads = [padOf('pad'), padOf('odd pad', ''), padOf('pedals', '', [-1, -1])];
  const seated = seat(pads);
  expect(seated()).toEqual([[], ['pad']]);
  pads[1].buttons[0].pressed = true;
  expect(seated()).toEqual([['odd pad'], ['pad']]);
});

test('losing one pad leaves the other in its seat, and the lost one returns to its own', () => {
  const pads = [padOf('one'), padOf('two')];
  const seated = seat(pads);
  expect(seated()).toEqual([['one'], ['two']]);
  pads[1] = null;
  expect(seated()).toEqual([['one'], []]);
  pads[1] = padOf('two');
  expect(seated()).toEqual([['one'], ['two']]);
});
