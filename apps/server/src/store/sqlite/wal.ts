import type { Database } from 'better-sqlite3';

/** A room's commit writes two or three pages, so this is about SQLite's own 1,000. */
const COMMITS_PER_TRIM = 400;
/** For when a few commits are very large. */
const MOST_WAL_PAGES = 4000;

/**
 * Checkpoints the write-ahead log between commits. That takes five times as long as a commit, and
 * SQLite by itself would do it inside one, which would delay that commit's answer.
 * Gives a function to call with the size of each group.
 */
export function walTrimmer(db: Database): (commits: number) => void {
  db.pragma(`wal_autocheckpoint = ${MOST_WAL_PAGES}`);
  let untrimmed = 0;

  function trim(): void {
    try {
      db.pragma('wal_checkpoint(PASSIVE)');
    } catch {
      // The disk is full, or the database closed. The log still has everything.
    }
  }

  return (commits) => {
    untrimmed += commits;
    if (untrimmed < COMMITS_PER_TRIM) return;
    untrimmed = 0;
    setImmediate(trim);
  };
}
