/** What is fetched late is an extra: offline, the board goes on without it. */
export function whenLoaded<Module>(module: Promise<Module>, use: (module: Module) => void): void {
  module.then(use, () => undefined);
}

/** A getter that starts to load on its first call, and gives null until it has called `loaded`. */
export function lazily<Part>(load: () => Promise<Part>, loaded: () => void): () => Part | null {
  let part: Part | null = null;
  let isAsked = false;
  return () => {
    if (isAsked) return part;
    isAsked = true;
    whenLoaded(load(), (arrived) => {
      part = arrived;
      loaded();
    });
    return null;
  };
}
