// The usual keys for undo and redo, in the Lab.
import { useLayoutEffect } from 'preact/hooks';
import type { Lab } from '../../app/colony/lab.ts';
import { focusNeedsKey } from '../../platform/input/focus.ts';

export function useUndoKeys(lab: Lab): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      // A text field keeps the keys for its own text.
      if (!(event.ctrlKey || event.metaKey) || event.altKey || focusNeedsKey(event.target, event.code)) return;
      // By letter, which AZERTY and QWERTZ move, or by place on a layout that has no Latin letters.
      const letter = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
      if (letter === 'Z' && !event.shiftKey) lab.undo();
      else if (letter === 'Z' || (letter === 'Y' && event.ctrlKey)) lab.redo();
      else return;
      event.preventDefault();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [lab]);
}
