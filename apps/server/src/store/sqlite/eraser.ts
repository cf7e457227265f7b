import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';

/** A rewrite holds up every commit, so the largest file that gets one depends on who is waiting. */
const MOST_BYTES_WHILE_SERVING = 16 * 1024 * 1024;
const MOST_BYTES_AT_START = 512 * 1024 * 1024;
/** Anybody can delete a player, so this bounds the time that goes into rewrites. */
const REWRITE_INTERVAL_MS = 60_000;
const RETRY_MS = 1000;

/**
 * Clears the files of what was deleted. `secure_delete` overwrites a row, but earlier copies stay in
 * the write-ahead log, and now and then in the unused part of a page from which the row was moved.
 * So the log is emptied, and the file is rewritten with `VACUUM`.
 */
export class Eraser {
  /** An empty file, which is there for as long as a rewrite is owed. */
  readonly #marker: string;
  #rewrittenAt = -Infinity;
  #retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly db: Database,
    folder: string,
  ) {
    this.#marker = join(folder, 'sappers.erase');
  }

  get isOwed(): boolean {
    return existsSync(this.#marker);
  }

  /** Call it before deleting, so that the next start finishes what a crash cuts short. */
  owe(): void {
    writeFileSync(this.#marker, '');
  }

  eraseAtStart(): void {
    this.#eraseUpTo(MOST_BYTES_AT_START);
    this.#rewrittenAt = -Infinity;
  }

  /** Does what it can now, and the rest later. */
  erase(): void {
    this.#eraseUpTo(MOST_BYTES_WHILE_SERVING);
  }

  close(): void {
    this.#rewrittenAt = -Infinity;
    this.erase();
    clearTimeout(this.#retry);
  }

  #eraseUpTo(mostBytes: number): void {
    clearTimeout(this.#retry);
    try {
      if (!this.isOwed || this.#tryErasing(mostBytes)) return;
    } catch {
      // The disk is too full, and a rewrite that fails changes nothing.
    }
    this.#retry = setTimeout(() => this.erase(), RETRY_MS);
  }

  /** False if it is worth trying again soon. */
  #tryErasing(mostBytes: number): boolean {
    if (!this.#emptyLog()) return false;
    if (statSync(this.db.name).size > mostBytes) return true;
    if (performance.now() - this.#rewrittenAt < REWRITE_INTERVAL_MS) return false;
    this.#rewrittenAt = performance.now();
    try {
      this.db.exec('VACUUM');
    } catch (error) {
      // Gives back the space that the attempt took.
      this.#emptyLog();
      throw error;
    }
    if (!this.#emptyLog()) return false;
    rmSync(this.#marker);
    return true;
  }

  /** False while a backup is reading. Waiting for that to end would hold up commits. */
  #emptyLog(): boolean {
    const { db } = this;
    const timeout = Number(db.pragma('busy_timeout', { simple: true }));
    db.pragma('busy_timeout = 0');
    try {
      return db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
    } finally {
      db.pragma(`busy_timeout = ${timeout}`);
    }
  }
}
