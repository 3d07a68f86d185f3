// What each import replaced, kept as a save file of its own so that it can be brought back.
import { signal } from '@preact/signals';
import type { Shelf } from './shelf.ts';

const BACKUP = 'before-import.';

export class Backups {
  private readonly listed = signal<readonly number[]>([]);

  constructor(private readonly shelf: Shelf) {
    this.refresh();
  }

  /** When each was made, in milliseconds since 1970, the newest first. */
  get times(): readonly number[] {
    return this.listed.value;
  }

  textOf(time: number): string {
    return this.shelf.get(BACKUP + time) ?? '';
  }

  /** Whether there was room. */
  add(text: string): boolean {
    const stored = this.shelf.set(BACKUP + Math.max(Date.now(), (this.listed.peek()[0] ?? 0) + 1), text);
    this.refresh();
    return stored;
  }

  remove(time: number): void {
    this.shelf.set(BACKUP + time, null);
    this.refresh();
  }

  refresh(): void {
    const times = this.shelf.namesUnder(BACKUP).map((name) => new Date(Number(name)).getTime());
    this.listed.value = times.filter(Number.isFinite).sort((a, b) => b - a);
  }
}
