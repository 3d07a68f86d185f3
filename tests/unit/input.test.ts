// The controller, driven through a fake window.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DEFAULT_BINDINGS, PAD } from '../../src/data/controls.ts';
import { Input } from '../../src/platform/input/input.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const listeners = new Map();
  const addEventListener = (type, listener) => listeners.set(type, listener);
  const pads = [null];
  const view = { addEventListener, navigator: { getGamepads: () => pads }, matchMedia: () => ({ matches: false }) };
  const page = { addEventListener, defaultView: view, hidden: false };
  const surface = { ownerDocument: page, style: {}, setPointerCapture() {} };
  const input = new Input(surface, () => DEFAULT_BINDINGS);
  const actions = [];
  input.onAction = (action) => actions.push(action);
  input.onInterrupt = () => actions.push('interrupt');
  /** Says whether the default was prevented. */
  const send = (type, fields = {}) => {
    const preventDefault = vi.fn();
    listeners.get(type)({ target: surface, key: '', button: 0, pointerType: 'touch', preventDefault, ...fields });
    return preventDefault.mock.calls.length > 0;
  };
  const plug = (mapping, { slot = 1, axes = [0, 0, 0, 0], down = [] } = {}) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    pads[slot] = { connected: true, mapping, axes, buttons };
    send('gamepadconnected');
    return pads[slot];
  };
  const polled = () => {
    input.poll();
    return input;
  };
  return { input, actions, send, plug, pads, polled, view, page };
}

test('keys act by position, and only directions repeat', () => {
  const { actions, send, polled, input } = setUp();
  for (const code of ['Digit1', 'Escape', 'KeyZ', 'KeyW', 'ArrowRight']) {
    send('keydown', { code, key: '&' });
    send('keydown', { code, key: '&', repeat: true });
  }
  input.stopRepeat();
  send('keydown', { code: 'ArrowRight', repeat: true });
  expect(actions).toEqual(['card1', 'pause', 'any', 'up', 'up', 'right', 'right']);
  expect(polled().moveY).toBeCloseTo(-Math.SQRT1_2);
  send('keyup', { code: 'KeyW' });
  expect(polled()).toMatchObject({ moveX: 1, moveY: 0 });
});

test('shortcuts, typing and focused controls keep their keys', () => {
  const { actions, send } = setUp();
  const slider = { tagName: 'INPUT', type: 'range' };
  for (const event of [
    { code: 'KeyR', ctrlKey: true },
    { code: 'KeyR', target: { tagName: 'INPUT', type: 'text' } },
    { code: 'Space', target: { tagName: 'BUTTON' } },
    { code: 'ArrowLeft', target: slider },
  ]) {
    expect(send('keydown', event)).toBe(false);
  }
  expect(send('keydown', { code: 'ArrowUp', target: slider })).toBe(true);
  expect(actions).toEqual(['up']);
});

test('Space held from play does not press a button that takes the focus', () => {
  const { send, polled } = setUp();
  send('keydown', { code: 'Space' });
  expect(polled().charge).toBe(true);
  const onCard = { code: 'Space', target: { tagName: 'BUTTON' } };
  expect([send('keydown', { ...onCard, repeat: true }), send('keyup', onCard), send('keydown', onCard)]).toEqual([
    true,
    true,
    false,
  ]);
});

test.each(['blur', 'visibilitychange'])('%s releases everything and silences pads', (type) => {
  const { input, actions, send, plug, polled, page } = setUp();
  send('keydown', { code: 'KeyD' });
  send('pointerdown', { pointerId: 1, clientX: 0, clientY: 0 });
  input.setTouchCharge(true);
  page.hidden = true;
  send(type);
  plug('standard').buttons[0].pressed = true;
  polled();
  send('focus');
  expect(polled()).toMatchObject({ moveX: 0, charge: false, stick: { active: false } });
  expect(actions).toEqual(['right', 'interrupt']);
});

test('a pad works menus while the loop is stopped, until it is unplugged', () => {
  const { input, actions, plug, pads } = setUp();
  const pad = plug('standard');
  pad.axes = [0.1, 0.1, 0, -1];
  vi.advanceTimersByTime(100);
  expect(input).toMatchObject({ moveX: 0, aim: 'stick', aimY: -1 });
  pad.axes[1] = 1;
  pad.buttons[0].pressed = true;
  vi.advanceTimersByTime(500);
  expect(actions).toEqual(['confirm', 'down', 'down']);
  expect(input).toMatchObject({ device: 'gamepad', charge: true });
  pads.pop();
  vi.advanceTimersByTime(500);
  expect([input.charge, input.moveY, actions.slice(3), vi.getTimerCount()]).toEqual([false, 0, ['interrupt'], 0]);
});

test('losing a pad interrupts play only if it was the one in use', () => {
  const { actions, send, plug, pads, polled } = setUp();
  plug('standard', { slot: 0 });
  plug('standard', { down: [2] });
  pads[0] = null;
  polled();
  send('keydown', { code: 'KeyW' });
  pads[1] = null;
  polled();
  expect(actions).toEqual(['reroll', 'up']);
});

test('pedals and switches do nothing, however they are pressed, and hide no pad', () => {
  const { actions, plug, polled } = setUp();
  const pedals = plug('', { slot: 0, axes: [-1, 1], down: [0] });
  for (const travel of [-1, -0.5, 0, 0.5, 1, 0, -1]) {
    pedals.axes[0] = travel;
    vi.advanceTimersByTime(PAD.restMs / 2);
    expect(polled()).toMatchObject({ moveX: 0, moveY: 0, charge: false, device: 'keyboard' });
  }
  expect(actions).toEqual([]);
  plug('standard').axes[0] = 1;
  expect(polled()).toMatchObject({ moveX: 1, moveY: 0 });
});

test.each(['key', 'pad'])('a pedal that the browser first reported as centred gives way to a %s', (other) => {
  const { send, plug, polled } = setUp();
  plug('', { slot: 0 }).axes[1] = -1;
  polled();
  if (other === 'key') send('keydown', { code: 'KeyD' });
  else plug('standard', { axes: [1, 0, 0, 0] });
  expect(polled()).toMatchObject({ moveX: 1, moveY: 0 });
});

test('a stick of an unknown layout that was pushed when it was found steers once it has rested', () => {
  const { plug, polled } = setUp();
  const pad = plug('', { axes: [-1, 0] });
  pad.axes[0] = 0;
  vi.advanceTimersByTime(2 * PAD.restMs);
  pad.axes[0] = -1;
  expect(polled().moveX).toBe(-1);
});

test.each([
  ['contextmenu', { target: { tagName: 'BUTTON' } }],
  ['pointerdown', { pointerType: 'mouse', button: 2, shiftKey: true }],
  ['dragstart', {}],
  ['beforeprint', {}],
])('%s, which hides a release, lets go of every key and interrupts play', (type, fields) => {
  const { actions, send, polled } = setUp();
  send('keydown', { code: 'KeyD' });
  expect(send(type, fields)).toBe(false);
  expect([polled().moveX, actions]).toEqual([0, ['right', 'interrupt']]);
});

test('neither a right click on the field nor a long press on a button interrupts play', () => {
  const { actions, send, polled } = setUp();
  send('keydown', { code: 'KeyD' });
  expect(send('contextmenu')).toBe(true);
  for (const type of ['pointerdown', 'contextmenu']) send(type, { target: { tagName: 'BUTTON' } });
  expect([polled().moveX, actions]).toEqual([1, ['right']]);
});

test('Command lets go of the keys, whose releases macOS hides, but not of a pad', () => {
  const { send, plug, polled } = setUp();
  plug('standard', { down: [7] });
  send('keydown', { code: 'KeyD' });
  send('keydown', { code: 'MetaLeft', metaKey: true });
  send('keydown', { code: 'KeyD', metaKey: true });
  expect(polled()).toMatchObject({ moveX: 0, charge: true });
});

test('an unknown pad layout moves, but does not aim or pause', () => {
  const { actions, plug, polled } = setUp();
  const pad = plug('');
  pad.axes = [1, 0, -1, 0];
  pad.buttons[9].pressed = true;
  expect(polled()).toMatchObject({ moveX: 1, aim: 'none' });
  expect(actions).toEqual(['any', 'right']);
});

test('forbidden pads are asked for once', () => {
  const { view, polled } = setUp();
  view.navigator.getGamepads = vi.fn(() => {
    throw new Error('SecurityError');
  });
  polled().poll();
  expect(view.navigator.getGamepads).toHaveBeenCalledOnce();
});

test('capture takes the next press in place of its action', async () => {
  const { input, actions, send, plug, polled } = setUp();
  const captures = [input.capture()];
  send('keydown', { code: 'KeyR' });
  captures.push(input.capture());
  plug('').buttons[7].pressed = true;
  captures.push(polled().capture());
  send('keydown', { code: 'Escape' });
  expect(await Promise.all(captures)).toEqual(['KeyR', 'Raw7', undefined]);
  expect(actions).toEqual([]);
});

test.each(['pointerup', 'pointercancel', 'lostpointercapture'])('on %s a second finger takes the stick', (type) => {
  const { send, polled } = setUp();
  const finger = (event, pointerId, clientX) => send(event, { pointerId, clientX, clientY: 0 });
  finger('pointerdown', 1, 100);
  finger('pointerdown', 2, 500);
  finger('pointermove', 1, 300);
  finger('pointermove', 2, 400);
  expect(polled()).toMatchObject({ moveX: 1, device: 'touch', stick: { centreX: 252, knobX: 300 } });
  finger(type, 1);
  expect(polled().moveX).toBe(0);
  finger('pointermove', 2, 400);
  finger('pointermove', 2, 300);
  expect(polled().moveX).toBe(-1);
});

test('the mouse aims while its button is held on the field', () => {
  const { send, polled } = setUp();
  const mouse = { pointerType: 'mouse', buttons: 1, clientX: 5, clientY: 7 };
  send('pointerdown', { ...mouse, target: { tagName: 'BUTTON' } });
  expect(polled().aim).toBe('none');
  send('pointerdown', mouse);
  expect(polled()).toMatchObject({ aim: 'pointer', pointerX: 5, pointerY: 7 });
  send('pointerup', mouse);
  expect(polled().aim).toBe('none');
});
