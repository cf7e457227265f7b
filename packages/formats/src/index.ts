// Files
export { parseFile } from './parse-file.ts';
export type { GameFile } from './game-file.ts';
export { makeBoardFile, makeReplayFile, type FileContent } from './make-file.ts';
export { describeFile, type Description } from './describe.ts';
export * from './names.ts';
export { FormatError } from './error.ts';
export type { Note, Reason, ReasonCode } from './reasons.ts';
export { MAX_FILE_BYTES } from './limits.ts';

// Replays
export { finalRound, newRound, type Replay } from './replays/replay.ts';
export { soloSeats } from './replays/rawvf-writer.ts';
export { Playback } from './replays/playback.ts';
export * from './replays/timeline.ts';
export { layoutAsPlayed } from './replays/as-played.ts';
