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
  negation: 'no, not, neither, nor, none, failed',
  none: `similar, similarly, comparable, same, identical, equal, equally, equivalent,
    unchanged, unaffected, unrelated, nonsignificant, non-significant, insignificant, regardless, irrespective`,
  effect: `significant, significantly, higher, lower, greater, more, less, fewer, increased, decreased, reduced, improved,
    improvement, better, worse, longer, shorter, associated, correlated, correlation, predictor, predictors, predicted`,
  weak: 'only, poor, poorly, weak, weakly, slight, slightly, small, few',
});

/** Wordings in which a question that turns out to be answered "no" is often put. */
const TONES = new PhraseTable({
  doubting:
    'really, necessary, always, need, needed, mandatory, required, require, justified, still, all, routine, same',
  demanding:
    'should, must, reliable, reliably, accurate, accurately, valid, adequate, adequately, sufficient, enough, replace',
  open: 'affect, affects, influence, influenced, impact, matter, effect, associated, related, predict',
});

/** A clause of a study's results: whether it denies or asserts something, and how much of the question it holds. */
interface Clause {
  sentence: SentenceReading;
  says?: 'none' | 'effect';
  cues: string[];
  isSignificant: boolean;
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
  return reading.sentences.flatMap((sentence) => {
    if (!isResult(sentence)) return [];
    const tests = [...sentence.statistics.pValues, ...sentence.statistics.estimates];
    return clauseRanges(reading, sentence).map((range): Clause => {
      const cues = CUES.findAll(reading.passage, range).map(({ tag }) => tag);
      const outcomes = tests.filter((test) => contains(range, test)).map(({ significant }) => significant);
      const denies = cues.includes('none') || cues.includes('negation') || outcomes.includes(false);
      const says = outcomes.includes(true)
        ? 'effect'
        : denies
          ? 'none'
          : cues.includes('effect')
            ? 'effect'
            : undefined;
      const relevance = (relevanceOf(range) + relevanceOf(sentence)) / 2;
      return { sentence, says, cues, isSignificant: outcomes.includes(true), relevance };
    });
  });
}

/** Every clause counts a little, however few words it shares with the question. */
const BASE_RELEVANCE = 0.15;

/** A few general features, so that five hundred examples can fit them. */
export function stanceFeatures(question: Question, reading: Reading): Features {
  const clauses = clausesOf(reading, stemsOf(question.text));
  const weight = (list: readonly Clause[]): number =>
    list.reduce((sum, { relevance }) => sum + (relevance + BASE_RELEVANCE) ** 2, 0);
  const share = (test: (clause: Clause) => boolean): number => weight(clauses.filter(test)) / (weight(clauses) || 1);
  const denials = clauses.filter(({ says }) => says === 'none');
  const expectsNone = question.claim === 'same' || question.claim === 'safe';
  const sign = expectsNone ? -1 : 1;
  const features = new Features()
    .add('asserted', sign * share(({ says }) => says === 'effect'))
    .add('significant', sign * share(({ isSignificant }) => isSignificant))
    .add('any denies', sign * Number(denials.length > 0))
    .add('first denies', sign * Number(clauses.find(({ says }) => says)?.says === 'none'))
    .add('closest denial', sign * Math.max(0, ...denials.map(({ relevance }) => relevance)))
    .add('neutral', sign * share(({ sentence }) => sentence.polarity === 'neutral'))
    .add(
      'null findings',
      sign * share(({ sentence }) => sentence.findings.some(({ polarity }) => polarity === 'neutral')),
    )
    .add(
      'positive',
      share(({ sentence }) => sentence.polarity === 'positive'),
    )
    .add(
      'negated',
      share(({ cues }) => cues.includes('negation')),
    )
    .add(
      'weak',
      share(({ cues }) => cues.includes('weak')),
    )
    .add('expects none', expectsNone);
  for (const tone of new Set(TONES.findAll(tokenize(question.text)).map(({ tag }) => tag))) features.add(tone);
  return features;
}

/** The probability that a study's results, by their wording, answer a yes-or-no question with yes. */
export function chanceOfYes(question: Question, reading: Reading, knowledge: Knowledge): number {
  return new LinearModel<Stance>(knowledge.weights(STANCE_MODEL)).probabilities(stanceFeatures(question, reading)).yes;
}
