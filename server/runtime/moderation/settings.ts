import { z } from 'zod';
import { setting, type Setting } from '../../engine/index.ts';

const REGISTRATIONS = ['open', 'invitation', 'closed'] as const;
export type Registration = (typeof REGISTRATIONS)[number];

export const registration = setting(
  'accounts.registration',
  'open, invitation or closed',
  z.string().toLowerCase().pipe(z.enum(REGISTRATIONS)).default('open'),
);

/** The least that may kick, mute, announce and read reports. In a class, the builders are often the children. */
export const moderatorRole = setting(
  'moderation.role',
  'admin or builder',
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(['admin', 'builder']))
    .default('admin'),
);

export const moderationSettings: readonly Setting[] = [registration, moderatorRole];
