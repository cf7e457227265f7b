import type { RoomView } from '@sappers/protocol';
import type { Answer, RoomClient } from '@sappers/sdk';
import { sendCommand, type CommandRequest } from './commands.ts';
import { EarlyMoves } from './early-moves.ts';
import { needsAsking, subjectOf, type WeightyCommand } from './stakes.ts';

const NOT_SENT: Answer = { ok: false, code: 'closed', message: '' };
/** The same one twice in a row is meant. */
const REPEATABLE = ['reveal', 'chord', 'mark', 'bomb', 'chat', 'hint'];

interface Asking {
  readonly command: WeightyCommand;
  readonly subject: string;
  readonly answer: (isConfirmed: boolean) => void;
}

/**
 * Every command of the page goes through here. One that can't be undone waits for a yes, and one
 * that is pressed again while its answer is on the way is sent only once.
 */
export class CommandGate {
  /** The question to show, if there is one. */
  asking: Asking | null = null;
  readonly early: EarlyMoves;
  #unanswered: string | null = null;

  /** `changed` is called when `asking` or the early moves change. */
  constructor(
    private readonly client: RoomClient,
    private readonly changed: () => void,
  ) {
    this.early = new EarlyMoves(client, changed);
    client.on('change', () => {
      const { asking } = this;
      const { view } = client;
      if (asking && view && subjectOf(view, asking.command) !== asking.subject)
        asking.answer(false);
    });
  }

  async send(command: CommandRequest): Promise<Answer> {
    const { client } = this;
    const { view } = client;
    if (!view || this.early.keep(view, command)) return NOT_SENT;
    if (REPEATABLE.includes(command.type)) return sendCommand(client, command);

    const text = JSON.stringify([command, view.round.id]);
    if (text === this.#unanswered) return NOT_SENT;
    if (needsAsking(view, command, client.now()) && !(await this.#ask(view, command))) {
      return NOT_SENT;
    }
    this.#unanswered = text;
    const answering = sendCommand(client, command);
    if (command.type === 'next' && !command.settings)
      void this.early.expectNext(view.round, answering);
    const answer = await answering;
    if (this.#unanswered === text) this.#unanswered = null;
    return answer;
  }

  #ask(view: RoomView, command: WeightyCommand): Promise<boolean> {
    this.asking?.answer(false);
    return new Promise((resolve) => {
      const answer = (isConfirmed: boolean): void => {
        if (this.asking?.answer === answer) this.asking = null;
        this.changed();
        resolve(isConfirmed);
      };
      this.asking = { command, subject: subjectOf(view, command), answer };
      this.changed();
    });
  }
}
