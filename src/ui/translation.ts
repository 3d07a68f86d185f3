// Keeps text changing on a translated page. Chrome's translator swaps each text node for a <font> element, and Preact
// goes on writing to the node that it made. So that node is put back, emptied, and its next change retires the
// translation, which the browser then makes afresh.

const isTranslation = (node: Node | null): boolean => node?.nodeName === 'FONT';

export function followTranslation(root: HTMLElement): void {
  /** What each emptied node said. */
  const originals = new WeakMap<Node, string>();
  const writes = new MutationObserver((records) => {
    // Only a write over emptiness is Preact's.
    const written = records.filter(({ target, oldValue }) => oldValue === '' && originals.delete(target));
    for (const { target } of written) if (target.parentNode) retire(target.parentNode);
  });

  function restore(node: Node): void {
    const original = originals.get(node);
    if (originals.delete(node)) node.nodeValue ||= original as string;
  }

  /** All of the parent's, because a translation may join neighbouring nodes into one sentence. */
  function retire(parent: Node): void {
    for (const child of [...parent.childNodes]) {
      if (isTranslation(child)) child.remove();
      else restore(child);
    }
  }

  function putBack(text: Node, { target, nextSibling }: MutationRecord): void {
    originals.set(text, text.nodeValue as string);
    text.nodeValue = '';
    target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
    while (isTranslation(text.previousSibling)) target.insertBefore(text, text.previousSibling);
    writes.observe(text, { characterDataOldValue: true });
  }

  const swaps = new MutationObserver((records) => {
    const translated = new Set(
      records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation)).map(({ target }) => target),
    );
    // Newest first, so that each node's old neighbour is back before it is.
    for (const record of records.reverse()) {
      for (const node of record.removedNodes) {
        if (translated.has(record.target)) {
          if (node instanceof Text && !node.parentNode) putBack(node, record);
        } else if (originals.has(node)) {
          restore(node);
          retire(record.target);
        }
      }
    }
    swaps.takeRecords();
  });
  swaps.observe(root, { childList: true, subtree: true });
}
