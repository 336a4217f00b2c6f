import { z, type ZodType } from 'zod';
import type { AdminApi, AdminErrand, StaffRole } from '../../../protocol/admin.ts';
import { buildSchema } from './build-schema.ts';

/** `body` turns what was posted into what the world is asked. */
export type AdminRoute = { readonly takesUploads?: boolean } & (
  | { readonly least: 'nobody'; readonly body: ZodType<{ name: string; password: string }> }
  | { readonly least: StaffRole; readonly body: ZodType<AdminErrand> }
);

const asks = (errand: AdminErrand): ZodType<AdminErrand> => z.object({}).transform(() => errand);

export const ADMIN_ROUTES: ReadonlyMap<string, AdminRoute> = new Map(
  Object.entries({
    'POST /admin/api/login': { least: 'nobody', body: z.object({ name: z.string(), password: z.string() }) },
    'POST /admin/api/logout': { least: 'builder', body: asks({ ask: 'logout' }) },
    'GET /admin/api/session': { least: 'builder', body: asks({ ask: 'session' }) },
    'GET /admin/api/overview': { least: 'builder', body: asks({ ask: 'overview' }) },
    'POST /admin/api/build': {
      least: 'builder',
      body: buildSchema.transform((request): AdminErrand => ({ ask: 'build', request })),
      takesUploads: true,
    },
    'GET /admin/api/audit': { least: 'admin', body: asks({ ask: 'audit' }) },
  } satisfies Record<keyof AdminApi, AdminRoute>),
);
