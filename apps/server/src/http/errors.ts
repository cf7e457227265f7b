import type { Explanation, HttpErrorCode } from '@sappers/protocol';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';

/** Thrown by a route to say no. */
export class Refused extends Error {
  readonly explanation: Explanation;

  constructor(
    readonly status: number,
    readonly code: HttpErrorCode,
    why: string | Explanation,
    readonly headers: Readonly<Record<string, string>> = {},
  ) {
    const explanation = typeof why === 'string' ? { message: why } : why;
    super(explanation.message);
    this.explanation = explanation;
  }
}

export class RateLimited extends Refused {
  constructor(waitMs: number, why: Explanation) {
    super(429, 'rate-limited', why, { 'retry-after': String(Math.ceil(waitMs / 1000)) });
  }
}

export function answerError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { status, code, explanation, headers } = refusalFor(error, request);
  const { message, cause } = explanation;
  void reply.status(status).headers(headers).send({ code, message, cause });
}

function refusalFor(error: FastifyError, request: FastifyRequest): Refused {
  if (error instanceof Refused) return error;
  const { statusCode = 500 } = error;
  const { bodyLimit, url } = request.routeOptions;
  if (statusCode === 413) {
    return new Refused(413, 'too-large', `The body can have ${bodyLimit} bytes at most.`);
  }
  if (statusCode === 415) {
    return new Refused(415, 'invalid', 'A body needs "Content-Type: application/json".');
  }
  if (statusCode < 500) return new Refused(statusCode, 'invalid', error.message);
  request.log.error({ err: error, route: url }, 'request failed');
  return new Refused(503, 'unavailable', 'The server cannot do that just now. Try again.');
}
