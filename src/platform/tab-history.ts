// What the game keeps in this tab's history. It outlasts a reload, and a link opened afresh starts without it.

export interface TabState {
  /** How many of the game's own entries lie behind this one. */
  readonly depth: number;
  /** The id of the run last played in this tab. */
  readonly run?: string;
  /** Where this tab is in Colony: a room, and the id of the match that is open over it. */
  readonly colony?: { readonly room: string; readonly match?: number };
}

let state: TabState | undefined;

export function tabState(): TabState {
  state ??= { depth: 0, ...history.state };
  return state as TabState;
}

export function changeTabState(changes: Partial<TabState>, how: 'replaceState' | 'pushState' = 'replaceState'): void {
  state = { ...tabState(), ...changes };
  try {
    history[how](state, '');
  } catch {
    // Safari and Firefox throw at too many changes in a few seconds.
  }
}
