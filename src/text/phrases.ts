import { fold } from './fold.ts';
import { hashText, mix } from './hash.ts';
import type { Lexeme } from './lexeme.ts';
import { type TokenRange, type Tokens, tokenize } from './tokens.ts';

export interface PhraseMatch<Tag> extends TokenRange {
  tag: Tag;
}

/** A run of words: its tag if it is a phrase, and the words that go on to a longer one. */
interface PhraseNode<Tag> {
  tag: Tag | undefined;
  next: Map<string, PhraseNode<Tag>> | undefined;
}

const newNode = <Tag>(): PhraseNode<Tag> => ({ tag: undefined, next: undefined });

function childOf<Tag>(node: PhraseNode<Tag>, word: string): PhraseNode<Tag> {
  node.next ??= new Map();
  const child = node.next.get(word) ?? newNode();
  node.next.set(word, child);
  return child;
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
  #root?: PhraseNode<Tag>;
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
    const { words } = tokens;
    let longest: PhraseMatch<Tag> | undefined;
    let node = (this.#root ?? this.#compile()).next?.get(words[from]);
    for (let to = from + 1; node && to <= limit; to++) {
      if (node.tag !== undefined) longest = { from, to, tag: node.tag };
      node = node.next?.get(words[to]);
    }
    return longest;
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
  #compile(): PhraseNode<Tag> {
    const root = newNode<Tag>();
    this.#screen.fill(0);
    for (const [tag, phrases] of Object.entries(this.#source) as [Tag, string][]) {
      for (const phrase of phrases.split(',')) {
        const words = wordsOf(phrase.trim());
        if (words.length === 0) continue;
        words.reduce(childOf, root).tag ??= tag;
        const first = hashText(words[0]);
        this.#admit(first);
        this.#admit(mix(first, words.length > 1 ? hashText(words[1]) : NO_WORD));
      }
    }
    this.#root = root;
    return root;
  }

  #admit(hash: number): void {
    this.#screen[screenWord(hash)] |= 1 << hash;
  }
}

/** Plain words need folding only; the tokenizer would also stem and hash each of them, at every start. */
const wordsOf = (phrase: string): readonly string[] =>
  /^[a-z]+(?: [a-z]+)*$/i.test(phrase) ? phrase.split(' ').map(fold) : tokenize(phrase).words;

/** Each line is the tag of the phrases before its `>`. */
export const byLine = (lines: string): PhraseTable<string> =>
  new PhraseTable(
    Object.fromEntries(
      lines
        .trim()
        .split('\n')
        .map((line) => [line, line.split('>')[0]]),
    ),
  );
