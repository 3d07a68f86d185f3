// Which keys the focused element needs for itself, so that the game leaves them alone.

export function focusNeedsKey(target: EventTarget | null, code: string): boolean {
  const { tagName = '', type = '', isContentEditable } = (target ?? {}) as Partial<HTMLInputElement>;
  const isTextField =
    isContentEditable ||
    tagName === 'TEXTAREA' ||
    (tagName === 'INPUT' && !/^(range|radio|checkbox|button|submit|reset|file|color)$/.test(type));
  if (isTextField) return code !== 'Escape';
  // Sliders and lists keep one axis of the arrows. The other still moves through the menu.
  if (code === 'ArrowLeft' || code === 'ArrowRight') return type === 'range' || type === 'radio';
  if (code === 'ArrowUp' || code === 'ArrowDown') return tagName === 'SELECT';
  return code === 'Space' && /^(BUTTON|INPUT|SELECT|SUMMARY)$/.test(tagName);
}
