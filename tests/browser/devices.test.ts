// Runs by one device alone, from the title to an ending and back. Dev tools only bring the next moment nearer.
import { describe, expect, it } from 'vitest';
import { PHONE, SMALL_WINDOW, useBrowser } from './support/browser.ts';
import { Pad } from './support/pad.ts';
import { buildOf, lose, makeSafe, offerCards, win } from './support/shortcuts.ts';

/** Each gives the same acts. `steer` goes down the screen; `steer` and `charge` last until `letGo`. */
const DEVICES = {
  async keyboard(game) {
    const { keyboard } = game.page;
    return {
      async choose(name) {
        await game.control(name);
        for (let steps = 0; steps < 60 && !(await game.focused()).startsWith(name); steps++) await game.press('Tab');
        await game.press('Enter');
      },
      steer: () => keyboard.down('ArrowDown'),
      charge: () => keyboard.down('Space'),
      letGo: () => keyboard.up('ArrowDown').then(() => keyboard.up('Space')),
      pause: () => game.press('Escape'),
      takeCard: () => game.press('Enter'),
    };
  },

  async touch(game) {
    const { touchscreen } = game.page;
    const fingers = [];
    return {
      choose: (name) => game.tap(name),
      async steer() {
        fingers.push(await touchscreen.touchStart(120, 300));
        await fingers[0].move(120, 370);
      },
      async charge() {
        const { x, y } = await (await game.control('Ultimate')).clickablePoint();
        fingers.push(await touchscreen.touchStart(x, y));
      },
      async letGo() {
        for (const finger of fingers.splice(0)) await finger.end();
      },
      pause: () => game.tap('Pause'),
      takeCard: () => game.tap('1'),
    };
  },

  async gamepad(game) {
    const pad = await Pad.plugInto(game);
    return {
      choose: (name) => pad.choose(name),
      steer: () => pad.tilt(0, 1),
      charge: () => pad.hold('RT'),
      letGo: () => pad.tilt().then(() => pad.hold()),
      pause: () => pad.press('Start'),
      takeCard: () => pad.press('A'),
    };
  },
};

/** WebGPU is slow to start in software. It has the keyboard in play.test.ts, and touch in presses.test.ts. */
const RUNS = {
  webgl: ['Lane touch', 'Lane gamepad', 'Siege keyboard', 'Siege touch', 'Siege gamepad'],
  webgpu: ['Siege gamepad'],
};

describe.each(['webgl', 'webgpu'] as const)('on %s', (backend) => {
  const open = useBrowser(backend);

  it.each(RUNS[backend].map((run) => run.split(' ')))('plays %s by %s alone', async (mode, device) => {
    const game = await open('dev', { viewport: device === 'touch' ? PHONE : SMALL_WINDOW });
    await game.reaches('title');
    const player = await DEVICES[device](game);
    await player.choose('New run');
    await player.choose(mode);
    await player.choose('Start');
    await makeSafe(game);
    expect(await game.run(() => [teem.status().backend, teem.dev.app.run.mode.name])).toEqual([backend, mode]);

    // On an upright phone the world is turned, and down the screen is towards the left flank.
    const [axis, sign] = device === 'touch' ? ['x', -1] : ['y', 1];
    const from = (await game.status()).player[axis];
    await player.steer();
    await game.until((axis, sign, from) => sign * (teem.status().player[axis] - from) > 15, axis, sign, from);
    await player.charge();
    await game.until(() => teem.dev.app.run.ships[0].ultimate.chargeTicks > 0);
    await player.letGo();
    await game.until(() => teem.dev.app.run.ships[0].throttle === 0 && !teem.dev.app.input.charge);

    await player.pause();
    await game.reaches('paused');
    await player.choose('Resume');
    await game.reaches('playing');

    const before = await buildOf(game);
    await offerCards(game);
    await game.outlastGuard();
    await player.takeCard();
    await game.reaches('playing');
    expect(await buildOf(game)).not.toEqual(before);

    await (mode === 'Siege' ? win(game) : lose(game));
    await game.outlastGuard();
    await player.choose('Title');
    await game.reaches('title');
  });

  if (backend === 'webgl') {
    it('keeps no key held past a right click, ignores pedals, and pauses when the pad goes', async () => {
      const game = await open('mode=lane&dev');
      await makeSafe(game);
      const { keyboard, mouse } = game.page;
      const moveX = () => game.run(() => teem.dev.app.input.moveX);
      await game.run(() => addEventListener('contextmenu', (event) => (window.menuOpened = !event.defaultPrevented)));
      await keyboard.down('KeyD');
      await mouse.click(320, 200, { button: 'right' });
      await game.plays();
      expect([await game.run(() => menuOpened), await moveX()]).toEqual([false, 1]);

      // The browser's menu would take the release, so none is sent.
      await (await game.control('Pause')).click({ button: 'right' });
      await game.reaches('paused');
      const pad = await Pad.plugInto(game);
      await game.run(() => {
        const getPad = navigator.getGamepads;
        window.pedals = { connected: true, mapping: '', id: 'pedals', axes: [-1, -1], buttons: [] };
        navigator.getGamepads = () => [pedals, ...getPad()];
      });
      await game.outlastGuard();
      await pad.choose('Resume');
      await game.plays();
      expect(await moveX()).toBe(0);
      await pad.tilt(1, 0);
      await game.until(() => teem.dev.app.input.moveX === 1);

      await game.run(() => {
        navigator.getGamepads = () => [pedals, null];
      });
      await game.reaches('paused');
    });

    it('lets go of the touch stick when the system cancels the touch', async () => {
      const game = await open('mode=lane&dev', { viewport: PHONE });
      await makeSafe(game);
      const devtools = await game.page.createCDPSession();
      const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', { x: 120, y: 300 });
      await touch('touchMove', { x: 190, y: 300 });
      await game.until(() => teem.dev.app.input.moveX > 0.5);
      await touch('touchCancel');
      await game.plays();
      expect(await game.run(() => teem.dev.app.input.moveX)).toBe(0);
    });
  }
});
