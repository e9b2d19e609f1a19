import { Features } from '../learn/features.ts';
import { LinearModel } from '../learn/linear.ts';
import type { Question } from '../question/question.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import type { Reading, SentenceReading } from '../reading/layers.ts';
import { abbreviationUses } from '../text/abbreviations.ts';
import { PhraseTable } from '../text/phrases.ts';
import { contains, type TokenRange, tokenize } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { stemsOf } from './topic.ts';

export const STANCE_MODEL = 'stance';
export type Stance = 'yes' | 'no';

const CLAUSE_OPENERS = wordSet('but whereas however although though while despite except');

const CUES = new PhraseTable({
  none: `no, not, neither, nor, none, similar, similarly, comparable, same, identical, equal, equally, equivalent,
    unchanged, unaffected, unrelated, nonsignificant, non-significant, insignificant, failed, regardless, irrespective`,
  effect: `significant, significantly, higher, lower, greater, more, less, fewer, increased, decreased, reduced, improved,
    improvement, better, worse, longer, shorter, associated, correlated, correlation, predictor, predictors, predicted`,
  weak: 'only, poor, poorly, weak, weakly, slight, slightly, small, few',
});

/** Words with which a question doubts that something is needed, or expects sameness. */
const DOUBTS = wordSet(
  'really necessary always need needed mandatory required require justified still all routine same',
);

/** A clause of a study's results: whether it denies or asserts something, and how much of the question it holds. */
interface Clause {
  sentence: number;
  says?: 'none' | 'effect';
  isWeak: boolean;
  relevance: number;
}

export const isResult = ({ role }: SentenceReading): boolean => role === 'results' || role === 'conclusion';

function clauseRanges({ passage }: Reading, { from, to }: TokenRange): TokenRange[] {
  const starts = [from];
  for (let index = from + 1; index < to; index++) if (CLAUSE_OPENERS.has(passage.words[index])) starts.push(index);
  return starts.map((start, index) => ({ from: start, to: starts[index + 1] ?? to }));
}

/** How much of the question a stretch holds. A word that fills the whole abstract counts for little. */
export function relevanceIn(reading: Reading, asked: readonly string[]): (range: TokenRange) => number {
  const { passage, sentences } = reading;
  const uses = abbreviationUses(passage);
  const stemsIn = (range: TokenRange): Set<string> => {
    const spelt = uses.filter((use) => contains(range, use)).map(({ abbreviation }) => abbreviation.long);
    return new Set(
      [range, ...spelt].flatMap(({ from, to }) => passage.lexemes.slice(from, to).map(({ stem }) => stem)),
    );
  };
  const bySentence = sentences.map(stemsIn);
  const weights = asked.map((stem) => {
    const holders = bySentence.filter((stems) => stems.has(stem)).length;
    return holders > 0 ? Math.log(1 + sentences.length / holders) : 0;
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  return (range) => {
    const stems = stemsIn(range);
    return asked.reduce((sum, stem, index) => sum + (stems.has(stem) ? weights[index] : 0), 0) / total;
  };
}

function clausesOf(reading: Reading, asked: readonly string[]): Clause[] {
  const relevanceOf = relevanceIn(reading, asked);
  return reading.sentences.flatMap((sentence, index) => {
    if (!isResult(sentence)) return [];
    const tests = [...sentence.statistics.pValues, ...sentence.statistics.estimates];
    return clauseRanges(reading, sentence).map((range): Clause => {
      const cues = CUES.findAll(reading.passage, range).map(({ tag }) => tag);
      const outcomes = tests.filter((test) => contains(range, test)).map(({ significant }) => significant);
      const denies = cues.includes('none') || outcomes.includes(false);
      const says = outcomes.includes(true)
        ? 'effect'
        : denies
          ? 'none'
          : cues.includes('effect')
            ? 'effect'
            : undefined;
      const relevance = (relevanceOf(range) + relevanceOf(sentence)) / 2;
      return { sentence: index, says, isWeak: cues.includes('weak'), relevance };
    });
  });
}

/** Every clause counts a little, however few words it shares with the question. */
const BASE_RELEVANCE = 0.15;

/** A dozen general features, so that five hundred examples can fit them. */
export function stanceFeatures(question: Question, reading: Reading): Features {
  const clauses = clausesOf(reading, stemsOf(question.text));
  const weight = (list: readonly Clause[]): number =>
    list.reduce((sum, { relevance }) => sum + (relevance + BASE_RELEVANCE) ** 2, 0);
  const share = (test: (clause: Clause) => boolean): number => weight(clauses.filter(test)) / (weight(clauses) || 1);
  const stating = clauses.filter(({ says }) => says);
  const closest = stating.toSorted((a, b) => b.relevance - a.relevance)[0];
  const denied = share(({ says }) => says === 'none');
  const asserted = share(({ says }) => says === 'effect');
  const expectsNone = question.claim === 'same' || question.claim === 'safe';
  const sign = expectsNone ? -1 : 1;
  return new Features()
    .add('denied', sign * denied)
    .add('asserted', sign * asserted)
    .add('closest denies', sign * Number(closest?.says === 'none'))
    .add('last denies', sign * Number(stating.at(-1)?.says === 'none'))
    .add('any denies', sign * Number(denied > 0))
    .add(
      'weak',
      share(({ isWeak }) => isWeak),
    )
    .add('expects none', expectsNone)
    .add('doubts', question.claim === 'necessary' || tokenize(question.text).words.some((word) => DOUBTS.has(word)))
    .add('asks if possible', /\b(?:can|could)\b/i.test(question.text));
}

/** The probability that a study's results, by their wording, answer a yes-or-no question with yes. */
export function chanceOfYes(question: Question, reading: Reading, knowledge: Knowledge): number {
  return new LinearModel<Stance>(knowledge.weights(STANCE_MODEL)).probabilities(stanceFeatures(question, reading)).yes;
}
