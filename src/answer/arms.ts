import { type ArmName, addWords, isControl } from '../reading/findings/arm-names.ts';
import { ARM_ROLES } from '../reading/findings/arm-words.ts';
import { isNoun } from '../reading/syntax/word-classes.ts';
import type { Frame, Mention } from '../shapes/analysis.ts';
import type { Evidence } from '../shapes/answer.ts';
import { contains, overlaps, rangeOf, spanOf, type TokenRange, type Tokens, tokenize } from '../text/tokens.ts';
import type { SemanticGroup } from '../vocabulary/vocabulary.ts';
import type { Candidate } from './records.ts';
import { closenessIn } from './topic.ts';

/** Whether an arm is a control that leaves the treatment out, and not another treatment. */
export function isInactive(arm: string): boolean {
  const tokens = tokenize(arm);
  const name: ArmName = { keys: new Map() };
  addWords(name, tokens, { from: 0, to: tokens.count });
  return isControl(name);
}

/** Where a stretch names a placebo or a control group. */
export const controlsIn = (tokens: Tokens, range?: TokenRange): TokenRange[] =>
  ARM_ROLES.findAll(tokens, range).filter(({ tag }) => tag === 'inert' || tag === 'control');

/** Whether a question compares with another treatment, and not with a control. */
export const namesRival = ({ comparator }: Frame): boolean =>
  comparator.length > 0 && comparator.every(({ text }) => !isInactive(text));

/** A finding's arms in the order that its labels speak of. */
export const armsOf = ({
  finding,
  flipped,
}: Pick<Evidence, 'finding' | 'flipped'>): Record<'treatment' | 'against', Mention | undefined> =>
  flipped
    ? { treatment: finding?.comparator, against: finding?.intervention }
    : { treatment: finding?.intervention, against: finding?.comparator };

const TRAILING = /(?:-?\s?(?:treated|recipients|subjects|patients|group|arm))*-?$/;
const LONGEST_NAME = 7;
export const TREATMENT_GROUPS: readonly SemanticGroup[] = ['chemical', 'procedure', 'device'];

/** An arm in words fit to show: as the study has it if that is short and plainly a treatment, else its telling part. */
function nameOfArm(
  { reading, topics }: Candidate,
  arm: Mention | undefined,
  slot: 'intervention' | 'comparator',
): string | undefined {
  const { passage, discourse } = reading;
  const range = arm ? rangeOf(passage, arm) : { from: 0, to: 0 };
  const control = controlsIn(passage, range)[0];
  const asked = topics[slot].find((place) => overlaps(place, range));
  const concept = discourse.conceptAt
    .slice(range.from, range.to)
    .find((named) => named && TREATMENT_GROUPS.includes(named.concept.group));
  const tagged = reading.sentences
    .flatMap(({ slots }) => slots)
    .find((filler) => (filler.slot === 'intervention' || filler.slot === 'comparator') && contains(filler, range));
  const isTidy = range.to - range.from <= LONGEST_NAME && !/[()[\],;:=<>]/.test(arm?.text ?? '');
  if (arm && isTidy && (asked || concept || (tagged && !control && isNoun(discourse.tags[range.to - 1]))))
    return arm.text.replace(TRAILING, '');
  const part = asked ?? (slot === 'intervention' ? topics[slot][0] : control) ?? concept ?? control;
  return part && spanOf(passage, part).text;
}

/** The two arms of a finding, named for a reader. One that cannot be named is left out. */
export function nameArms(
  candidate: Candidate,
  matched: Pick<Evidence, 'finding' | 'flipped'>,
): Pick<Evidence, 'treatment' | 'against'> {
  const arms = armsOf(matched);
  const treatment = nameOfArm(candidate, arms.treatment, 'intervention');
  const against = nameOfArm(candidate, arms.against, 'comparator');
  return { treatment, against: against?.toLowerCase() === treatment?.toLowerCase() ? undefined : against };
}

/** The drugs that a stretch names besides the question's intervention. */
export function otherDrugsIn({ reading, topics }: Candidate, range: TokenRange | undefined): string[] {
  return reading.concepts
    .filter((named) => range && overlaps(named, range) && named.concept.group === 'chemical')
    .filter((named) => closenessIn(topics.intervention, named) === 0 && !isInactive(named.concept.name))
    .map(({ concept }) => concept.name);
}

export const drugsOfArm = (candidate: Candidate, arm: Mention | undefined): string[] =>
  otherDrugsIn(candidate, arm && rangeOf(candidate.reading.passage, arm));

/** Whether a study anywhere speaks of a placebo, of usual care or of a control. */
export const namesControl = ({ reading }: Candidate): boolean =>
  ARM_ROLES.findAll(reading.passage).some(({ tag }) => tag !== 'tested' && tag !== 'combined');
