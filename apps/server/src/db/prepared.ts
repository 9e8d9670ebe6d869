import type { CompiledQuery } from 'kysely';
import { isPostgres } from './engine';
import type { Db } from './tables';
import type { Query } from './trips';

/** Stands for an argument, or for one element of it, while a query is built. */
class Placeholder {
  constructor(
    readonly name: string,
    readonly index?: number,
  ) {}
}

/**
 * A query that is built and compiled once, for the paths where that would cost more than running it.
 * `build` gets placeholders, so it may pass its arguments to the query but not compute with them. It
 * may use an array's length: each length is compiled anew and kept, so arrays must be short.
 */
export function prepared<Args extends object, Row>(
  build: (db: Db, args: Args) => Query<Row>,
): (args: Args) => Query<Row> {
  const templates = new Map<string, CompiledQuery<Row>>();

  function templateFor(db: Db, args: Args): CompiledQuery<Row> {
    let shape = String(isPostgres(db));
    for (const name in args) if (Array.isArray(args[name])) shape += ` ${args[name].length}`;

    let template = templates.get(shape);
    if (!template) {
      const placeholders = Object.entries(args).map(([name, value]) => [
        name,
        Array.isArray(value)
          ? value.map((_, index) => new Placeholder(name, index))
          : new Placeholder(name),
      ]);
      template = build(db, Object.fromEntries(placeholders)).compile(db);
      templates.set(shape, template);
    }
    return template;
  }

  return (args) => ({
    compile(db) {
      const { sql, query, queryId, parameters: slots } = templateFor(db, args);
      const parameters = slots.map((parameter) => {
        if (!(parameter instanceof Placeholder)) return parameter;
        const value = args[parameter.name as keyof Args];
        return parameter.index === undefined ? value : (value as unknown[])[parameter.index];
      });
      return { sql, query, queryId, parameters };
    },
  });
}
