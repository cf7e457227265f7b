import {
  commandSchema,
  pointerSchema,
  stampSchema,
  type Command,
  type Problem,
} from '@sappers/protocol';
import { RateLimiter, type ConnectionId, type Received } from '@sappers/room';
import type { RoomInput } from '@sappers/room';
import { z } from 'zod';
import type { Config } from '../config.ts';
import { describeIssue } from '../describe-issue.ts';
import type { Services } from '../services.ts';
import type { Link } from './link.ts';

const RATE_LIMITED = {
  code: 'rate-limited',
  message: 'Too many commands. Send it again, more slowly.',
} as const;
const UNCOUNTED = { code: 'invalid', message: 'n: a command needs a counter, from 1.' } as const;

/** An address that may store no more can still end its round, leave, and keep order in its room. */
const ALWAYS_ALLOWED: readonly Command['type'][] = [
  'stop',
  'resign',
  'leave',
  'remove',
  'mute',
  'setRoom',
];

const counterSchema = z.object({ n: stampSchema.shape.n });

export type InboxLimiters = Record<'commands' | 'pointers' | 'problems', RateLimiter<ConnectionId>>;

export function inboxLimiters(config: Config): InboxLimiters {
  const commandRate = { perSecond: config.MAX_COMMAND_RATE, burst: config.MAX_COMMAND_BURST };
  return {
    commands: new RateLimiter(commandRate, performance),
    // Clients send ten cursors a second.
    pointers: new RateLimiter({ perSecond: 20, burst: 40 }, performance),
    // A client that stays this far over its limits is ignoring its problems, and is cut off.
    problems: new RateLimiter({ perSecond: 100, burst: 2000 }, performance),
  };
}

/** Checks what one client sends, for rate, size and shape, and hands the rest to its room. */
export class Inbox {
  /** Set once the client is in its room. */
  room: Pick<RoomInput, 'receive' | 'point'> | null = null;

  constructor(
    private readonly link: Link,
    private readonly limiters: InboxLimiters,
    private readonly config: Config,
    private readonly services: Pick<Services, 'disk' | 'meter'>,
  ) {}

  take(name: unknown, message: unknown): void {
    if (name === 'command') this.#command(message);
    else if (name === 'pointer') this.#pointer(message);
    else this.#reject({ n: null, code: 'invalid', message: 'Send "command" or "pointer".' });
  }

  #command(message: unknown): void {
    const stamp = stampSchema.safeParse(message);
    const n = (stamp.data ?? counterSchema.safeParse(message).data)?.n ?? null;

    if (!this.limiters.commands.take(this.link.id)) {
      this.#reject({ n, ...RATE_LIMITED });
    } else if (n === null) {
      this.#reject({ n, ...(this.#sizeRefusal(message) ?? UNCOUNTED) });
    } else if (this.room) {
      const refusal = this.#sizeRefusal(message);
      const received = refusal ? { n, refusal } : parseCommand(n, stamp, message);
      this.room.receive(this.link.id, this.#unlessOverDiskBudget(received));
    } else {
      this.#reject({ n, code: 'out-of-order', message: 'Wait for the welcome.' });
    }
  }

  #unlessOverDiskBudget(received: Received): Received {
    if ('refusal' in received || ALWAYS_ALLOWED.includes(received.command.type)) return received;
    const why = this.services.disk.refusalFor(this.link.address)?.why;
    return why ? { n: received.n, refusal: { code: 'slow-down', ...why } } : received;
  }

  #sizeRefusal(message: unknown): { code: 'too-large'; message: string } | null {
    const most = this.config.MAX_MESSAGE_BYTES;
    if (sizeOf(message) <= most) return null;
    return { code: 'too-large', message: `A message can have ${most} bytes at most.` };
  }

  #pointer(message: unknown): void {
    if (!this.limiters.pointers.take(this.link.id)) {
      this.#countProblem();
      return;
    }
    const parsed = pointerSchema.safeParse(message);
    if (parsed.success) this.room?.point(this.link.id, parsed.data);
    else this.#reject({ n: null, code: 'invalid', message: describeIssue(parsed.error.issues[0]) });
  }

  #reject(problem: Problem): void {
    this.link.send('problem', JSON.stringify(problem));
    this.services.meter?.refused(problem.code);
    this.#countProblem();
  }

  #countProblem(): void {
    if (!this.limiters.problems.take(this.link.id)) this.link.close();
  }
}

function parseCommand(
  n: number,
  stamp: ReturnType<typeof stampSchema.safeParse>,
  message: unknown,
): Received {
  const command = commandSchema.safeParse(message);
  if (stamp.success && command.success)
    return { n, round: stamp.data.round, command: command.data };
  return {
    n,
    refusal: { code: 'invalid', message: describeIssue((command.error ?? stamp.error)?.issues[0]) },
  };
}

function sizeOf(message: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(message ?? null));
  } catch {
    // Nested too deeply to be written out.
    return Infinity;
  }
}
