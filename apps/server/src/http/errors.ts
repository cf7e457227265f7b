import type { HttpError } from '@sappers/protocol';
import type { FastifyError, FastifyInstance } from 'fastify';

/** Thrown by a route to say no. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function answerErrors(app: FastifyInstance): void {
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const answer = (status: number, body: HttpError): void => void reply.status(status).send(body);
    const { statusCode = 500, message } = error;
    if (error instanceof Refused) {
      answer(error.status, { code: error.code, message });
    } else if (statusCode === 413) {
      const most = request.routeOptions.bodyLimit;
      answer(413, { code: 'too-large', message: `The body can have ${most} bytes at most.` });
    } else if (statusCode < 500) {
      answer(statusCode, { code: 'invalid', message });
    } else {
      request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
      answer(503, {
        code: 'unavailable',
        message: 'The server cannot do that just now. Try again.',
      });
    }
  });
}
