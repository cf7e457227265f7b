import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { z } from 'zod';

const usageSchema = z.object({ cpuUs: z.number(), residentBytes: z.number() });

/** A server in a process of its own, on loopback. It ends with the benchmark at the latest. */
export class ServerProcess {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  static async start(
    args: string[],
    settings: Record<string, string> = {},
  ): Promise<ServerProcess> {
    const probe = new URL('probe.js', import.meta.url).href;
    const child = spawn(process.execPath, ['--import', probe, ...args], {
      env: { NODE_ENV: 'production', ...settings },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    const url = await new Promise<string>((resolve, reject) => {
      child.once('exit', () => reject(new Error(`${args.join(' ')} ended before it listened.`)));
      child.stdout?.on('data', (output: Buffer) => {
        const [, address] = /running at (\S+)/.exec(output.toString()) ?? [];
        if (address) resolve(address);
      });
    });
    return new ServerProcess(child, url);
  }

  async usage(): Promise<z.infer<typeof usageSchema>> {
    this.child.send('usage');
    const answer: unknown[] = await once(this.child, 'message');
    return usageSchema.parse(answer[0]);
  }

  /** The probe sends SIGTERM when its channel closes, so Sappers hands its rooms back. */
  async stop(): Promise<void> {
    if (!this.child.connected) return;
    this.child.disconnect();
    await once(this.child, 'exit');
  }
}
