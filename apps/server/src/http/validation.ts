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

export const idParams = z.object({ id: z.string() });

export function validateWithZod(app: FastifyInstance): ZodApp {
  app.setValidatorCompiler<z.core.$ZodType>(({ schema }) => (data: unknown) => {
    // Where every field is optional, so is the body.
    const parsed = z.safeParse(schema, data ?? {});
    return parsed.success
      ? { value: parsed.data }
      : { error: new Error(describeIssue(parsed.error)) };
  });
  return app.withTypeProvider<ZodTypes>();
}
