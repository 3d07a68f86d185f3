// Makes the browser's Back close whatever was opened last. With nothing open, it leaves the game as it should.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_HISTORY_DEPTH } from '../../data/presses.ts';
import { changeTabState, tabState } from '../../platform/tab-history.ts';

const closers: { current: (() => void) | undefined }[] = [];
/** Chrome skips entries that a page adds in answer to Back, so they are added on the way in. */
let goingBack = false;

/**
 * Closing by a button leaves its entry in place, because going back by script would cancel any navigation under way.
 * Spare entries are used for whatever opens next, or passed through on the way out.
 */
function addEntry(): void {
  const { depth } = tabState();
  if (depth < MAX_HISTORY_DEPTH) changeTabState({ depth: depth + 1 }, 'pushState');
}

addEventListener('popstate', ({ state }) => {
  const depth: number = state?.depth ?? 0;
  const backwards = depth < tabState().depth;
  changeTabState({ depth });
  if (!backwards) return;
  if (closers.length === 0) return history.back();
  goingBack = true;
  closers[closers.length - 1].current?.();
  // By then the screen underneath is up.
  setTimeout(() => {
    goingBack = false;
    if (closers.length > 0 && tabState().depth === 0) addEntry();
  });
});

/** While the component is shown and gives `close`, Back calls it. The one that began last is asked. */
export function useBrowserBack(close: (() => void) | undefined): void {
  const closer = useRef(close);
  closer.current = close;
  useLayoutEffect(() => {
    if (!close) return undefined;
    closers.push(closer);
    if (!goingBack) addEntry();
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, [close !== undefined]);
}
