import type { ReactiveControllerHost } from 'lit';

/** Runs one slow request at a time. Of those made meanwhile, only the newest is run next. */
export class LatestAnswer<Question, Answer> {
  #answered: { question: Question; answer: Answer | null } | null = null;
  #wanted: Question | null = null;
  #isAsking = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly ask: (question: Question) => Promise<Answer>,
  ) {}

  /** The newest answer, which may be to an earlier question. */
  get answer(): Answer | null {
    return this.#wanted === null ? null : (this.#answered?.answer ?? null);
  }

  get isCurrent(): boolean {
    return this.#answered?.question === this.#wanted;
  }

  want(question: Question | null): void {
    this.#wanted = question;
    if (!this.#isAsking) void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    this.#isAsking = true;
    while (this.#wanted !== null && !this.isCurrent) {
      const question = this.#wanted;
      // The replay plays on without the solver.
      this.#answered = { question, answer: await this.ask(question).catch(() => null) };
      this.host.requestUpdate();
    }
    this.#isAsking = false;
  }
}
