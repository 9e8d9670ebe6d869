import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** In seconds: from a file in memory to a long upload. */
const BUCKETS = [0.001, 0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 60];

/** A value, after those of its labels. */
export type Sample = [labels: string[], value: number];

/** Declares metrics, each named `stowage_*`. A label's values must come from a short, fixed list. */
export class Meter {
  /** Not prom-client's own, which a whole process shares. */
  readonly registry = new Registry();

  counter(name: string, help: string, labelNames: string[]): Counter {
    return new Counter(this.#describe(name, help, labelNames));
  }

  histogram(name: string, help: string, labelNames: string[] = []): Histogram {
    return new Histogram({ ...this.#describe(name, help, labelNames), buckets: BUCKETS });
  }

  /** A gauge that is read at each scrape. */
  gauge(
    name: string,
    help: string,
    labelNames: string[],
    read: () => Sample[] | Promise<Sample[]>,
  ) {
    new Gauge({
      ...this.#describe(name, help, labelNames),
      async collect() {
        const samples = await read();
        this.reset();
        for (const [labels, value] of samples) this.labels(...labels).set(value);
      },
    });
  }

  /** A counter whose totals are kept elsewhere, and read at each scrape. */
  total(name: string, help: string, labelNames: string[], read: () => Sample[]) {
    new Counter({
      ...this.#describe(name, help, labelNames),
      collect() {
        this.reset();
        for (const [labels, value] of read()) this.labels(...labels).inc(value);
      },
    });
  }

  #describe(name: string, help: string, labelNames: string[]) {
    return { name: `stowage_${name}`, help, labelNames, registers: [this.registry] };
  }
}
