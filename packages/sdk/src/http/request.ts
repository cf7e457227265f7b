import { httpErrorSchema, type Cause } from '@sappers/protocol';
import type * as z from 'zod/mini';

const NO_CONTENT = 204;
const SILENCE_MS = 30_000;

/** The server said no. One that is unreachable or silent makes another kind of error. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    override readonly cause?: Cause,
  ) {
    super(message);
  }
}

interface RequestParts {
  readonly body?: object;
  readonly token?: string;
  readonly query?: Readonly<Record<string, string | undefined>>;
  /** Reads a good answer that isn't JSON. */
  readonly read?: (text: string) => unknown;
}

/** Calls one of the server's HTTP routes. `base` is its address with any sub-path. */
export async function request<Answer>(
  base: string,
  method: string,
  path: string,
  schema: z.ZodMiniType<Answer>,
  { body, token, query = {}, read = parseJson }: RequestParts = {},
): Promise<Answer> {
  // Without an id, the path would be that of another route.
  if (path.endsWith('/')) throw new ApiError(404, 'not-found', 'The key or id is empty.');
  const headers = new Headers();
  if (body) headers.set('content-type', 'application/json');
  if (token) headers.set('authorization', `Bearer ${token}`);
  const url = new URL(`api/${path}`, base.endsWith('/') ? base : `${base}/`);
  for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
  const init = { method, headers, body: body && JSON.stringify(body) };
  const { response, text } = await fetchUnlessSilent(url, init);
  const json = response.status === NO_CONTENT ? {} : (response.ok ? read : parseJson)(text);
  if (response.ok && fits(json, schema)) return json;

  const { code, message, cause } = httpErrorSchema.safeParse(json).data ?? {
    code: 'unavailable',
    message: `The answer (${response.status}) is not from a Sappers server.`,
  };
  throw new ApiError(response.status, code, message, cause);
}

/** Only silence is limited, before the answer or within it: a long replay may take its time. */
async function fetchUnlessSilent(
  url: URL,
  init: RequestInit,
): Promise<{ response: Response; text: string }> {
  const silence = new AbortController();
  const giveUp = (): void => silence.abort(new Error('The server is silent.'));
  let timer = setTimeout(giveUp, SILENCE_MS);
  try {
    const response = await fetch(url, { ...init, signal: silence.signal });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let text = '';
    for (;;) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, SILENCE_MS);
      const chunk = await reader?.read();
      if (!chunk || chunk.done) return { response, text };
      text += chunk.value;
    }
  } finally {
    clearTimeout(timer);
  }
}

/** A proxy's error page is not JSON. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Checks fields and their types, but not their range: a later server has more modes, and so on. */
function fits<Answer>(json: unknown, schema: z.ZodMiniType<Answer>): json is Answer {
  const issues = schema.safeParse(json).error?.issues ?? [];
  return issues.every(({ code }) => code !== 'invalid_type');
}
