// A menu in a frame: a heading, a body that scrolls, and buttons that never leave the screen.
import type { ComponentChildren, VNode } from 'preact';
import { Menu, type MenuProps } from './menu.tsx';

export interface PanelProps extends MenuProps {
  /** Beside the heading: tabs, or a line of text. */
  readonly aside?: ComponentChildren;
  readonly buttons: ComponentChildren;
  /** The body has no controls, so it takes focus itself, to be scrolled. */
  readonly readOnly?: boolean;
}

export function Panel({ aside, buttons, readOnly, children, ...menu }: PanelProps): VNode {
  return (
    <Menu {...menu} class={`scrim ${menu.class ?? ''}`}>
      <div class="panel">
        <header>
          <h1>{menu.label}</h1>
          {aside}
        </header>
        <div class="panel-body scroll" tabIndex={readOnly ? 0 : undefined}>
          {children}
        </div>
        <footer>{buttons}</footer>
      </div>
    </Menu>
  );
}
