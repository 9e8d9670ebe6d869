import 'server-only';
import { createCdnClient } from '@stowage/api-client';

export const baseUrl = process.env.STOWAGE_URL ?? 'http://localhost:8080';

export const stowage = createCdnClient({ baseUrl, apiKey: process.env.STOWAGE_KEY });
