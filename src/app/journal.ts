// Keeps a run or a match so that it can go on from the very same state: a snapshot now and then, in memory and in
// IndexedDB, and a tail of what has been commanded since, which is small enough to write as the page goes away.
import { computed, effect } from '@preact/signals';
import { SNAPSHOTS } from '../data/platform.ts';
import { RULES_VERSION } from '../data/rules-version.ts';
import { withDeadline } from '../platform/backend/deadline.ts';
import type { Section } from '../platform/storage/section.ts';
import type { Snapshot } from '../platform/storage/snapshots.ts';
import type { Store } from '../platform/storage/store.ts';
import type { Pacer } from '../util/report-ring.ts';
import type { Host } from './host.ts';
import { runSlice, wait } from './pacing.ts';
import type { Bookmark } from './saves.ts';

/** A simulation that is being played. */
export interface Source<Head, Tail> {
  snapshot(): Promise<Snapshot<Head>>;
  /** It must still answer when the simulation's device has gone. */
  tailSince(head: Head): Tail;
}

/** The entry in the save that a journal belongs to. */
export interface Owner {
  readonly noun: 'run' | 'match';
  readonly section: string;
  readonly id: string;
  /** Whether this tab still holds its claim. */
  isHeld(): boolean;
  /** Writes the entry, with the journal's bookmark. */
  keep(): void;
}

/** Plays a tail from a snapshot, by a pacer for so many steps. It throws unless that leads to where play had got. */
export type Rebuild<Head, Tail, Play> = (
  snapshot: Snapshot<Head>,
  tail: Tail,
  pacerFor: (steps: number) => Pacer,
) => Promise<Play>;

const CAUSES = {
  unsaved: 'its exact state was not saved',
  missing: 'its exact state is not in this browser',
  blocked: 'this browser would not give back its exact state',
  damaged: 'its exact state is damaged',
  rules: 'it was saved by another version of Teem',
};

type Cause = keyof typeof CAUSES;

const LOSSES = { run: 'the swarm has regrouped', match: 'the colonies start from their own ground' };

export class Journal<Head, Tail> {
  private source: Source<Head, Tail> | undefined;
  /** Aborted once the source has been destroyed. */
  private life: AbortSignal | undefined;
  private latest: Snapshot<Head> | undefined;
  /** The latest that IndexedDB is known to hold. */
  private stored: { readonly stamp: number; readonly head: Head } | undefined;
  private isWriting = false;
  private isStale = false;
  private sinceTakenMs = 0;

  /** `opening` is the bookmark that the entry had when it was opened. */
  constructor(
    private readonly host: Pick<Host, 'store' | 'notices'>,
    private readonly owner: Owner,
    private readonly opening?: Bookmark<Tail>,
  ) {}

  /** What the entry must hold for play to go on from this moment. */
  get bookmark(): Bookmark<Tail> | undefined {
    const { source, stored } = this;
    if (!source) return this.opening;
    return stored && { rules: RULES_VERSION, stamp: stored.stamp, tail: source.tailSince(stored.head) };
  }

  /** Follows a simulation that owes nothing to any earlier snapshot. */
  start(source: Source<Head, Tail>, life: AbortSignal): void {
    this.latest = this.stored = undefined;
    this.follow(source, life);
  }

  /** Follows the simulation that `resume` gave. */
  follow(source: Source<Head, Tail>, life: AbortSignal): void {
    this.source = source;
    this.life = life;
    this.take();
  }

  /** Call after every frame of play. */
  played(elapsedMs: number): void {
    const megabytes = (this.latest?.bulk.byteLength ?? 0) / 1e6;
    this.isStale ||= elapsedMs > 0;
    this.sinceTakenMs += elapsedMs;
    if (this.sinceTakenMs >= SNAPSHOTS.intervalMs + SNAPSHOTS.msPerMegabyte * megabytes) this.take();
  }

  /** Call when play stops, so that going on from there has nothing to catch up with. */
  rest(): void {
    if (this.isStale) this.take();
  }

  /** Takes a snapshot in the background. Call it after any change that is not a command. */
  async take(): Promise<void> {
    const { source } = this;
    if (!source || this.life?.aborted) return;
    this.isStale = false;
    this.sinceTakenMs = 0;
    // It fails only with its device, and then the one before is still good.
    const snapshot = await source.snapshot().catch(() => undefined);
    if (!snapshot || source !== this.source) return;
    this.latest = snapshot;
    await this.writeLatest();
  }

  /**
   * Rebuilds play as it last was, here or before a reload. If it cannot, it tells the player why and gives nothing, and
   * the caller falls back on its checkpoint. It also gives nothing once `life` is aborted.
   */
  async resume<Play>(rebuild: Rebuild<Head, Tail, Play>, life: AbortSignal): Promise<Play | undefined> {
    const { notices } = this.host;
    const { noun } = this.owner;
    const found = await this.recall();
    if (life.aborted) return undefined;
    if (typeof found !== 'string') {
      try {
        return await rebuild(found.snapshot, found.tail, (steps) => this.pacerFor(steps, life));
      } catch {
        // A device that is being lost fails its reads before it says so, and that is no fault of the snapshot.
        await wait(SNAPSHOTS.lossNoticeMs);
      }
    }
    const cause = CAUSES[typeof found === 'string' ? found : 'damaged'];
    if (!life.aborted)
      notices.post('resume', `This ${noun} keeps its clock and score, but ${LOSSES[noun]}: ${cause}.`, 'news');
    return undefined;
  }

  private async recall(): Promise<{ snapshot: Snapshot<Head>; tail: Tail } | Cause> {
    const { source, latest, opening, owner } = this;
    if (source) return latest ? { snapshot: latest, tail: source.tailSince(latest.head) } : 'unsaved';
    if (!opening) return 'unsaved';
    if (opening.rules !== RULES_VERSION) return 'rules';
    const reading = this.host.store.snapshots.read<Head>([owner.section, owner.id, opening.stamp]);
    const snapshot = await withDeadline(reading, SNAPSHOTS.timeoutMs, 'reading').catch((): Cause => 'blocked');
    if (typeof snapshot === 'string') return snapshot;
    if (!this.source) {
      this.latest = snapshot;
      this.stored = { stamp: opening.stamp, head: snapshot.head };
    }
    return { snapshot, tail: opening.tail };
  }

  private pacerFor(steps: number, life: AbortSignal): Pacer {
    const { catchingUp } = this.host.notices;
    if (steps > SNAPSHOTS.longestTail) throw new RangeError(`No tail has ${steps} steps.`);
    return async (reports, step) => {
      let taken = 0;
      const counted = (): boolean => {
        taken++;
        return !life.aborted && step();
      };
      try {
        while (await runSlice(reports, counted)) catchingUp.value = Math.min(taken / steps, 1);
      } finally {
        catchingUp.value = undefined;
      }
      if (life.aborted) throw new Error('Its back end has gone.');
    };
  }

  /** One at a time. Of those that are taken meanwhile, only the last is written. */
  private async writeLatest(): Promise<void> {
    if (this.isWriting) return;
    this.isWriting = true;
    for (let written: Snapshot<Head> | undefined; this.latest && this.latest !== written; ) {
      written = this.latest;
      await this.write(written);
    }
    this.isWriting = false;
  }

  /** The entry names the snapshot before until this one is whole, so a reload at any moment finds one of them. */
  private async write(snapshot: Snapshot<Head>): Promise<void> {
    const { owner, source } = this;
    const { snapshots } = this.host.store;
    if (!owner.isHeld()) return;
    // The snapshot of an entry that is not listed yet would be cleared as an orphan.
    if (!this.stored) owner.keep();
    const before = this.stored?.stamp;
    const stamp = Math.max(Date.now(), (before ?? 0) + 1);
    const discard = (isUnwanted: (other: number) => boolean): Promise<void> =>
      snapshots.remove(owner.section, (id, other) => id === owner.id && isUnwanted(other));
    const writing = discard((other) => other < stamp && other !== before).then(() =>
      snapshots.write([owner.section, owner.id, stamp], snapshot),
    );
    const isWritten = await withDeadline(writing, SNAPSHOTS.timeoutMs, 'writing').then(
      () => true,
      () => false,
    );
    const isWanted = owner.isHeld() && source === this.source;
    if (!isWritten || !isWanted) discard((other) => other === stamp).catch(() => {});
    if (!isWanted) return;
    // After a failure the one before is given up too. Its tail would grow without end, and its room may be needed.
    this.stored = isWritten ? { stamp, head: snapshot.head } : undefined;
    owner.keep();
  }
}

interface Listed {
  readonly id: string | number;
  readonly bookmark?: Bookmark<unknown>;
}

/** From now on, removes each snapshot whose entry has left the section or has moved on to a later one. */
export function clearOrphans(store: Store, section: Section<readonly Listed[]>): void {
  const stamps = computed(() => JSON.stringify(store.read(section).map(({ id, bookmark }) => [id, bookmark?.stamp])));
  const isOrphan = (id: string, stamp: number): boolean => {
    const entry = store.read(section).find((other) => String(other.id) === id);
    return store.canRead(section) && (!entry || stamp < (entry.bookmark?.stamp ?? 0));
  };
  effect(() => {
    void stamps.value;
    // Where IndexedDB is blocked there is nothing to clear.
    store.snapshots.remove(section.name, isOrphan).catch(() => {});
  });
}
