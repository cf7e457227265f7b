import { commandSchema, type Command } from '@sappers/protocol';

/** The server disconnects on an oversized message, which the outbox would then resend for ever. */
const LONGEST_SETTINGS = 4000;

/** A copy of a command that is safe to queue, or the name of the field that isn't. */
export function validateCommand(command: Command): Command | string {
  // Settings may hold a newer server's fields, which our schema lacks, so only size is checked.
  if (command.type === 'next' && command.settings) {
    const settings = { ...command.settings };
    return jsonLength(settings) <= LONGEST_SETTINGS ? { type: 'next', settings } : 'settings';
  }
  const parsed = commandSchema.safeParse(command);
  return parsed.success ? parsed.data : (parsed.error.issues[0]?.path.join('.') ?? 'type');
}

function jsonLength(value: object): number {
  try {
    return JSON.stringify(value).length;
  } catch {
    return Infinity;
  }
}
