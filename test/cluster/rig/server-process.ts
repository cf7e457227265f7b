import { answersOk, freePort, Program } from './programs.ts';

export type Settings = Readonly<Record<string, string>>;

/** The built server in a process of its own. It keeps its port from one start to the next. */
export class ServerProcess {
  program: Program;
  #starts = 0;

  private constructor(
    readonly port: number,
    private readonly settings: Settings,
    private readonly nodeOptions: readonly string[],
  ) {
    this.program = this.#spawn();
  }

  static async start(settings: Settings, nodeOptions: string[] = []): Promise<ServerProcess> {
    const server = new ServerProcess(await freePort(), settings, nodeOptions);
    await server.ready();
    return server;
  }

  get address(): string {
    return `127.0.0.1:${this.port}`;
  }

  get url(): string {
    return `http://${this.address}/`;
  }

  ready(): Promise<void> {
    return this.program.until('the server is ready', () => answersOk(`${this.url}readyz`));
  }

  async startAgain(): Promise<void> {
    this.program = this.#spawn();
    await this.ready();
  }

  async kill(): Promise<void> {
    await this.program.end('SIGKILL');
  }

  /** Throws unless it stops cleanly. */
  async stop(): Promise<void> {
    const status = await this.program.end('SIGTERM');
    if (status !== 0) throw new Error(`The server stopped with ${status}:\n${this.program.output}`);
  }

  #spawn(): Program {
    // PostgreSQL can then tell which process a statement came from.
    const PGAPPNAME = `${this.port}/${++this.#starts}`;
    const env = { HOST: '127.0.0.1', PORT: String(this.port), PGAPPNAME, ...this.settings };
    const args = [...this.nodeOptions, 'dist/sappers.js', 'serve'];
    return new Program(process.execPath, args, { env });
  }
}
