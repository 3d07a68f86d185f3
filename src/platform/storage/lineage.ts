// Finds the writes that another tab's has wiped out. localStorage has no lock, and each tab reads a copy that lags, so
// two can build on the same text. Every text therefore names the last few writes that it descends from.

export type Change = (current: unknown) => unknown;
/** The ids of writes, the newest first. */
export type Trail = readonly number[];

const TRAIL_LENGTH = 8;
/** Of a section that is empty, or was written without one. */
export const NO_TRAIL: Trail = [0];

/** A trail of its own, as an import has, says that what came before was replaced on purpose. */
export function extend(trail: Trail = []): Trail {
  return [crypto.getRandomValues(new Uint32Array(1))[0], ...trail].slice(0, TRAIL_LENGTH);
}

/** One tab's latest writes to one section. */
export class Lineage {
  private writes: { readonly id: number; readonly parent?: number; readonly changes: readonly Change[] }[] = [];

  record([id, parent]: Trail, changes: readonly Change[]): void {
    this.writes = [...this.writes, { id, parent, changes }].slice(-TRAIL_LENGTH);
  }

  /** The changes to make again, given the trail now in storage: those from the write at which it branched off. */
  takeLost(trail: Trail = []): Change[] {
    const { writes } = this;
    const first = writes.findIndex(({ id, parent = -1 }) => trail.includes(parent) && !trail.includes(id));
    this.writes = writes.filter(({ id }) => trail.includes(id));
    return first < 0 ? [] : writes.slice(first).flatMap(({ changes }) => changes);
  }
}
