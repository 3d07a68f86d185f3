// A block of words with named parts, such as a tick's orders or its report. One table gives TypeScript its views, here,
// and WGSL its struct, in src/gpu/records.ts.

export interface Part {
  /** How many items it has. Without this it is one item, and not an array in WGSL. */
  readonly count?: number;
  /** The words in an item. One, unless it is given. */
  readonly words?: number;
  /** Whether threads add to it. */
  readonly atomic?: boolean;
}

export type Parts<Name extends string = string> = Readonly<Record<Name, Part>>;

export class Block<Name extends string> {
  /** Where each part starts, in words. */
  readonly at = {} as Record<Name, number>;
  readonly words: number;

  constructor(readonly parts: Parts<Name>) {
    let end = 0;
    for (const name of this.names) {
      // WGSL aligns a vector of two or four words to its size.
      const { words = 1 } = parts[name];
      const alignment = words === 2 || words === 4 ? words : 1;
      this.at[name] = Math.ceil(end / alignment) * alignment;
      end = this.end(name);
    }
    this.words = end;
  }

  get names(): Name[] {
    return Object.keys(this.parts) as Name[];
  }

  /** The word after a part's last. */
  end(name: Name): number {
    const { count = 1, words = 1 } = this.parts[name];
    return this.at[name] + count * words;
  }

  views(words: Int32Array): Readonly<Record<Name, Int32Array>> {
    const views = this.names.map((name) => [name, words.subarray(this.at[name], this.end(name))]);
    return Object.fromEntries(views);
  }
}
