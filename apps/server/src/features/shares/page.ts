import { z } from 'zod';
import type { Routes } from '../../http/api';
import { findLiveShare } from './opening';

/** The page is the same for every link, and its script opens the share. So a preview counts for nothing. */
export const sharePage: Routes = (app, deps) => {
  const schema = { hide: true, params: z.object({ '*': z.string() }) };
  app.get('/s/*', { schema }, async ({ params: { '*': given } }, reply) => {
    reply.headers({ 'referrer-policy': 'no-referrer', 'x-robots-tag': 'noindex, nofollow' });
    // A link that is copied from a sentence brings along the full stop or the bracket after it.
    const [secret = ''] = /^[\w-]*/.exec(given) ?? [];
    if (secret !== given) return reply.redirect(`/s/${secret}`);
    return reply.status((await findLiveShare(deps, secret)) ? 200 : 404).sendPage('share');
  });
};
