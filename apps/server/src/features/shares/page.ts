import { z } from 'zod';
import type { Routes } from '../../http/api';
import { findLiveShare } from './opening';

/** The page is the same for every link, and its script opens the share. So a preview counts for nothing. */
export const sharePage: Routes = (app, deps) => {
  const schema = { hide: true, params: z.object({ secret: z.string() }) };
  app.get('/s/:secret', { schema }, async ({ params }, reply) =>
    reply
      .status((await findLiveShare(deps, params.secret)) ? 200 : 404)
      .headers({ 'referrer-policy': 'no-referrer', 'x-robots-tag': 'noindex, nofollow' })
      .sendPage('share'),
  );
};
