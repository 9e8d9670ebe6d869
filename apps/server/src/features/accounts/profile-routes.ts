import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Id } from '../../http/fields';
import { readDataForm } from '../../http/multipart';
import { LANGUAGES } from '../../mail/wording';
import { getProfile, saveProfile } from './profiles';
import { ProfileBody, UserBody, UserName } from './schemas';
import { describeUser } from './users';

const ProfileChanges = z.object({
  name: UserName.optional(),
  language: z.enum(LANGUAGES).nullish(),
  removePicture: z.boolean().optional(),
});

const ProfileForm = z.object({
  profile: z.file().optional(),
  data: z
    .string()
    .describe(
      'JSON with the `name`, and perhaps `removePicture: true` and a `language`, which null leaves to the browser. An `email` in it is ignored.',
    ),
});

export const profileRoutes: Routes = (api, deps) => {
  api.put(
    '/auth/saveprofile',
    {
      config: { caller: 'user', form: ProfileForm },
      schema: {
        operationId: 'saveProfile',
        summary: 'Change the name, the picture or the language',
        description: 'A picture is stored as a PNG of at most 512 pixels a side.',
        response: { 200: UserBody },
      },
    },
    async (request) => {
      const form = await readDataForm(request, ProfileChanges, 'profile');
      return describeUser(deps, await saveProfile(deps, request.user, form));
    },
  );

  api.get(
    '/get/user/:id',
    {
      config: { caller: 'verified' },
      schema: {
        operationId: 'getUser',
        summary: 'Someone who shares a workspace with the user',
        description: 'Anyone else is a 404.',
        params: z.object({ id: Id }),
        response: { 200: ProfileBody },
      },
    },
    ({ user, params }) => getProfile(deps, user, params.id),
  );
};
