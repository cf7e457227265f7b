import type { ZodMiniType } from 'zod/mini';

/** Null if the JSON is damaged or of another shape, so that one bad row needn't fail a whole list. */
export function parseStored<Value>(
  schema: Pick<ZodMiniType<Value>, 'parse'>,
  json: string,
): Value | null {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return null;
  }
}
