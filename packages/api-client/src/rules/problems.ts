/** Why input was refused, where the error's code alone doesn't say. */
export const REASONS = [
  // These come with a limit as their value.
  'too_long',
  'too_short',
  'too_many',
  'too_high',
  'too_low',
  'too_many_bytes',
  // These come with the text at fault, or with what is allowed.
  'reserved',
  'not_a_domain',
  'not_public',
  'disguised_type',
  'other_type',
  // These have no value.
  'empty',
  'malformed',
  'control_character',
  'slash',
  'path_too_long',
  'into_itself',
  'not_a_slug',
  'not_an_email',
  'not_a_url',
  'not_a_picture',
  'too_many_pixels',
  'not_future',
  'mismatch',
  'no_room',
] as const;

/** What a program needs to word a refusal in a language of its own. */
export interface ErrorDetails {
  reason: (typeof REASONS)[number];
  /** The limit that was passed, or the text that the reason is about. */
  value?: number | string;
}

/** What is wrong with some input. */
export interface Problem {
  /** In English. */
  message: string;
  details: ErrorDetails;
}

export function problem(
  message: string,
  reason: ErrorDetails['reason'],
  value?: ErrorDetails['value'],
): Problem {
  return { message, details: { reason, value } };
}
