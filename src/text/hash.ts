export const EMPTY_HASH = 0x811c9dc5 | 0;

export const hashOn = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/** FNV-1a. Words are hashed, not numbered, so that a word's integer never depends on what was read before it. */
export const hashText = (text: string): number => hashStretch(text, 0, text.length);

export function hashStretch(text: string, start: number, end: number): number {
  let hash = EMPTY_HASH;
  for (let i = start; i < end; i++) hash = hashOn(hash, text.charCodeAt(i));
  return hash;
}

/** Joins two hashes into one; the order matters. */
export function mix(first: number, second: number): number {
  const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
  return hash ^ (hash >>> 15);
}
