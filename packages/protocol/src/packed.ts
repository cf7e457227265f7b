import { inflateSync } from 'fflate';

/** Packed bytes are raw DEFLATE in base 64. */
export function unpackBytes(packed: string, length: number): Uint8Array {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  return inflateSync(deflated, { out: new Uint8Array(length) });
}
