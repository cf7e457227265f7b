import type { FastifyBaseLogger, FastifyInstance, RawServerDefault } from 'fastify';
import type { RawReplyDefaultExpression, RawRequestDefaultExpression } from 'fastify';
import { validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { describeIssue } from '../../describe-issue.ts';
import { Refused } from '../errors.ts';

/** An app whose routes carry zod schemas, and get their types from them. */
export type ZodApp = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** In one body. A layout has one for each row; a million would hold up the event loop. */
const MOST_VALUES = 5000;

export const idParams = z.object({ id: z.string() });

export function validateWithZod(app: FastifyInstance): ZodApp {
  takeOnlySmallJson(app);
  app.addHook('preValidation', (request, _reply, done) => {
    // Where every field is optional, so is the body.
    request.body ??= {};
    done();
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSchemaErrorFormatter(([error]) => {
    const path = error?.instancePath.split('/').slice(1) ?? [];
    return new Error(describeIssue({ path, message: error?.message }));
  });
  return app.withTypeProvider<ZodTypeProvider>();
}

function takeOnlySmallJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, text, done) => {
      if (text === '') done(null);
      else if (hasFewValues(text)) void parseJson(request, text, done);
      else done(new Refused(400, 'invalid', `The body can have ${MOST_VALUES} values at most.`));
    },
  );
}

/** Counts without parsing: each value follows one of these signs, which no valid field contains. */
function hasFewValues(json: string): boolean {
  return json.split(/[,[{]/, MOST_VALUES + 1).length <= MOST_VALUES;
}
