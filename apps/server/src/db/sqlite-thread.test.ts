import { expect, onTestFinished, test } from 'vitest';
import { SqliteThread } from './sqlite-thread';

test('a query gives the same rows, whether it gave many or few the time before', async () => {
  const thread = new SqliteThread(':memory:', { readonly: false });
  onTestFinished(() => thread.close());
  const sql = 'select value as n, null as missing from json_each(?)';

  for (const length of [100, 100, 1, 100, 0, 2]) {
    const numbers = Array.from({ length }, (_, n) => n);
    const results = await thread.send([{ sql, parameters: [JSON.stringify(numbers)] }]);
    expect(results).toEqual([{ rows: numbers.map((n) => ({ n, missing: null })) }]);
  }
});
