/** Writes out an HTTP request's first line and headers, as Node has read them. */
export function makeRequestHead(
  firstLine: string,
  headers: NodeJS.Dict<string | string[]>,
): Buffer {
  const lines = Object.entries(headers).flatMap(([name, values = []]) =>
    [values].flat().map((value) => `${name}: ${value}\r\n`),
  );
  return Buffer.from(`${firstLine}\r\n${lines.join('')}\r\n`, 'latin1');
}
