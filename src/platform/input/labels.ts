// Names for keys and buttons, as printed on the player's own keyboard where that is known.
import { KEY_LABELS, PAD_LABELS } from '../../data/controls.ts';
import { inputKind } from './bindings.ts';

type LayoutNavigator = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

const printed = new Map<string, string>();

/** The digit row keeps its numbers: AZERTY prints them too, although it types other signs. */
export function learnKey(code: string, character: string): void {
  if (character.length !== 1 || /^(Digit|Numpad|Space)/.test(code)) return;
  const capital = character.toUpperCase();
  printed.set(code, capital.length === 1 ? capital : character);
}

export async function learnLayout(navigator: LayoutNavigator): Promise<void> {
  try {
    for (const [code, character] of (await navigator.keyboard?.getLayoutMap()) ?? []) learnKey(code, character);
  } catch {
    // Refused in a cross-origin iframe, where key presses teach the layout instead.
  }
}

export function keyLabel(code: string): string {
  const kind = inputKind(code);
  if (kind !== 'key') {
    const index = Number(code.slice(3));
    return (kind === 'pad' && PAD_LABELS[index]) || `Button ${index + 1}`;
  }
  return (
    printed.get(code) ?? KEY_LABELS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2')
  );
}
