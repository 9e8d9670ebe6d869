import type { paths } from '../wire.gen';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** Every call in the server's OpenAPI document, by a name such as `POST /auth/login`. */
type Operations = {
  [Entry in {
    [Path in keyof paths]: {
      [M in Method]: paths[Path][M] extends { responses: unknown }
        ? Path extends `/v1${infer Rest}`
          ? { name: `${Uppercase<M>} ${Rest}`; operation: paths[Path][M] }
          : never
        : never;
    }[Method];
  }[keyof paths] as Entry['name']]: Entry['operation'];
};

export type Route = keyof Operations;

type Parameter<R extends Route, Where extends 'query' | 'path'> = Operations[R] extends {
  parameters: { [W in Where]?: infer Values };
}
  ? Values
  : never;

type Body<R extends Route> = Operations[R] extends { requestBody?: { content: infer Content } }
  ? Content extends { 'application/json': infer Json }
    ? Json
    : FormData
  : never;

export interface Input<R extends Route> {
  params?: Parameter<R, 'path'>;
  query?: Parameter<R, 'query'>;
  body?: Body<R>;
}

type Json<Reply> = Reply extends { content: { 'application/json': infer Data } } ? Data : never;

export type Output<R extends Route> = Operations[R] extends { responses: infer Replies }
  ? Json<Replies[keyof Replies & (200 | 201 | 202)]>
  : never;
