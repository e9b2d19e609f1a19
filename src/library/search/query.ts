// Free text as weighted things to look for.
import type { Lexeme } from '../../text/lexeme.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { type Tokens, tokenize } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { conceptTerm, isSearchable, stemsOf } from '../terms.ts';

/** Far more than a question holds. The rest of a pasted page is not looked at. */
const MOST_WORDS = 60;
/** Studies name their treatments alike, and word one outcome in many ways. */
const WEIGHTS = { light: 0.3, besideArms: 0.8, full: 1 };

/** How questions are put, which says nothing of what they are about. */
const WORDING = new PhraseTable({
  asking: `or the same, higher or lower, lower or higher, better or worse, more or less, what is known about,
    is there evidence, is there any evidence, what is the evidence, tell me about`,
  arms: 'comparing',
  comparing: 'compared with, compared to, in comparison with, as opposed to, versus, vs, than',
});

/** Words that a question needs, and that a record on its subject may well do without. */
const LIGHT_WORDS = wordSet(`
  higher lower better worse best more less most same really just get make use used using effect effective efficacy
  rate risk incidence likelihood number proportion level improve improvement reduce increase decrease cause associated
  patient people person participant measured least overall total help benefit role compare evidence study
`);

/** In a comparison, these say that the other arm got nothing in particular. */
const CONTROL_WORDS = wordSet('control usual standard care intervention treatment conventional routine');

const PHRASE_GLUE = wordSet("- of 's");

export interface QueryWord {
  /** The index terms that count as this word. */
  terms: string[];
  weight: number;
}

export interface Query {
  /** Each once. */
  words: QueryWord[];
  /** Words that stand next to each other. */
  pairs: [QueryWord, QueryWord][];
  /** With the words that name them. */
  concepts: { id: string; term: string; words: QueryWord[]; weight: number }[];
  /** It sets one treatment against another, so trials are wanted. */
  compares: boolean;
}

function weightOf({ lemma, kind }: Lexeme, compares: boolean, isBesideArms: boolean): number {
  if (kind === 'number' || LIGHT_WORDS.has(lemma) || (compares && CONTROL_WORDS.has(lemma))) return WEIGHTS.light;
  return isBesideArms ? WEIGHTS.besideArms : WEIGHTS.full;
}

function pairsIn(tokens: Tokens, wordAt: Map<number, QueryWord>): Query['pairs'] {
  const pairs: Query['pairs'] = [];
  for (const [at, first] of wordAt) {
    const second = wordAt.get(at + (PHRASE_GLUE.has(tokens.words[at + 1]) ? 2 : 1));
    if (second && !pairs.some((pair) => pair[0] === first && pair[1] === second)) pairs.push([first, second]);
  }
  return pairs;
}

export function parseQuery(text: string, vocabulary: Vocabulary): Query {
  const tokens = tokenize(text);
  const wording = WORDING.findAll(tokens);
  const compares = wording.some(({ tag }) => tag !== 'asking');
  const armsFrom = wording.find(({ tag }) => tag === 'arms')?.to ?? 0;
  const byStem = new Map<string, QueryWord>();
  const wordAt = new Map<number, QueryWord>();
  for (let at = 0; at < tokens.count && wordAt.size < MOST_WORDS; at++) {
    const lexeme = tokens.lexemes[at];
    if (!isSearchable(lexeme) || wording.some(({ from, to }) => at >= from && at < to)) continue;
    const word = byStem.get(lexeme.stem) ?? { terms: stemsOf(lexeme), weight: 0 };
    word.weight = Math.max(word.weight, weightOf(lexeme, compares, at < armsFrom));
    byStem.set(lexeme.stem, word);
    wordAt.set(at, word);
  }
  const concepts = new Map<string, Query['concepts'][number]>();
  for (const { from, to, concept } of vocabulary.match(tokens)) {
    const words = Array.from({ length: to - from }, (_, offset) => wordAt.get(from + offset) ?? []).flat();
    if (words.length === 0 || concepts.has(concept.id)) continue;
    const weight = Math.max(...words.map((word) => word.weight));
    concepts.set(concept.id, { id: concept.id, term: conceptTerm(concept.id), words, weight });
  }
  return { words: [...byStem.values()], pairs: pairsIn(tokens, wordAt), concepts: [...concepts.values()], compares };
}

/** The index terms by which candidates are found. Light words are among them only if there are no others. */
export function leadingTerms({ words, concepts }: Query): string[] {
  const all = [...words, ...concepts.map(({ term, weight }) => ({ terms: [term], weight }))];
  const heavy = all.filter(({ weight }) => weight > WEIGHTS.light);
  return (heavy.length > 0 ? heavy : all).flatMap(({ terms }) => terms);
}
