// The exact states of unfinished runs and matches, which are too large for localStorage and so live in IndexedDB.
import type { UseStore } from 'idb-keyval';
import { SNAPSHOTS } from '../../data/platform.ts';
import { hashWords } from '../../util/hash.ts';

/** `bulk` is the part that grows with the swarm. It is written a piece at a time, so that no frame pays for all of it. */
export interface Snapshot<Head> {
  readonly head: Head;
  readonly bulk: Int32Array<ArrayBuffer>;
}

/** The section that lists the run or match, its id there, and a stamp that is higher for each later snapshot. */
export type SnapshotName = readonly [section: string, id: string, stamp: number];

type Key = [...SnapshotName, part: number | typeof INDEX];

/** It is written last, so a snapshot that was cut short has none. */
interface Index<Head> {
  readonly head: Head;
  readonly words: number;
  readonly checksums: readonly number[];
}

const INDEX = 'index';

/** Every method rejects where IndexedDB is blocked or full. */
export class Snapshots {
  private database: UseStore | undefined;

  async write<Head>(name: SnapshotName, { head, bulk }: Snapshot<Head>): Promise<void> {
    const { set } = await this.open();
    const checksums: number[] = [];
    for (let from = 0; from < bulk.length; from += SNAPSHOTS.pieceWords) {
      // A copy, because cloning a view clones all of its buffer.
      const piece = bulk.slice(from, from + SNAPSHOTS.pieceWords);
      await set([...name, checksums.length], piece, this.database);
      checksums.push(hashWords(piece));
    }
    await set([...name, INDEX], { head, words: bulk.length, checksums } satisfies Index<Head>, this.database);
  }

  async read<Head>(name: SnapshotName): Promise<Snapshot<Head> | 'missing' | 'damaged'> {
    const { get } = await this.open();
    const index = await get<Index<Head>>([...name, INDEX], this.database);
    if (!index) return 'missing';
    if (!Array.isArray(index.checksums) || !(index.words <= SNAPSHOTS.mostWords)) return 'damaged';
    const bulk = new Int32Array(index.words);
    let filled = 0;
    for (const [part, checksum] of index.checksums.entries()) {
      const piece = await get<unknown>([...name, part], this.database);
      if (!(piece instanceof Int32Array) || hashWords(piece) !== checksum) return 'damaged';
      bulk.set(piece, filled);
      filled += piece.length;
    }
    return filled === bulk.length ? { head: index.head, bulk } : 'damaged';
  }

  /** Removes those of a section's snapshots that `isUnwanted` chooses, whole or cut short. */
  async remove(section: string, isUnwanted: (id: string, stamp: number) => boolean): Promise<void> {
    const { keys, delMany } = await this.open();
    const all = await keys<Key>(this.database);
    const unwanted = all.filter(([owner, id, stamp]) => owner === section && isUnwanted(id, stamp));
    if (unwanted.length > 0) await delMany(unwanted, this.database);
  }

  private async open(): Promise<typeof import('idb-keyval')> {
    const library = await import('idb-keyval');
    this.database ??= library.createStore('teem', 'snapshots');
    return library;
  }
}
