import { reusedRoom } from '../../learn/features.ts';
import { PositionModel } from '../../learn/position-classifier.ts';
import { wordSet } from '../../text/words.ts';
import type { Knowledge } from '../knowledge.ts';
import { agreementFeatures, CLASSES, tally } from './agreement.ts';
import { type Columns, MARGIN, SHORT_FORM, type SlotInput, toColumns } from './columns.ts';
import { CUE_WORDS } from './cues.ts';
import { wordFeatures } from './features.ts';

export const SLOT_WORDS_MODEL = 'slot-words';
export const SLOT_AGREEMENT_MODEL = 'slot-agreement';

const ARM = CLASSES.indexOf('intervention');
/** These stand before "group" without naming it. */
const UNNAMED_ARMS = wordSet('treatment therapy intervention treated study control dose active');
/** The share of a name's best probability that its other mentions are raised to. */
const ECHO = 0.5;

/**
 * Annotators tire of marking an arm again and again, and the taggers learn that from them. So a drug, a short form or
 * the name of a group that is an arm in one place is made one wherever nothing else claims it.
 */
function echoArms({ passage, concepts }: SlotInput, columns: Columns, probabilities: Float64Array): void {
  const { term, abbreviation, termCount } = columns;
  const { peaks } = tally(columns, probabilities, ARM);
  const isName = new Uint8Array(termCount);
  for (const { to, concept } of concepts) if (concept.group === 'chemical') isName[term[to - 1 + MARGIN]] = 1;
  for (let index = 0; index < passage.count; index++) {
    const next = passage.lexemes[index + 1]?.lemma;
    if (abbreviation[index + MARGIN] === SHORT_FORM || next === 'group' || next === 'arm')
      isName[term[index + MARGIN]] = 1;
  }
  for (let index = 0; index < passage.count; index++) {
    const row = term[index + MARGIN];
    if (row === 0 || !isName[row] || CUE_WORDS.people.has(passage.lexemes[index].lemma)) continue;
    const at = index * CLASSES.length + ARM;
    if (!UNNAMED_ARMS.has(passage.words[index])) probabilities[at] = Math.max(probabilities[at], ECHO * peaks[row]);
  }
}

/** Each token's probability of each of `CLASSES`, one token after another. */
export function classProbabilities(input: SlotInput, knowledge: Pick<Knowledge, 'weights'>): Float64Array {
  const columns = toColumns(input);
  const first = new PositionModel(knowledge.weights(SLOT_WORDS_MODEL)).probabilities(
    wordFeatures(input, columns, reusedRoom),
  );
  const second = new PositionModel(knowledge.weights(SLOT_AGREEMENT_MODEL)).probabilities(
    agreementFeatures(input.passage, columns, first, reusedRoom),
  );
  echoArms(input, columns, second);
  return second;
}
