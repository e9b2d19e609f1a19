export const EMPTY_HASH = 0x811c9dc5 | 0;

export const hashOn = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/** FNV-1a. Words are hashed, not numbered, so that a word's integer never depends on what was read before it. */
export const hashText = (text: string): number => hashStretch(text, 0, text.length);

export function hashStretch(text: string, start: number, end: number): number {
  let hash = EMPTY_HASH;
  for (let i = start; i < end; i++) hash = hashOn(hash, text.charCodeAt(i));
  return hash;
}

/** Drawn afresh in each thread, so that no text can be written to collide with another. Never stored. */
export const EMPTY_CHECK = (Math.random() * 2 ** 32) | 0;

/** A second hash, which tells apart the texts that share the first. */
export function checkOn(check: number, code: number): number {
  const product = Math.imul(check + code, 0x9e3779b1);
  return product ^ (product >>> 15);
}

export function checkStretch(text: string, start: number, end: number): number {
  let check = EMPTY_CHECK;
  for (let i = start; i < end; i++) check = checkOn(check, text.charCodeAt(i));
  return check;
}

/** Joins two hashes into one; the order matters. */
export function mix(first: number, second: number): number {
  const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
  return hash ^ (hash >>> 15);
}
