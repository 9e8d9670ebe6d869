import sharp from 'sharp';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { adoptBlob, withNewBlob } from '../../blobs/lifecycle';
import { releasePicture } from '../../blobs/pictures';
import type { PictureTable } from '../../blobs/tables';
import type { Db } from '../../db/tables';
import { formatOf } from '../../media/images/formats';
import { imageMemory, MAX_TRANSFORM_MEMORY, memoryFor } from '../../media/images/memory';

const MAX_SIDE = 512;
const MAX_PIXELS = 120_000_000;

type Kind = PictureTable['kind'];

/** Takes the id of the picture that is there now, and gives the id to store in its place. */
type ReplacePicture = (oldId: string | null) => Promise<string | null>;

/**
 * Stores a new avatar or logo, if there is one, and then runs the transaction that refers to it.
 * A picture of null removes the old one.
 */
export async function withPicture<Result>(
  deps: Deps<'db' | 'blobs' | 'clock' | 'log'>,
  kind: Kind,
  picture: Buffer | null | undefined,
  save: (db: Db, replacePicture: ReplacePicture) => Promise<Result>,
): Promise<Result> {
  if (!picture) {
    return deps.db.transaction().execute((db) =>
      save(db, async (oldId) => {
        if (picture === undefined) return oldId;
        await releasePicture(db, oldId, deps.clock.now());
        return null;
      }),
    );
  }

  return withNewBlob(deps, [await normalize(picture, kind)], null, ({ blobId: id, size, etag }) =>
    deps.db.transaction().execute((db) =>
      save(db, async (oldId) => {
        const now = deps.clock.now();
        await releasePicture(db, oldId, now);
        await adoptBlob(db, id);
        await db.insertInto('pictures').values({ id, kind, size, etag, updatedAt: now }).execute();
        return id;
      }),
    ),
  );
}

/** Pictures are public, so only pixels are kept: no location, and no script from an SVG. */
async function normalize(picture: Buffer, kind: Kind): Promise<Buffer> {
  const field = kind === 'logos' ? 'logo' : 'profile';
  try {
    const image = sharp(picture, { autoOrient: true, limitInputPixels: MAX_PIXELS })
      .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
      .timeout({ seconds: 10 })
      .png();
    const metadata = await image.metadata();
    const source = { ...metadata, type: formatOf(metadata) ?? 'png' };
    const size = { width: MAX_SIDE, height: MAX_SIDE };
    const memory = memoryFor({ source, frames: 1, size, format: 'png' });
    if (memory <= MAX_TRANSFORM_MEMORY)
      return await imageMemory.run(() => image.toBuffer(), { weight: memory });
  } catch (cause) {
    const isTooLarge = /exceeds pixel limit/.test(String(cause));
    const message = isTooLarge
      ? `The picture can have at most ${MAX_PIXELS / 1e6} megapixels.`
      : 'The picture must be a JPEG, PNG, WebP, AVIF, GIF or SVG image.';
    throw new Refusal('invalid_input', message, {
      cause,
      field,
      details: { reason: isTooLarge ? 'too_many_pixels' : 'not_a_picture' },
    });
  }
  throw new Refusal('invalid_input', 'The picture is too large to read. Use a smaller one.', {
    field,
    details: { reason: 'too_many_pixels' },
  });
}
