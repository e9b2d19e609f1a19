import { type ArmName, addWords, isControl } from '../reading/findings/arm-names.ts';
import { ARM_ROLES, DOSE_UNITS, JOINERS } from '../reading/findings/arm-words.ts';
import type { ConceptRange, Reading } from '../reading/layers.ts';
import { isNoun } from '../reading/syntax/word-classes.ts';
import type { Frame, Mention } from '../shapes/analysis.ts';
import type { Evidence } from '../shapes/answer.ts';
import {
  contains,
  hasWord,
  overlaps,
  rangeOf,
  spanOf,
  type TokenRange,
  type Tokens,
  tokenize,
} from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { TREATING_GROUPS } from '../vocabulary/semantic-types.ts';
import type { QuotableFinding } from './match/types.ts';
import { type Candidate, isTrial } from './records.ts';
import { closenessIn, isTelling, shareOfStems, stemsOf, titleOf } from './topic.ts';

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

/** What naming the arms needs of a finding. */
type Compared = Pick<QuotableFinding, 'finding' | 'flipped' | 'sentence'>;

/** MeSH files this with procedures. */
const STATISTIC = /^numbers? needed/i;
const NOWHERE: TokenRange = { from: 0, to: 0 };

export const treatmentIn = ({ discourse }: Reading, { from, to }: TokenRange): ConceptRange | undefined =>
  discourse.conceptAt
    .slice(from, to)
    .find((named) => named && TREATING_GROUPS.includes(named.concept.group) && !STATISTIC.test(named.concept.name));

/** A stretch as a name, if it is short and plainly a treatment. */
function tidyName(reading: Reading, range: TokenRange, isKnown: boolean): string | undefined {
  const { passage, discourse, sentences } = reading;
  if (range.to === range.from || range.to - range.from > LONGEST_NAME) return undefined;
  const { text } = spanOf(passage, range);
  const isTagged =
    isNoun(discourse.tags[range.to - 1]) &&
    sentences.some(({ slots }) =>
      slots.some(
        (filler) => (filler.slot === 'intervention' || filler.slot === 'comparator') && contains(filler, range),
      ),
    );
  const isPlanned = (): boolean =>
    sentences.some((sentence) => sentence.role !== 'results' && shareOfStems(stemsOf(text), reading, sentence) === 1);
  return (isKnown || (isTagged && isPlanned())) && !/[()[\],;:=<>]/.test(text) ? text.replace(TRAILING, '') : undefined;
}

/** The arm that the labels speak of. Where the question names the treatment, no other name will do. */
function nameTreatment(candidate: Candidate, range: TokenRange, sentence: TokenRange): string | undefined {
  const { reading, topics } = candidate;
  const asked = topics.intervention.find((place) => overlaps(place, range));
  const part =
    asked ?? topics.intervention.toSorted((a, b) => b.closeness - a.closeness)[0] ?? treatmentIn(reading, range);
  const doses = ({ from, to }: TokenRange): number =>
    reading.passage.words.slice(from, to).filter((word) => DOSE_UNITS.has(word)).length;
  // Of several doses in a sentence, the label may be any one's.
  const hasDose = doses(range) > 0 && doses(range) === doses(sentence) && contains(sentence, range);
  const saysMore = asked ? hasDose || otherDrugsIn(candidate, range).length > 0 : topics.intervention.length === 0;
  return (saysMore && tidyName(reading, range, !!part)) || (part && spanOf(reading.passage, part).text);
}

/** Where the study describes the other arm. Unless it is a control, the quote or the title must name it too. */
function otherArmOf(candidate: Candidate, matched: Compared): TokenRange | undefined {
  const { reading, topics } = candidate;
  const { passage, discourse } = reading;
  const { against } = armsOf(matched);
  const stood = against ? rangeOf(passage, against) : NOWHERE;
  const isTreatmentItself =
    topics.intervention.some((place) => contains(place, stood)) && closenessIn(topics.comparator, stood) === 0;
  const range = isTreatmentItself ? NOWHERE : stood;
  const { arms, from, to } = discourse.sentences[matched.sentence];
  const isOwn = (arm: TokenRange): boolean => closenessIn(topics.intervention, arm) > 0;
  if (closenessIn(topics.comparator, range) > 0) return range;
  // In "A and B did not help", B is no arm of its own.
  const isOpposed =
    arms.some(({ isReference }) => isReference) ||
    !namesControl(candidate) ||
    passage.words.slice(from, to).includes('between');
  const others = arms.filter(
    ({ described, name }) => !isOwn(described) && (isControl(name) || (isOpposed && treatmentIn(reading, described))),
  );
  if (
    (isOpposed ? arms : others).some(({ described }) => overlaps(described, range)) &&
    (controlsIn(passage, range).length > 0 ||
      !others.some(({ name, isReference }) => isReference && isControl(name)) ||
      matched.flipped)
  )
    return range;
  const stated = others.find(({ isReference }) => isReference) ?? (others.length === 1 ? others[0] : undefined);
  if (stated && topics.intervention.length > 0) return stated.described;
  if (topics.comparator.length > 0 && !namesControl(candidate)) return topics.comparator[0];
  if (controlsIn(passage, range).length > 0) return range;
  const stems = passage.lexemes
    .slice(range.from, range.to)
    .filter(isTelling)
    .map(({ stem }) => stem);
  const title = titleOf(reading);
  const isTitled =
    !!title && isTrial(reading.study.design) && !namesControl(candidate) && shareOfStems(stems, reading, title) === 1;
  return isTitled && !isOwn(range) ? range : undefined;
}

function nameOtherArm({ reading, topics }: Candidate, range: TokenRange): string | undefined {
  const asked = topics.comparator.find((place) => overlaps(place, range));
  const [control] = controlsIn(reading.passage, range);
  const treatment = treatmentIn(reading, range);
  const name =
    control && (!treatment || overlaps(treatment, control))
      ? undefined
      : tidyName(reading, range, !!(asked ?? treatment));
  const part = asked ?? control ?? treatment;
  return name ?? (part && spanOf(reading.passage, part).text);
}

/** Without the capital that a name has only at the start of a sentence. */
function uncapitalised(name: string | undefined, text: string): string | undefined {
  const lower = name?.replace(/^[A-Z](?=[a-z]{2})/, (letter) => letter.toLowerCase());
  return lower && text.includes(lower.split(' ')[0]) ? lower : name;
}

/** The two arms of a finding, named for a reader. One that cannot be named is left out. */
export function nameArms(candidate: Candidate, matched: Compared): Pick<Evidence, 'treatment' | 'against'> {
  const own = armsOf(matched).treatment;
  const treatment = nameTreatment(
    candidate,
    own ? rangeOf(candidate.reading.passage, own) : NOWHERE,
    candidate.reading.sentences[matched.sentence],
  );
  const against = nameOtherArm(candidate, otherArmOf(candidate, matched) ?? NOWHERE);
  // "High-flow oxygen v oxygen" took one arm twice.
  const isRepeat =
    !!treatment &&
    !!against &&
    treatment.toLowerCase().endsWith(against.toLowerCase()) &&
    !/plus|\+|\/| and | with /.test(treatment);
  const { text } = candidate.reading.passage;
  return { treatment: uncapitalised(treatment, text), against: isRepeat ? undefined : uncapitalised(against, text) };
}

const ORDINARY_CARE = wordSet(
  'medical pharmacologic pharmacological optimal best care management conservative supportive',
);
const ALONE = wordSet('alone only');

/** Whether the other arm's treatment is one that both arms get: "medical therapy", the "ICD" of "CRT-ICD against ICD". */
function isBackgroundCare({ reading, topics }: Candidate, matched: Compared, other: TokenRange): boolean {
  const { passage, discourse } = reading;
  const telling = passage.lexemes.slice(other.from, other.to).filter(isTelling);
  if (telling.length > 0 && telling.every(({ word }) => ORDINARY_CARE.has(word))) return true;
  const { arms } = discourse.sentences[matched.sentence];
  const base = arms.find(({ described }) => overlaps(described, other)) ?? other;
  const stems = passage.lexemes
    .slice(base.from, base.to)
    .flatMap((lexeme) => (isTelling(lexeme) && !ALONE.has(lexeme.word) ? lexeme.stem : []));
  const isHeld = (arm: TokenRange): boolean =>
    closenessIn(topics.intervention, arm) > 0 &&
    !overlaps(arm, base) &&
    hasWord(passage, arm, JOINERS) &&
    shareOfStems(stems, reading, arm) === 1 &&
    stems.length < arm.to - arm.from - 1;
  const isAlone = hasWord(passage, { from: other.to - 1, to: other.to + 1 }, ALONE);
  return arms.some(
    (arm) =>
      (isHeld(arm) && !hasWord(passage, base, JOINERS)) || (isAlone && (isHeld(arm) || arm.name.role === 'combined')),
  );
}

/** Whether the other arm gets a treatment of its own. "A plus B against B" is A against nothing. */
export function isAgainstRival(candidate: Candidate, matched: Compared): boolean {
  const other = otherArmOf(candidate, matched);
  if (!other || isInactive(spanOf(candidate.reading.passage, other).text)) return false;
  if (isBackgroundCare(candidate, matched, other)) return false;
  const [own, others] = [drugsOfArm(candidate, armsOf(matched).treatment), otherDrugsIn(candidate, other)];
  return others.length === 0 || others.some((drug) => !own.includes(drug));
}

/** The drugs that a stretch names besides those asked about. */
export function otherDrugsIn(
  { reading, topics }: Candidate,
  range: TokenRange | undefined,
  asked = topics.intervention,
): string[] {
  return reading.concepts
    .filter((named) => range && overlaps(named, range) && named.concept.group === 'chemical')
    .filter((named) => closenessIn(asked, named) === 0 && !isInactive(named.concept.name))
    .map(({ concept }) => concept.name);
}

export const drugsOfArm = (candidate: Candidate, arm: Mention | undefined): string[] =>
  otherDrugsIn(candidate, arm && rangeOf(candidate.reading.passage, arm));

/** Whether a study anywhere speaks of a placebo, of usual care or of a control. */
export const namesControl = ({ reading }: Candidate): boolean =>
  ARM_ROLES.findAll(reading.passage).some(({ tag }) => tag !== 'tested' && tag !== 'combined');
