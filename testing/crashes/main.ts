// npm run test:crash [-- kills [seed]]
import { runCrashRounds } from './rounds';

/** Side by side, since each spends most of a round starting. */
const SERVERS = 4;

const [kills = '200', seed = '1'] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(kills)) throw new Error(`"${kills}" is not a number of kills.`);

const startedAt = performance.now();
const tally = {};
let passed = 0;
const onRound = () => ++passed % 10 === 0 && console.log(`${passed} of ${kills} passed.`);
await Promise.all(
  Array.from({ length: SERVERS }, (_, nth) => {
    const rounds = Math.floor((Number(kills) + nth) / SERVERS);
    return runCrashRounds({ rounds, seed: `${seed}:${nth}`, tally, onRound }).catch((error) => {
      // The others go on, so that each stops its own server.
      console.error(error);
      process.exitCode = 1;
    });
  }),
);
console.table(tally);
console.log(
  `${passed} of ${kills} kills with seed ${seed} lost nothing, and left nothing half done.`,
);
console.log(`That took ${Math.round((performance.now() - startedAt) / passed)} ms for each.`);
