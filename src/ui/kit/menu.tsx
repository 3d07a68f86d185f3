// A screen of controls that keys, pads, mouse and touch can all work. One is up at a time.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PRESSES } from '../../data/presses.ts';
import { type Action, isDirection } from '../../platform/input/bindings.ts';
import { useBrowserBack } from './browser-back.ts';
import { focusOn, navigate, reachable, trapTab } from './navigation.ts';
import { useNewControls } from './presses.ts';

/** `key` is the code of the key behind the action, absent for a pad. Returns true if it has dealt with the action. */
export type ActionHandler = (action: Action, key: string | undefined) => boolean;

/** What a menu needs of the interface around it. */
export interface MenuShell {
  /** Set by the one menu that is on screen. */
  menu: ActionHandler | undefined;
  /** What has just closed. The next menu gives focus back to the control whose `data-opens` names it. */
  closed: string | undefined;
  playCue(cue: 'uiMove' | 'uiConfirm'): void;
}

export interface MenuProps {
  readonly shell: MenuShell;
  readonly label: string;
  readonly class?: string;
  /** For a menu that interrupts play: a key or pad press begun in its first moment was meant for the game. */
  readonly guarded?: boolean;
  /** For Esc and a pad's B. */
  readonly onBack?: () => void;
  /** For the browser's Back, where `onBack` would not lead outwards: on a pause screen, it resumes. */
  readonly onBrowserBack?: () => void;
  /** Asked before the menu acts. */
  readonly onAction?: ActionHandler;
  readonly children?: ComponentChildren;
}

export function Menu(props: MenuProps): VNode {
  const { shell, label, class: look = '', guarded, onBack, onBrowserBack = onBack, onAction, children } = props;
  const root = useRef<HTMLDivElement>(null);
  const [openedAt] = useState(() => performance.now());
  const strayPress = useRef(false);
  const isEarly = (): boolean => guarded === true && performance.now() - openedAt < PRESSES.noticeMs;
  const find = (selector: string): HTMLElement | null | undefined => root.current?.querySelector<HTMLElement>(selector);
  const focusDefault = (): void => focusOn(find('[data-default]') ?? reachable()[0]);

  useNewControls(root);
  useBrowserBack(onBrowserBack);

  const handle: ActionHandler = (action, key) => {
    const focused = reachable().find((control) => control === document.activeElement);
    if (onAction?.(action, key)) return true;
    if (action === 'pause' || action === 'back') onBack?.();
    else if (action !== 'confirm' && !isDirection(action)) return false;
    else if (!focused) focusDefault();
    else if (action === 'confirm') {
      strayPress.current = isEarly();
      focused.click();
    } else if (navigate(focused, action)) shell.playCue('uiMove');
    return true;
  };

  useLayoutEffect(() => {
    shell.menu = handle;
    return () => {
      if (shell.menu === handle) shell.menu = undefined;
    };
  });

  useLayoutEffect(() => {
    const opener = find(`[data-opens="${shell.closed}"]`);
    shell.closed = undefined;
    if (opener) focusOn(opener);
    else focusDefault();
    addEventListener('keydown', trapTab);
    return () => removeEventListener('keydown', trapTab);
  }, []);

  const click = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    if (strayPress.current) event.stopPropagation();
    else if (button) shell.playCue(button.closest('.choice') ? 'uiMove' : 'uiConfirm');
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
      onPointerDownCapture={() => {
        strayPress.current = false;
      }}
    >
      {children}
    </div>
  );
}
