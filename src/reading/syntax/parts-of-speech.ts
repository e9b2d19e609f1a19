import { Features } from '../../learn/features.ts';
import { LinearModel } from '../../learn/linear.ts';
import type { Weights } from '../../learn/weights.ts';
import { hashText, mix } from '../../text/hash.ts';
import { type Lexeme, lexemeOf } from '../../text/lexeme.ts';
import { isJoined, type TokenRange, type Tokens } from '../../text/tokens.ts';

const SIGNS_BY_TAG: Record<string, string> = {
  ',': ',',
  '.': '.?!',
  ':': ':;',
  '-LRB-': '([{',
  '-RRB-': ')]}',
  "''": `"'`,
  NN: '%',
  CC: '&',
};
const SIGN_TAGS = new Map(
  Object.entries(SIGNS_BY_TAG).flatMap(([tag, signs]) => [...signs].map((sign) => [sign, tag])),
);
const EDGE = lexemeOf('\u0000');

/** The tag of a number or a sign, which needs no model. */
export function fixedTag(tokens: Tokens, index: number): string | undefined {
  const { kind, word } = tokens.lexemes[index];
  if (kind === 'word') return undefined;
  if (kind === 'number') return 'CD';
  if (word === '-') return isJoined(tokens, index) ? 'HYPH' : ':';
  if (word === "'s") return 'POS';
  return SIGN_TAGS.get(word) ?? 'SYM';
}

/** Words that nearly always take one tag, by `wordHash`. They skip the model, and tell it what lies ahead. */
export type TagDictionary = ReadonlyMap<number, string>;

/** Tags one sentence left to right, each choice seeing the two before it. */
export class TaggingContext {
  readonly #tokens: Tokens;
  readonly #sentence: TokenRange;
  readonly #dictionary: TagDictionary;

  constructor(tokens: Tokens, sentence: TokenRange, dictionary: TagDictionary) {
    this.#tokens = tokens;
    this.#sentence = sentence;
    this.#dictionary = dictionary;
  }

  /** The tag that the token takes whatever stands around it. */
  knownTag(index: number): string | undefined {
    return fixedTag(this.#tokens, index) ?? this.#dictionary.get(this.#tokens.lexemes[index].wordHash);
  }

  /** `verbs` sums up the verbs so far: see `verbState`. */
  features(index: number, tags: readonly string[], verbs: number): Features {
    const here = this.#tokens.lexemes[index];
    const before = this.#lexeme(index - 1);
    const after = this.#lexeme(index + 1);
    const previous = index > this.#sentence.from ? hashText(tags[index - 1]) : 0;
    const earlier = index > this.#sentence.from + 1 ? hashText(tags[index - 2]) : 0;
    const next = this.#ahead(index + 1);
    const ids = [
      here.wordHash,
      here.stemHash,
      here.suffix2Hash,
      here.suffix3Hash,
      here.suffix4Hash,
      here.prefixHash,
      mix(here.shapeHash, Number(previous === 0)),
      mix(previous, earlier),
      mix(previous, here.wordHash),
      mix(previous, here.suffix2Hash),
      mix(previous, next),
      before.wordHash,
      this.#lexeme(index - 2).wordHash,
      after.wordHash,
      mix(here.suffix2Hash, after.wordHash),
      mix(here.wordHash, next),
      mix(next, this.#ahead(index + 2)),
      mix(mix(verbs, here.suffix2Hash), previous),
    ];
    const features = new Features();
    for (let template = 0; template < ids.length; template++) features.addHash(mix(template, ids[template]));
    return features;
  }

  #lexeme(index: number): Lexeme {
    return index >= this.#sentence.from && index < this.#sentence.to ? this.#tokens.lexemes[index] : EDGE;
  }

  #ahead(index: number): number {
    if (index >= this.#sentence.to) return 0;
    const tag = this.knownTag(index);
    return tag ? hashText(tag) : this.#tokens.lexemes[index].suffix2Hash;
  }
}

/** The latest verb or clause opener. It tells "reduced" the past tense from "reduced" the participle. */
export function verbState(state: number, tag: string): number {
  return tag[0] === 'V' || tag[0] === 'W' || tag === 'MD' ? hashText(tag) : state;
}

const dictionaries = new WeakMap<Weights, TagDictionary>();

/** The dictionary is stored with the weights, as one list of hashes for each tag. */
function dictionaryOf(weights: Weights): TagDictionary {
  const stored = dictionaries.get(weights);
  if (stored) return stored;
  const dictionary = new Map<number, string>();
  for (const [tag, words] of Object.entries(weights.parameters)) {
    if (tag !== 'bias') for (const word of words) dictionary.set(word, tag);
  }
  dictionaries.set(weights, dictionary);
  return dictionary;
}

/** A Penn Treebank tag for each token. Tokens between sentences are headings, and are tagged as nouns. */
export function tagPartsOfSpeech(tokens: Tokens, sentences: readonly TokenRange[], weights: Weights): string[] {
  const model = new LinearModel(weights);
  const dictionary = dictionaryOf(weights);
  const tags = new Array<string>(tokens.count).fill('NN');
  for (const sentence of sentences) {
    const context = new TaggingContext(tokens, sentence, dictionary);
    let verbs = 0;
    for (let index = sentence.from; index < sentence.to; index++) {
      tags[index] = context.knownTag(index) ?? model.predict(context.features(index, tags, verbs));
      verbs = verbState(verbs, tags[index]);
    }
  }
  return tags;
}
