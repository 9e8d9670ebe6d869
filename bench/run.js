import { cpus, totalmem } from 'node:os';

const SUITES = [
  'bundles',
  'browser',
  'listing',
  'grants-and-filters',
  'delivery',
  'delivery-during-uploads',
  'metrics',
  'slow-clients',
  'viewers',
  'images',
  'queues',
  'on-upload',
  'transfer',
  'small-uploads',
  'copying',
  'bulk',
  'bulk-postgres',
  'whole-lists',
  'limits',
  'interference',
  'traffic',
  'webhooks',
];

const wanted = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
const unknown = wanted.find((name) => !SUITES.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${SUITES.join(', ')}.`);
  process.exit(1);
}

const memory = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} × ${cpus()[0].model}, ${memory} GiB, Node ${process.versions.node}`);
for (const name of wanted) {
  const { title, measure } = await import(`./suites/${name}.js`);
  console.log(`\n${title}`);
  const stack = [];
  try {
    // A suite hands each thing that it starts to `keep`, which stops it afterwards.
    const keep = (running) => stack.push(running) && running;
    console.table(rounded(await measure(keep)));
  } finally {
    for (const running of stack.reverse()) await running.stop();
  }
}

function rounded(value) {
  if (typeof value === 'number') return Number(value.toPrecision(3));
  if (typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, rounded(it)]));
}
