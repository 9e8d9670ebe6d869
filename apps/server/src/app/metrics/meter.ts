import { Counter, Gauge, Histogram, type Metric, Registry } from 'prom-client';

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

  /**
   * A histogram without labels, for cached delivery, where prom-client's own costs 3% of a request.
   * Returns the function that observes.
   */
  quickHistogram(name: string, help: string): (seconds: number) => void {
    const bounds = [...BUCKETS, Number.POSITIVE_INFINITY];
    const buckets = bounds.map((bound) => ({ bound, count: 0, sum: 0 }));
    const metric = { name: `stowage_${name}`, help, type: 'histogram' };
    const sample = (suffix: string, value: number, labels = {}) => ({
      metricName: `${metric.name}_${suffix}`,
      labels,
      value,
    });
    function get() {
      let [count, sum] = [0, 0];
      const values = buckets.map((bucket, at) => {
        count += bucket.count;
        sum += bucket.sum;
        return sample('bucket', count, { le: BUCKETS[at] ?? '+Inf' });
      });
      return { ...metric, values: [...values, sample('sum', sum), sample('count', count)] };
    }
    // A registry asks no more of a metric than this.
    this.registry.registerMetric({ ...metric, get } as unknown as Metric);

    return (seconds) => {
      for (const bucket of buckets) {
        if (seconds > bucket.bound) continue;
        bucket.count++;
        bucket.sum += seconds;
        return;
      }
    };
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
