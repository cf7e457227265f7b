import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { findProgram, freePort, Program } from './programs.ts';

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

export async function query<Row extends pg.QueryResultRow>(
  url: string,
  sql: string,
): Promise<Row[]> {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  return (await client.query<Row>(sql).finally(() => client.end())).rows;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** A real server on loopback, with its data in a folder of its own. `settings` are as for `-c`. */
export async function startPostgres(...settings: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'sappers-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const initArgs = ['-D', folder, '-U', 'sappers', '-A', 'trust', '-E', 'UTF8', '--locale=C', '-N'];
  execFileSync(findProgram('initdb'), initArgs, options);

  const port = await freePort();
  const urlOf = (name: string): string => `postgres://sappers@127.0.0.1:${port}/${name}`;
  const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
  args.push(...settings.flatMap((setting) => ['-c', setting]));
  let program: Program;
  let databases = 0;

  async function start(): Promise<void> {
    program = new Program(findProgram('postgres'), args, options);
    await program.until('PostgreSQL answers', () => query(urlOf('postgres'), 'SELECT'));
  }
  await start();

  return {
    port,
    folder,
    start,
    /** A crash makes it recover from its write-ahead log. */
    stop: (how: 'clean' | 'crash') => program.end(how === 'clean' ? 'SIGINT' : 'SIGQUIT'),
    async newDatabase(): Promise<string> {
      const name = `sappers${++databases}`;
      await query(urlOf('postgres'), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    async close(): Promise<void> {
      await program.end('SIGQUIT');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
