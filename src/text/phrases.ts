import { fold } from './fold.ts';
import { hashText, mix } from './hash.ts';
import type { Lexeme } from './lexeme.ts';
import { type TokenRange, type Tokens, tokenize } from './tokens.ts';

export interface PhraseMatch<Tag> extends TokenRange {
  tag: Tag;
}

/** A screen has 2^12 bits, in words of 2^5. */
const SCREEN_WORDS = 1 << 7;
const screenWord = (hash: number): number => (hash >>> 5) & (SCREEN_WORDS - 1);
const passes = (screen: readonly number[], hash: number): boolean => (screen[screenWord(hash)] & (1 << hash)) !== 0;

/** What a first word is followed by in a phrase that it ends. */
const NO_WORD = 0;

/**
 * A table of phrases by tag, matched on folded words, the longest first.
 *
 * @example
 * const cues = new PhraseTable({ up: 'higher, more frequent', down: 'lower, fewer' });
 * cues.findAll(tokens, sentence); // [{ from: 4, to: 6, tag: 'up' }]
 */
export class PhraseTable<Tag extends string> {
  readonly #source: Record<Tag, string>;
  #byFirstWord?: Map<string, { words: readonly string[]; tag: Tag }[]>;
  /** A bit for each first word, and one for each first two, by their hashes. Until the table is compiled it lets every word through. */
  readonly #screen = new Array<number>(SCREEN_WORDS).fill(-1);

  /** Each tag's phrases are separated by commas. */
  constructor(phrases: Record<Tag, string>) {
    this.#source = phrases;
  }

  /** The longest phrase that starts at this token and ends by `limit`. */
  at(
    tokens: Pick<Tokens, 'words' | 'count'>,
    from: number,
    limit: number = tokens.count,
  ): PhraseMatch<Tag> | undefined {
    const candidates = (this.#byFirstWord ?? this.#compile()).get(tokens.words[from]);
    if (!candidates) return undefined;
    for (const { words, tag } of candidates) {
      let length = 1;
      while (length < words.length && tokens.words[from + length] === words[length]) length++;
      if (length === words.length && from + length <= limit) return { from, to: from + length, tag };
    }
    return undefined;
  }

  /** As `at`, and much cheaper in a loop over tokens of which few start a phrase. */
  screenedAt(tokens: Tokens, from: number, limit: number = tokens.count): PhraseMatch<Tag> | undefined {
    return this.#mayStartAt(tokens.lexemes, from) ? this.at(tokens, from, limit) : undefined;
  }

  phrasesOf(tag: Tag): string[] {
    return this.#source[tag].split(',').map((phrase) => phrase.trim());
  }

  /** Every phrase in the range, left to right and not overlapping. */
  findAll(tokens: Tokens, range: TokenRange = { from: 0, to: tokens.count }): PhraseMatch<Tag>[] {
    const matches: PhraseMatch<Tag>[] = [];
    const { lexemes } = tokens;
    const to = Math.min(range.to, tokens.count);
    for (let index = Math.max(range.from, 0); index < to; ) {
      const match = this.#mayStartAt(lexemes, index) && this.at(tokens, index, range.to);
      if (match) matches.push(match);
      index = match ? match.to : index + 1;
    }
    return matches;
  }

  #mayStartAt(lexemes: readonly Lexeme[], index: number): boolean {
    const screen = this.#screen;
    const first = lexemes[index].foldedHash;
    if (!passes(screen, first)) return false;
    if (passes(screen, mix(first, NO_WORD))) return true;
    return index + 1 < lexemes.length && passes(screen, mix(first, lexemes[index + 1].foldedHash));
  }

  /** On first use, so that a command pays only for the tables that it needs. */
  #compile(): Map<string, { words: readonly string[]; tag: Tag }[]> {
    const table = new Map<string, { words: readonly string[]; tag: Tag }[]>();
    for (const [tag, phrases] of Object.entries(this.#source) as [Tag, string][]) {
      for (const phrase of phrases.split(',')) {
        const words = wordsOf(phrase.trim());
        if (words.length > 0) (table.get(words[0]) ?? table.set(words[0], []).get(words[0]))?.push({ words, tag });
      }
    }
    for (const candidates of table.values()) candidates.sort((a, b) => b.words.length - a.words.length);
    this.#screen.fill(0);
    for (const { words } of [...table.values()].flat()) {
      const first = hashText(words[0]);
      const pair = mix(first, words.length > 1 ? hashText(words[1]) : NO_WORD);
      this.#screen[screenWord(first)] |= 1 << first;
      this.#screen[screenWord(pair)] |= 1 << pair;
    }
    this.#byFirstWord = table;
    return table;
  }
}

/** Plain words need folding only; the tokenizer would also stem and hash each of them, at every start. */
const wordsOf = (phrase: string): readonly string[] =>
  /^[a-z]+(?: [a-z]+)*$/.test(phrase) ? phrase.split(' ').map(fold) : tokenize(phrase).words;
