import type { SlotInput } from '../../../src/reading/slots/columns.ts';
import { CUE_WORDS } from '../../../src/reading/slots/cues.ts';
import { isAdjective, isNoun } from '../../../src/reading/syntax/word-classes.ts';
import { lexemeOf } from '../../../src/text/lexeme.ts';
import type { TokenRange } from '../../../src/text/tokens.ts';
import { wordSet } from '../../../src/text/words.ts';

/** These cues take the prepositional phrase after them too. */
const RESULT_CUES = wordSet('difference superior effective');
const VERB_STEMS = new Set([...CUE_WORDS.outcomeVerb].map((verb) => lexemeOf(verb).stem));
const FORMS_OF_BE = wordSet('is are was were be been being');
const OPENS_CLAUSE = wordSet(', ; : that but whereas while although');

/** The thesis reads phrases off a parse tree. Here they are built from base noun phrases. */
class Phrases {
  readonly #input: SlotInput;
  readonly #sentence: TokenRange;

  constructor(input: SlotInput, sentence: TokenRange) {
    this.#input = input;
    this.#sentence = sentence;
  }

  /** The innermost noun phrase around the token, or else the token with the adverbs before it. */
  around(index: number): TokenRange {
    const { nounPhrases, tags } = this.#input.syntax;
    let from = index;
    while (from > this.#sentence.from && tags[from - 1].startsWith('RB')) from--;
    return nounPhrases.find((phrase) => phrase.from <= index && index < phrase.to) ?? { from, to: index + 1 };
  }

  /** With the prepositional phrase that follows, if its preposition is one of those given. */
  extended(range: TokenRange, prepositions: readonly string[]): TokenRange {
    if (!prepositions.includes(this.#input.passage.words[range.to]) || range.to + 1 >= this.#sentence.to) return range;
    return { from: range.from, to: this.around(range.to + 1).to };
  }

  /** The verb with its object, or with its subject if it is passive. */
  ofVerb(index: number): TokenRange {
    const { passage, syntax } = this.#input;
    const verb = this.around(index);
    if (syntax.tags[index] === 'VBN' && FORMS_OF_BE.has(passage.words[verb.from - 1])) {
      let from = verb.from;
      while (from > this.#sentence.from && !OPENS_CLAUSE.has(passage.words[from - 1])) from--;
      return { from, to: verb.to };
    }
    const object = syntax.nounPhrases.find((phrase) => phrase.from === verb.to && phrase.to <= this.#sentence.to);
    return object ? { from: verb.from, to: this.extended(object, ['of']).to } : verb;
  }
}

/** Niu's combination approach (section 3.1, Appendix D): the fragments that a sentence's cue words point to. */
export function outcomesByCues(input: SlotInput, sentence: TokenRange): TokenRange[] {
  const phrases = new Phrases(input, sentence);
  const fragments: TokenRange[] = [];
  for (let index = sentence.from; index < sentence.to; index++) {
    const { lemma, stem } = input.passage.lexemes[index];
    const tag = input.syntax.tags[index];
    if (RESULT_CUES.has(lemma))
      fragments.push(phrases.extended(phrases.around(index), ['in', 'to', 'of', 'between', 'for']));
    else if (tag.startsWith('V') && VERB_STEMS.has(stem)) fragments.push(phrases.ofVerb(index));
    else if (isNoun(tag) && CUE_WORDS.outcomeNoun.has(lemma))
      fragments.push(phrases.extended(phrases.around(index), ['of']));
    else if (isAdjective(tag) && CUE_WORDS.outcomeAdjective.has(lemma)) fragments.push(phrases.around(index));
  }
  const combined: TokenRange[] = [];
  for (const { from, to } of fragments.sort((a, b) => a.from - b.from)) {
    const last = combined.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else combined.push({ from, to });
  }
  return combined;
}
