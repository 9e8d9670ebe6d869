import type { Result } from './result';
import type { Permission, Role } from './rules/permissions';
import type { CallOptions } from './transport/call-options';
import { asIs, type Transport } from './transport/transport';

export interface ServerConfig {
  /** The origin that delivers files. */
  cdnUrl: string;
  /** The calls that this server has beyond the basic ones: each `Feature`, and any newer. */
  features: string[];
  limits: {
    maxFileSize: number;
    /** The most bytes that `read`, `overwrite`, `saveAsNew` and `minify` carry. */
    maxTextSize: number;
    maxNameLength: number;
    maxPathBytes: number;
    maxPathDepth: number;
  };
  registration: 'open' | 'invite';
  /** False where single sign-on is the only way in. */
  passwordSignIn: boolean;
  /** A link to `url` starts single sign-on. Null where that is not set up. */
  sso: { label: string; url: string } | null;
  /** With `outbox`, the server prints and saves its mail instead of sending it. */
  mail: 'smtp' | 'outbox';
}

/** Whoever is calling: a person, an API key or a token. */
export interface Actor {
  subject: string;
  workspaceId: string;
  /** Null for a key or a token. */
  role: Role | null;
  /** Under grants, those that it has anywhere. Each entry's `can` says which hold there. */
  permissions: Permission[];
  limits: {
    quota: number | null;
    maxFileSize: number;
    allowedTypes: string[] | null;
    /** These are given for a token that has them. See `TokenRequest`. */
    maxFiles?: number;
    checkContent?: boolean;
    addOnly?: boolean;
    temporary?: number;
    review?: boolean;
  };
  /** What lies below the caller's root, in the trash too. */
  usage: {
    bytes: number;
    /** Files and folders. Given with `maxFiles`. */
    files?: number;
  };
  /** The versions and folders in the trash below that root. A basic server doesn't tell. */
  trash?: { items: number; bytes: number };
  /** Whether saving to a taken path adds a version. */
  versions: boolean;
}

export interface DiscoveryCalls {
  /** What the server offers. Needs no sign-in. */
  config(options?: CallOptions): Promise<Result<ServerConfig>>;
  /** Who the caller is, and what it may do. */
  actor(options?: CallOptions): Promise<Result<Actor>>;
}

export function discoveryCalls({ call }: Transport): DiscoveryCalls {
  return {
    config: (options) => call('GET /config', {}, options, asIs),
    actor: (options) =>
      call('GET /actor', {}, options, ({ workspace, ...actor }) => ({
        ...actor,
        workspaceId: workspace,
      })),
  };
}
