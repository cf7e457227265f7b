/** Bits, a byte each, as digits that hold `size` of them: the first highest, zeros to fill. */
export function packBits(bits: Uint8Array, size: number): Uint8Array {
  return new Uint8Array(Math.ceil(bits.length / size)).map((_, digit) => {
    let value = 0;
    for (let bit = 0; bit < size; bit++) value = value * 2 + (bits[digit * size + bit] ?? 0);
    return value;
  });
}

/** The first `count` bits of digits that hold `size` each. */
export function unpackBits(digits: Uint8Array, size: number, count: number): Uint8Array {
  return new Uint8Array(count).map((_, bit) => {
    const digit = digits[Math.floor(bit / size)] ?? 0;
    return (digit >> (size - 1 - (bit % size))) & 1;
  });
}
