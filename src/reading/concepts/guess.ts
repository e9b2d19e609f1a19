import { Features } from '../../learn/features.ts';
import { argmax, softmax } from '../../learn/learner.ts';
import { LinearModel } from '../../learn/linear.ts';
import type { Weights } from '../../learn/weights.ts';
import { hashText, mix } from '../../text/hash.ts';
import type { Lexeme } from '../../text/lexeme.ts';
import type { SemanticGroup } from '../../vocabulary/vocabulary.ts';

export const GUESSER_MODEL = 'word-groups';

const NGRAM = { shortest: 3, longest: 5 };
const LONGEST_ENDING = 7;
const SHORTEST_GUESSED = 4;
const LONGEST_GUESSED = 40;
/** Confidence is told to the tagger in this many steps. */
const CONFIDENCE_STEPS = 4;

/** What a word's letters say that it names. */
export interface Guess {
  group: SemanticGroup;
  probability: number;
  /** Of the group and the rough probability. */
  hash: number;
}

const NO_GUESS: Guess = { group: 'other', probability: 0, hash: 1 };

export function letterFeatures(lemma: string): Features {
  const features = new Features().add(`word ${lemma}`);
  const marked = `^${lemma}$`;
  for (let start = 0; start < marked.length; start++) {
    const longest = marked.length - start <= LONGEST_ENDING + 1 ? marked.length - start : NGRAM.longest;
    for (let length = 1, hash = 0; length <= longest; length++) {
      hash = mix(hash, marked.charCodeAt(start + length - 1));
      if (length >= NGRAM.shortest) features.addHash(hash);
    }
  }
  return features;
}

export const isGuessable = ({ kind, lemma, isContent }: Lexeme): boolean =>
  kind === 'word' && isContent && lemma.length >= SHORTEST_GUESSED && lemma.length <= LONGEST_GUESSED;

const guesses = new WeakMap<Weights, WeakMap<Lexeme, Guess>>();

function guessAfresh(lexeme: Lexeme, model: LinearModel<SemanticGroup>): Guess {
  const probabilities = softmax(model.scores(letterFeatures(lexeme.lemma)));
  const best = argmax(probabilities);
  const [group, probability] = [model.labels[best], probabilities[best]];
  return { group, probability, hash: mix(hashText(group), Math.floor(probability ** 2 * CONFIDENCE_STEPS)) };
}

/** A guess for each word, worked out once for each spelling. */
export function guessGroups(lexemes: readonly Lexeme[], weights: Weights): Guess[] {
  const known = guesses.get(weights) ?? new WeakMap<Lexeme, Guess>();
  guesses.set(weights, known);
  const model = new LinearModel<SemanticGroup>(weights);
  return lexemes.map((lexeme) => {
    if (!isGuessable(lexeme)) return NO_GUESS;
    let guess = known.get(lexeme);
    if (!guess) {
      guess = guessAfresh(lexeme, model);
      known.set(lexeme, guess);
    }
    return guess;
  });
}
