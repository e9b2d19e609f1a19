import type { SequenceFeatures } from '../../learn/features.ts';
import { PositionModel } from '../../learn/position-classifier.ts';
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
const WIDTH = 18;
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
  readonly #features: SequenceFeatures = { length: 1, width: WIDTH, ids: new Int32Array(WIDTH) };

  constructor(tokens: Tokens, sentence: TokenRange, dictionary: TagDictionary) {
    this.#tokens = tokens;
    this.#sentence = sentence;
    this.#dictionary = dictionary;
  }

  /** The tag that the token takes whatever stands around it. */
  knownTag(index: number): string | undefined {
    return fixedTag(this.#tokens, index) ?? this.#dictionary.get(this.#tokens.lexemes[index].wordHash);
  }

  /** `verbs` sums up the verbs so far: see `verbState`. The result is overwritten by the next call. */
  features(index: number, tags: readonly string[], verbs: number): SequenceFeatures {
    const here = this.#tokens.lexemes[index];
    const before = this.#lexeme(index - 1);
    const after = this.#lexeme(index + 1);
    const previous = index > this.#sentence.from ? hashText(tags[index - 1]) : 0;
    const earlier = index > this.#sentence.from + 1 ? hashText(tags[index - 2]) : 0;
    const next = this.#ahead(index + 1);
    const { ids } = this.#features;
    ids[0] = mix(1, here.wordHash);
    ids[1] = mix(2, here.stemHash);
    ids[2] = mix(3, here.suffix2Hash);
    ids[3] = mix(4, here.suffix3Hash);
    ids[4] = mix(5, here.suffix4Hash);
    ids[5] = mix(6, here.prefixHash);
    ids[6] = mix(7, mix(here.shapeHash, Number(previous === 0)));
    ids[7] = mix(8, mix(previous, earlier));
    ids[8] = mix(9, mix(previous, here.wordHash));
    ids[9] = mix(10, mix(previous, here.suffix2Hash));
    ids[10] = mix(11, mix(previous, next));
    ids[11] = mix(12, before.wordHash);
    ids[12] = mix(13, this.#lexeme(index - 2).wordHash);
    ids[13] = mix(14, after.wordHash);
    ids[14] = mix(15, mix(here.suffix2Hash, after.wordHash));
    ids[15] = mix(16, mix(here.wordHash, next));
    ids[16] = mix(17, mix(next, this.#ahead(index + 2)));
    ids[17] = mix(18, mix(mix(verbs, here.suffix2Hash), previous));
    return this.#features;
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
    for (const word of words) dictionary.set(word, tag);
  }
  dictionaries.set(weights, dictionary);
  return dictionary;
}

/** A Penn Treebank tag for each token. Tokens between sentences are headings, and are tagged as nouns. */
export function tagPartsOfSpeech(tokens: Tokens, sentences: readonly TokenRange[], weights: Weights): string[] {
  const model = new PositionModel(weights);
  const dictionary = dictionaryOf(weights);
  const tags = new Array<string>(tokens.count).fill('NN');
  for (const sentence of sentences) {
    const context = new TaggingContext(tokens, sentence, dictionary);
    let verbs = 0;
    for (let index = sentence.from; index < sentence.to; index++) {
      tags[index] = context.knownTag(index) ?? model.labelAt(context.features(index, tags, verbs), 0);
      verbs = verbState(verbs, tags[index]);
    }
  }
  return tags;
}
