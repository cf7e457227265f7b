import { commandSchema, type Command } from '@sappers/protocol';

/** The server disconnects on an oversized message, which the outbox would then resend for ever. */
const LONGEST_NEXT = 4000;

/** A copy of a command that is safe to queue, or the name of the field that isn't. */
export function validateCommand(command: Command): Command | string {
  // Settings may hold a newer server's fields, which our schema lacks, so only size is checked.
  const settings = command.type === 'next' ? command.settings : undefined;
  const parsed = commandSchema.safeParse(settings ? { ...command, settings: undefined } : command);
  if (!parsed.success) return parsed.error.issues[0]?.path.join('.') ?? 'type';
  if (parsed.data.type !== 'next') return parsed.data;

  const next = settings ? { ...parsed.data, settings: { ...settings } } : parsed.data;
  if (jsonLength(next) <= LONGEST_NEXT) return next;
  return jsonLength(settings ?? {}) > jsonLength(next.match ?? {}) ? 'settings' : 'match';
}

function jsonLength(value: object): number {
  try {
    return JSON.stringify(value).length;
  } catch {
    return Infinity;
  }
}
