import type { Pointer } from '@sappers/protocol';
import type { ConnectionId, Received, Update, Visitor } from '@sappers/room';
import type { BirpcReturn } from 'birpc';
import type { RunningRoom, RemoteFlush } from '../rooms/publisher.ts';
import type { MainCalls, SentQuotas, ThreadCalls, UpdatePage } from './room-calls.ts';

export type ThreadConnection = BirpcReturn<ThreadCalls, MainCalls>;

/** A room on the thread for large rooms, as the main thread calls it. */
export class RemoteRoom implements RunningRoom {
  readonly #addresses = new Map<ConnectionId, string>();

  constructor(
    private readonly id: string,
    private readonly thread: ThreadConnection,
    private readonly quotasFor: (addresses: string[]) => SentQuotas,
    private readonly onClose: () => void,
  ) {}

  /** Of all its connections, each once. */
  get addresses(): string[] {
    return [...new Set(this.#addresses.values())];
  }

  join(id: ConnectionId, visitor: Visitor): void {
    this.#addresses.set(id, visitor.address);
    ignoreFailure(this.thread.join(this.id, id, visitor, this.quotasFor([visitor.address])));
  }

  receive(id: ConnectionId, received: Received): void {
    const address = this.#addresses.get(id);
    if (address === undefined) return;
    ignoreFailure(this.thread.receive(this.id, id, received, this.quotasFor([address])));
  }

  point(id: ConnectionId, pointer: Pointer): void {
    ignoreFailure(this.thread.point(this.id, id, pointer));
  }

  disconnect(id: ConnectionId): void {
    this.#addresses.delete(id);
    ignoreFailure(this.thread.disconnect(this.id, id));
  }

  forget(playerId: string): void {
    ignoreFailure(this.thread.forget(this.id, playerId));
  }

  shutDown(): void {
    ignoreFailure(this.thread.shutDown(this.id));
  }

  close(): void {
    this.#addresses.clear();
    ignoreFailure(this.thread.close(this.id));
    this.onClose();
  }

  async flush(onlyAnswers: boolean): Promise<RemoteFlush> {
    const { page, ...rest } = await this.thread.flush(this.id, onlyAnswers);
    return { ...rest, pages: this.#pagesFrom(page) };
  }

  async *#pagesFrom(first: UpdatePage): AsyncGenerator<Update[]> {
    let page = first;
    yield page.updates;
    while (page.hasMore) {
      page = await this.thread.nextPage(this.id);
      yield page.updates;
    }
  }
}

/** These calls fail only if the thread has ended. Then the next flush fails too, and drops the room. */
function ignoreFailure(call: Promise<void>): void {
  call.catch(() => undefined);
}
