import { pino, type DestinationStream, type LevelWithSilent, type Logger } from 'pino';

const MOST_UNWRITTEN_BYTES = 1024 * 1024;

export function openLog(level: LevelWithSilent, to: DestinationStream = standardOutput()): Logger {
  const serializers = {
    // A request's URL may hold a room's key, so only its route is ever logged.
    req: () => undefined,
    // A database's error quotes the offending row in its other fields, keys and all.
    err: (error: unknown) =>
      error instanceof Error ? { message: error.message, stack: error.stack } : error,
  };
  return pino({ level, serializers }, to);
}

/** The log may be on the disk that has just filled up. That costs lines, but not the process. */
function standardOutput(): DestinationStream {
  const output = pino.destination({ sync: true, maxLength: MOST_UNWRITTEN_BYTES });
  return output.on('error', () => undefined);
}
