// A screen of controls that keys, pads, mouse and touch can all work. One is up at a time.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isDirection } from '../../platform/input/bindings.ts';
import type { ActionHandler, ShellProps } from '../shell.ts';
import { focusOn, navigate, reachable, trapTab } from './navigation.ts';

/** About the time that it takes to notice that play has stopped. */
const GUARD_MS = 350;

export interface MenuProps extends ShellProps {
  readonly label: string;
  readonly class?: string;
  /** For a menu that interrupts play: a press begun in its first moment was meant for the game, and does nothing. */
  readonly guarded?: boolean;
  readonly onBack?: () => void;
  /** Asked before the menu acts. */
  readonly onAction?: ActionHandler;
  readonly children?: ComponentChildren;
}

export function Menu({ shell, label, class: look = '', guarded, onBack, onAction, children }: MenuProps): VNode {
  const root = useRef<HTMLDivElement>(null);
  const [openedAt] = useState(() => performance.now());
  const strayPress = useRef(false);
  const isEarly = (): boolean => guarded === true && performance.now() - openedAt < GUARD_MS;
  const find = (selector: string): HTMLElement | null | undefined => root.current?.querySelector<HTMLElement>(selector);
  const focusDefault = (): void => focusOn(find('[data-default]') ?? reachable()[0]);

  const handle: ActionHandler = (action, key) => {
    const focused = reachable().find((control) => control === document.activeElement);
    if (onAction?.(action, key)) return true;
    if (action === 'pause' || action === 'back') onBack?.();
    else if (action !== 'confirm' && !isDirection(action)) return false;
    else if (!focused) focusDefault();
    else if (action === 'confirm') {
      strayPress.current = isEarly();
      focused.click();
    } else if (navigate(focused, action)) shell.app.sound?.play('uiMove');
    return true;
  };

  useLayoutEffect(() => {
    shell.menu = handle;
    return () => {
      if (shell.menu === handle) shell.menu = undefined;
    };
  });

  useLayoutEffect(() => {
    const opener = find(`[data-opens="${shell.closedPage}"]`);
    shell.closedPage = undefined;
    if (opener) focusOn(opener);
    else focusDefault();
    addEventListener('keydown', trapTab);
    return () => removeEventListener('keydown', trapTab);
  }, []);

  const click = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    if (strayPress.current) event.stopPropagation();
    else if (button) shell.app.sound?.play(button.closest('.choice') ? 'uiMove' : 'uiConfirm');
    strayPress.current = false;
  };

  return (
    <div
      ref={root}
      class={`menu ${look}`}
      role="dialog"
      aria-label={label}
      onClickCapture={click}
      onKeyDownCapture={(event) => {
        if (!event.repeat) strayPress.current = isEarly();
      }}
      onPointerDownCapture={(event) => {
        strayPress.current = event.pointerType !== 'mouse' && isEarly();
      }}
    >
      {children}
    </div>
  );
}
