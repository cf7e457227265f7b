import type { RoomSummary } from '@sappers/protocol';
import type { LitElement } from 'lit';
import { requestFailure } from '../strings/errors.ts';
import { toast } from '../ui/toast.ts';
import { navigate } from './router.ts';

/** Asks the server for a room and goes there, or says why not. It asks for one at a time. */
export class RoomOpener {
  isBusy = false;

  constructor(private readonly page: LitElement) {}

  /** Says whether there was a room. A player who has left the page meanwhile isn't taken to it. */
  async open(ask: () => Promise<RoomSummary>): Promise<boolean> {
    if (this.isBusy) return false;
    this.#setBusy(true);
    try {
      const { id } = await ask();
      if (this.page.isConnected) navigate(`r/${id}`);
      return true;
    } catch (error) {
      toast(requestFailure(error));
      this.#setBusy(false);
      return false;
    }
  }

  #setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    this.page.requestUpdate();
  }
}
