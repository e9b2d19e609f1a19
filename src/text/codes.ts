function roomFor(length: number): { codes: Uint16Array; bytes: Buffer } {
  const codes = new Uint16Array(length);
  return { codes, bytes: Buffer.from(codes.buffer) };
}

const scratch = roomFor(1 << 14);

/**
 * A text's character codes and then a space, good until the next call. `charCodeAt` asks at every character how the
 * string is stored, which is slow in a loop.
 */
export function codesOf(text: string): Uint16Array {
  const { codes, bytes } = text.length < scratch.codes.length ? scratch : roomFor(text.length + 1);
  bytes.write(text, 'utf16le');
  codes[text.length] = ' '.charCodeAt(0);
  return codes;
}
