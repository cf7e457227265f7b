/** A file in `dist/`, whether this code runs from a folder in there or, in tests, from source. */
export function builtFile(name: string): URL {
  const dist = import.meta.url.endsWith('.ts') ? '../../../dist/' : '../';
  return new URL(dist + name, import.meta.url);
}
