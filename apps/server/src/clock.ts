/** The time by which rounds are played. */
export interface Clock {
  now(): number;
  /** Calls back once `time` has come. Returns a function that cancels the call. */
  at(time: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  at(time, callback) {
    const timer = setTimeout(callback, Math.max(time - Date.now(), 0));
    return () => clearTimeout(timer);
  },
};
