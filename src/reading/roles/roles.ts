import { Features, reusedRoom, type SequenceFeatures } from '../../learn/features.ts';
import { argmax } from '../../learn/learner.ts';
import { LinearModel } from '../../learn/linear.ts';
import { SequenceModel } from '../../learn/sequence.ts';
import type { Role } from '../../shapes/analysis.ts';
import { hashText, mix } from '../../text/hash.ts';
import type { Passage } from '../../text/passage.ts';
import type { SentenceRange } from '../../text/sentences.ts';
import type { TokenRange, Tokens } from '../../text/tokens.ts';
import type { Knowledge } from '../knowledge.ts';
import type { SentenceReading } from '../layers.ts';
import { titleEnd } from './title.ts';

export const ROLE_MODEL = 'sentence-roles';
export const RESULT_MODEL = 'outcome-detection';

type SentenceRole = Pick<SentenceReading, 'role' | 'reportsResult'>;

/** A sentence's first tokens say what it is for; more would only swell its scores. */
const TOKENS_READ = 48;
const PLACE_FEATURES = 4;
const WIDTH = PLACE_FEATURES + 2 * TOKENS_READ;
const [START, PLACE, FROM_START, FROM_END] = ['start', 'place', 'from start', 'from end'].map(hashText);
/** How far a heading outweighs the words under it, in log odds. Not for ever: some exports lose half their headings. */
const HEADING_WEIGHT = 7;
/** Authors file aims under BACKGROUND, and background under OBJECTIVE. */
const OPENING_ROLES: readonly Role[] = ['background', 'aim'];
const IMPOSSIBLE = -50;
const WORDS_WEIGHT = 3;

/** Each distinct word and pair of words, from `at` on; returns where they end. */
function writeWords({ lexemes }: Tokens, sentence: TokenRange, ids: Int32Array, at: number): number {
  let end = at;
  let previous = START;
  for (let index = sentence.from; index < Math.min(sentence.to, sentence.from + TOKENS_READ); index++) {
    const { wordHash, kind } = lexemes[index];
    // A row of figures is one sign of a result, not twenty.
    if (
      kind !== 'word' &&
      index - sentence.from > 1 &&
      lexemes[index - 1].kind !== 'word' &&
      lexemes[index - 2].kind !== 'word'
    )
      continue;
    ids[end++] = wordHash;
    ids[end++] = mix(previous, wordHash);
    previous = wordHash;
  }
  return end;
}

/** Words and place, but no headings: those are the labels that the model learns from. */
export function roleFeatures(tokens: Tokens, sentences: readonly TokenRange[]): SequenceFeatures {
  const { length } = sentences;
  const ids = new Int32Array(length * WIDTH);
  sentences.forEach((sentence, index) => {
    const at = index * WIDTH;
    const size = Math.min(length, 6);
    ids[at] = mix(mix(PLACE, size), Math.floor((8 * index) / length));
    ids[at + 1] = mix(mix(FROM_START, size), Math.min(index, 4));
    ids[at + 2] = mix(mix(FROM_END, size), Math.min(length - 1 - index, 4));
    ids[at + 3] = mix(PLACE, tokens.lexemes[sentence.to - 1].wordHash);
    writeWords(tokens, sentence, ids, at + PLACE_FEATURES);
  });
  return { length, width: WIDTH, ids };
}

/** For each sentence, the probability of each of the model's labels. */
export function roleChances(
  tokens: Tokens,
  sentences: readonly SentenceRange[],
  model: SequenceModel<Role>,
): Float64Array[] {
  const { labels } = model;
  const emissions = model.emissions(roleFeatures(tokens, sentences));
  // A stray heading among the methods of an abstract that lost its others does not govern the results.
  const hasLaterHeading = sentences.some(({ section }) => section === 'results' || section === 'conclusion');
  const firstOfMethods = sentences.findIndex(({ section }) => section === 'methods');
  sentences.forEach(({ section: heading }, index) => {
    const section = heading === 'methods' && !hasLaterHeading && index > firstOfMethods ? undefined : heading;
    const scores = emissions.subarray(index * labels.length, (index + 1) * labels.length);
    labels.forEach((role, label) => {
      if (role === section || (section && OPENING_ROLES.includes(section) && OPENING_ROLES.includes(role)))
        scores[label] += HEADING_WEIGHT;
      // Only a first sentence can be a title that ran into its abstract.
      if (role === 'title' && (index > 0 || section || sentences.length === 1)) scores[label] += IMPOSSIBLE;
    });
  });
  const marginals = model.marginals(emissions);
  return sentences.map((_, index) => marginals.subarray(index * labels.length, (index + 1) * labels.length));
}

/** Whether a sentence reports a result turns on its role and its words: enrolment stands under RESULTS too. */
export function resultFeatures(
  tokens: Tokens,
  sentence: TokenRange,
  chances: Float64Array,
  isAlone: boolean,
): Features {
  const features = new Features().add('alone', isAlone);
  const ids = reusedRoom(WIDTH);
  const end = writeWords(tokens, sentence, ids, 0);
  // Scaled to one length, so that the few words of a short sentence weigh as much as the many of a long one.
  const value = WORDS_WEIGHT / Math.sqrt(end);
  for (let at = 0; at < end; at++) features.addHash(ids[at], value);
  chances.forEach((chance, label) => {
    features.addHash(mix(PLACE, label), 2 * chance);
  });
  return features;
}

/** The role of each sentence, and the probability that it reports a result of this study. */
export function readRoles(passage: Passage, knowledge: Knowledge): SentenceRole[] {
  const titleTo = titleEnd(passage);
  const body = passage.sentences.filter(({ from }) => from >= titleTo);
  const roles = new SequenceModel<Role>(knowledge.weights(ROLE_MODEL));
  const results = new LinearModel<'result' | 'other'>(knowledge.weights(RESULT_MODEL));
  const titles = passage.sentences.slice(0, passage.sentences.length - body.length);
  return [
    ...titles.map((): SentenceRole => ({ role: 'title', reportsResult: 0 })),
    ...roleChances(passage, body, roles).map((chances, index) => ({
      role: roles.labels[argmax(chances)],
      reportsResult: results.probabilities(resultFeatures(passage, body[index], chances, body.length === 1)).result,
    })),
  ];
}
