import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyTypeProvider,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import { z } from 'zod';
import { describeIssue } from '../describe-issue.ts';

interface ZodTypes extends FastifyTypeProvider {
  readonly validator: this['schema'] extends z.core.$ZodType ? z.output<this['schema']> : unknown;
}

/** An app whose routes carry zod schemas, and get their types from them. */
export type ZodApp = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypes
>;

/** More than the tallest board has rows. Zod would describe each of a million wrong ones. */
const MOST_VALUES = 5000;

export const idParams = z.object({ id: z.string() });

export function validateWithZod(app: FastifyInstance): ZodApp {
  app.setValidatorCompiler<z.core.$ZodType>(({ schema }) => (data: unknown) => {
    if (countValues(data, MOST_VALUES) > MOST_VALUES) {
      return { error: new Error(`The body can have ${MOST_VALUES} values at most.`) };
    }
    // Where every field is optional, so is the body.
    const parsed = z.safeParse(schema, data ?? {});
    return parsed.success
      ? { value: parsed.data }
      : { error: new Error(describeIssue(parsed.error)) };
  });
  return app.withTypeProvider<ZodTypes>();
}

/** Stops counting once it is past `most`. */
function countValues(json: unknown, most: number): number {
  const values = [json];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    const parts: unknown[] = Array.isArray(value) ? value : Object.values(value);
    if (values.length + parts.length > most) return values.length + parts.length;
    values.push(...parts);
  }
  return values.length;
}
