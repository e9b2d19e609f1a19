import type { Span } from '../shapes/analysis.ts';
import { codesOf } from './codes.ts';
import { checkOn, checkStretch, EMPTY_CHECK, EMPTY_HASH, hashOn, hashStretch } from './hash.ts';
import { type Lexeme, lexemeAt } from './lexeme.ts';

/** Raise this when tokens, lemmas or stems change: indexes and compiled vocabularies are then rebuilt. */
export const TOKENIZER_VERSION = 1;

/** Tokens `from` up to but not including `to`. */
export interface TokenRange {
  from: number;
  to: number;
}

/** A text cut into tokens, as parallel arrays. Hyphens and slashes are tokens of their own. */
export interface Tokens {
  readonly text: string;
  readonly count: number;
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  readonly lexemes: readonly Lexeme[];
  /** Each token's folded word, for rules to compare. */
  readonly words: readonly string[];
}

const UNITS = 'mg|g|kg|mcg|[uµμ]g|ml|mL|L|mm|cm|m|mmHg|mmol|IU|U|h|hrs?|min|s|d|days?|weeks?|wks?|months?|years?|yo|Gy';

/** Tried in order, where a token is more than a plain run of letters. */
const SPECIAL = new RegExp(
  [
    String.raw`(?:[a-z]\.){2,}(?![a-z])`, // i.v., e.g.
    String.raw`[1-9]\d{0,2}(?:,\d{3})+(?![\d·])(?:\.\d+)?`, // 1,200
    String.raw`\d+[.·∙⋅]\d+|(?<![\d,])0,\d+(?![\d,.]*[,.]\d)`, // 0.64, 0·64, 0,64
    String.raw`(?<![\p{L}\d)\]%.])[.·]\d+`, // .05
    String.raw`\d+(?=(?:${UNITS}|vs|to|and)(?![\p{L}\d]))`, // the 5 of 5mg
    String.raw`(?:to|vs|and|of|CI|OR|RR|HR)(?=\d+[.·]\d)`, // a space lost before a decimal
    String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}]{0,199}`,
    String.raw`(?<=\p{L})['’]s(?!\p{L})`,
    String.raw`\+/?[-−](?=\s?\d)|\+/[-−]|[<>]/?=`,
    String.raw`\S`,
  ].join('|'),
  'uy',
);

const [SPACE, STOP, DIGIT_0] = [32, 46, 48];

const isLetter = (code: number): boolean => (code >= 97 && code <= 122) || (code >= 65 && code <= 90);

function isSpace(code: number): boolean {
  return code <= 32 || (code >= 0x7f && /[\s\u007f-\u009f\u200b-\u200d\u00ad]/.test(String.fromCharCode(code)));
}

const LONGEST_WORD = 200;
/** By character code: the signs that are always a token of their own. */
const LONE_SIGNS = Uint8Array.from({ length: 128 }, (_, code) =>
  Number('(),;:%=/-[]'.includes(String.fromCharCode(code))),
);
const isLoneSign = (code: number): boolean => code < 128 && LONE_SIGNS[code] === 1;

function specialEnd(text: string, start: number): number {
  SPECIAL.lastIndex = start;
  return SPECIAL.test(text) ? Math.max(SPECIAL.lastIndex, start + 1) : start + 1;
}

/** Where tokens lie, and two hashes of each. */
type Cuts = Record<'starts' | 'ends' | 'hashes' | 'checks', number[]>;
const noCuts = (): Cuts => ({ starts: [], ends: [], hashes: [], checks: [] });

/** Tokens are gathered here and then copied, since a new array is copied many times as it grows. */
const reused = noCuts();
const LONGEST_REUSING = 1 << 14;

export function tokenize(text: string): Tokens {
  const cuts = text.length <= LONGEST_REUSING ? reused : noCuts();
  const count = cut(text, cuts);
  const { starts, ends, hashes, checks } = cuts;
  const lexemes = new Array<Lexeme>(count);
  const words = new Array<string>(count);
  // In a loop of their own, where the processor can wait for several rare words at once.
  for (let index = 0; index < count; index++) {
    const lexeme = lexemeAt(text, starts[index], ends[index], hashes[index], checks[index]);
    lexemes[index] = lexeme;
    words[index] = lexeme.word;
  }
  return { text, count, starts: starts.slice(0, count), ends: ends.slice(0, count), lexemes, words };
}

/** Returns how many tokens there are. */
function cut(text: string, { starts, ends, hashes, checks }: Cuts): number {
  const { length } = text;
  const codes = codesOf(text);
  let count = 0;
  for (let start = 0; start < length; ) {
    const first = codes[start];
    if (isSpace(first)) {
      start++;
      continue;
    }
    // Most tokens are plain words or signs, and are hashed as they are scanned, with no regular expression.
    let hash = hashOn(EMPTY_HASH, first);
    let check = checkOn(EMPTY_CHECK, first);
    let end = start + 1;
    let next = codes[end];
    if (isLetter(first)) {
      for (; isLetter(next) && end - start < LONGEST_WORD; next = codes[end]) {
        hash = hashOn(hash, next);
        check = checkOn(check, next);
        end++;
      }
    }
    const isPlain = isLetter(first)
      ? next < DIGIT_0 && (end - start > 1 || next === SPACE)
      : isLoneSign(first) || (first === STOP && next === SPACE);
    if (!isPlain) {
      end = specialEnd(text, start);
      hash = hashStretch(text, start, end);
      check = checkStretch(text, start, end);
    }
    starts[count] = start;
    ends[count] = end;
    hashes[count] = hash;
    checks[count++] = check;
    start = end;
  }
  return count;
}

/** The text under a range of at least one token. */
export function spanOf(tokens: Tokens, { from, to }: TokenRange): Span {
  const start = tokens.starts[from];
  const end = tokens.ends[to - 1];
  return { start, end, text: tokens.text.slice(start, end) };
}

/** The tokens that a stretch of characters touches. */
export function rangeOf(tokens: Tokens, { start, end }: { start: number; end: number }): TokenRange {
  return { from: firstAbove(tokens.ends, start), to: firstAbove(tokens.starts, end - 1) };
}

function firstAbove(sorted: readonly number[], value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] > value) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Whether no space stands between this token and the one before it. */
export function isJoined(tokens: Tokens, index: number): boolean {
  return index > 0 && tokens.starts[index] === tokens.ends[index - 1];
}

export const overlaps = (a: TokenRange, b: TokenRange): boolean => a.from < b.to && b.from < a.to;

export const contains = (outer: TokenRange, inner: TokenRange): boolean =>
  outer.from <= inner.from && inner.to <= outer.to;

export const hasWord = (tokens: Tokens, { from, to }: TokenRange, words: ReadonlySet<string>): boolean =>
  tokens.words.slice(from, to).some((word) => words.has(word));
