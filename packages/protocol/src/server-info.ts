import * as z from 'zod/mini';
import { limitsSchema } from './limits.ts';

/** `GET /api/server` */
export const serverInfoSchema = z.object({
  limits: limitsSchema,
  /** The operator's address for invites. If null, they use the page's own. */
  publicUrl: z.nullable(z.string()),
  /** Only for a page on loopback: an address that others on the network can reach. */
  lanUrl: z.nullable(z.string()),
  inContainer: z.boolean(),
});
export type ServerInfo = z.infer<typeof serverInfoSchema>;
