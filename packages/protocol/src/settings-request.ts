import { MOST_TEAMS, settingsSchema } from '@sappers/model';
import * as z from 'zod/mini';

/** Settings as they are asked for. Whatever is left out gets its default. */
export const settingsRequestSchema = z.partial(
  z.strictObject({ ...settingsSchema.shape, mines: z.int().check(z.minimum(1)) }),
);
export type SettingsRequest = z.infer<typeof settingsRequestSchema>;

export const teamCountSchema = z.int().check(z.minimum(2), z.maximum(MOST_TEAMS));
