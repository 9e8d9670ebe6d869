export interface Lease<Item> {
  item: Item;
  release(): void;
}

export interface PoolUsage {
  /** The most that it lends at once. */
  limit: number;
  busy: number;
  waiting: number;
}

/** Lends each of a fixed set of items to one borrower at a time, first come, first served. */
export class Pool<Item> {
  readonly #idle: Item[];
  readonly #waiting: ((item: Item) => void)[] = [];

  constructor(readonly items: readonly Item[]) {
    this.#idle = [...items];
  }

  usage(): PoolUsage {
    const limit = this.items.length;
    return { limit, busy: limit - this.#idle.length, waiting: this.#waiting.length };
  }

  async borrow(): Promise<Lease<Item>> {
    const item = this.#idle.pop() ?? (await new Promise<Item>((lend) => this.#waiting.push(lend)));
    const release = () => {
      const lend = this.#waiting.shift();
      if (lend) lend(item);
      else this.#idle.push(item);
    };
    return { item, release };
  }
}
