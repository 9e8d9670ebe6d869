export const metricsUrlOf = ({ deps }) => `http://localhost:${deps.config.metricsPort}/metrics`;

/** Each sample by its name and labels as they are written, less `stowage_` and the quotes. */
export async function scrape(server): Promise<Record<string, number>> {
  const text = await (await fetch(metricsUrlOf(server))).text();
  const samples = text.replaceAll('"', '').matchAll(/^stowage_(.+) (\S+)$/gm);
  return Object.fromEntries(Array.from(samples, ([, name, value]) => [name, Number(value)]));
}
