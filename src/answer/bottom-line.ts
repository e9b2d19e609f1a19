import type { Polarity, Slot } from '../shapes/analysis.ts';
import type { Answer, Evidence } from '../shapes/answer.ts';
import { counted, DESIGN_NAMES, favouredArm, formatCount, groupLabel, listed } from '../shapes/wording.ts';
import { spanOf } from '../text/tokens.ts';
import { isInactive } from './arms.ts';
import type { Excerpt } from './excerpts.ts';
import { capitalised, groupBy, toGroup, type WeighedOutcome } from './outcomes.ts';
import { type Candidate, isReview } from './records.ts';
import { otherConditionOf } from './scrutiny/patients.ts';

const REPLY_OPENINGS: Record<NonNullable<Answer['reply']>, string> = {
  yes: 'Yes, in these studies.',
  no: 'Not shown in these studies.',
  maybe: 'Uncertain.',
};

/** "Uncertain" speaks of the studies. Where only the reading of them is, the text says so itself. */
export const withReply = (reply: Answer['reply'], text: string, areStudiesUnsure = true): string =>
  reply && (reply !== 'maybe' || areStudiesUnsure) ? `${REPLY_OPENINGS[reply]} ${text}` : text;

export const countStudies = (count: number): string => counted(count, 'study', 'studies');

/** "By 42 minutes" is more often the size of a change than its time. */
const BRIEF = /\b(?:min|minutes?|h|hr|hours?)\b/;
const UNREAD = 'could not be labelled';

/** "the latest meta-analysis (2015, n=4,100)", "one cohort study". */
function nameStudy({ lead, studies }: WeighedOutcome): string {
  const { design, year, sampleSize, alsoAbout, patients } = lead.evidence;
  const setting = lead.record.topics.problem.length === 0 && otherConditionOf(lead.record);
  const about = setting ? ` on ${setting}` : alsoAbout ? ` that is also about ${alsoAbout}` : '';
  const kind = design === 'unknown' ? 'study' : DESIGN_NAMES[design].toLowerCase();
  const reviews = studies.filter(({ evidence }) => isReview(evidence.design));
  const isLatest =
    isReview(design) &&
    reviews.length > 1 &&
    reviews.every(({ evidence }) => year && (evidence.year ?? Infinity) <= year);
  const facts = [year, sampleSize && `n=${formatCount(sampleSize)}`].filter(Boolean).join(', ');
  return `${isLatest ? 'the latest' : studies.length > 1 ? 'a' : 'one'} ${kind}${facts && ` (${facts})`}${patients ? ` in ${patients}` : ''}${about}`;
}

const MEANINGS: Partial<Record<Polarity, string>> = { positive: 'a benefit', negative: 'a harm' };

function meaningOf(evidence: Evidence): string | undefined {
  const favoured = favouredArm(evidence);
  return favoured ? `favouring ${favoured}` : MEANINGS[evidence.polarity];
}

const changeOf = ({ direction }: Evidence): string => (direction === 'increased' ? 'higher' : 'lower');

/** What one study found, as the rest of a sentence that opens with the outcome. */
function describeResult({ evidence, record, sentence }: Excerpt, isAsked: boolean): string {
  const { direction, treatment, against, finding } = evidence;
  const flags = finding?.flags ?? [];
  if (direction === 'no-difference') {
    const arms = treatment && (against ? ` between ${treatment} and ${against}` : ` with ${treatment}`);
    const note = flags.includes('non-inferiority') ? ' (a non-inferiority result)' : '';
    const kind = flags.includes('association') ? 'association' : 'difference';
    const result = `no significant ${kind}${arms ?? ''}${note}`;
    return flags.includes('inconclusive') ? `inconclusive, with a wide interval and ${result}` : result;
  }
  const arms = `${treatment ? ` with ${treatment}` : ''}${treatment && against ? ` than with ${against}` : ''}`;
  const meaning = meaningOf(evidence) ? ` (${meaningOf(evidence)})` : '';
  // An improvement in an outcome that nobody asked about may be a rise or a fall.
  const cues = record.reading.discourse.sentences[sentence].cues;
  const isOfWorth = !isAsked && evidence.polarity !== 'unclear' && cues.some(({ kind }) => kind === 'worth');
  const change = isOfWorth ? (evidence.polarity === 'positive' ? 'better' : 'worse') : changeOf(evidence);
  return `${change}${arms}${flags.includes('association') ? ' (an association, not proof of cause)' : meaning}`;
}

function topicName({ reading, topics }: Candidate, slot: Slot): string | undefined {
  const [place] = topics[slot];
  return place && spanOf(reading.passage, place).text;
}

function describeOthers({ lead, agreeing, differing, studies }: WeighedOutcome, outcomesDiffer: boolean): string {
  if (studies.length === 1) return '';
  const resultOf = ({ evidence }: Excerpt): string => {
    if (evidence.direction === 'no-difference') return 'found no significant difference';
    if (evidence.polarity === 'unclear') return `found it ${changeOf(evidence)}`;
    if (!evidence.headToHead) return `found ${MEANINGS[evidence.polarity]}`;
    const favoured = topicName(lead.record, evidence.polarity === 'positive' ? 'intervention' : 'comparator');
    // Of "placebo or tamoxifen", the leading study may have had the one and this the other.
    return `favoured ${favoured && !isInactive(favoured) ? favoured : 'another treatment'}`;
  };
  const results = [...agreeing, ...differing].map(resultOf);
  while (results.length < studies.length - 1) results.push(UNREAD);
  const where = outcomesDiffer ? ', on their main outcomes' : '';
  if (results.every((result) => result === UNREAD))
    return ` ${capitalised(counted(results.length, 'other study has', 'other studies have'))} no label.`;
  if (results.length === 1) return ` The other study ${results[0]}.`;
  const tallies = groupBy(results, (result) => result).map((same) => `${same.length} ${same[0]}`);
  return ` Of ${results.length} other studies${where}, ${listed(tallies)}.`;
}

/** The verdict on one outcome: what the leading study found, and how the others stand to it. */
export function describeOutcome(outcome: WeighedOutcome, { outcomesDiffer = false } = {}): string {
  const { name, verdict, lead, studies } = outcome;
  if (verdict === 'unclear') {
    return `${countStudies(studies.length)} found. No verdict could be read with confidence, so the authors' own words follow.`;
  }
  const { finding, ownOutcome } = lead.evidence;
  const scope = [
    finding?.subgroup && ', in a subgroup',
    finding?.flags.includes('composite') && ', as part of a composite outcome',
  ].filter(Boolean);
  const time = finding?.timepoint?.text;
  const when = time && !BRIEF.test(time) && !(ownOutcome ?? name).includes(time) ? ` (${time})` : '';
  const found = describeResult(lead, !outcomesDiffer && !ownOutcome);
  // Studies that differ may have measured at other times, so then the time is the lead's alone.
  const result = verdict === 'mixed' || outcome.isContested ? `: results differ; ${found}${when}` : `${when}: ${found}`;
  return `${capitalised(ownOutcome ?? name)}${result}${scope.join('')}, in ${nameStudy(outcome)}.${describeOthers(outcome, outcomesDiffer)}`;
}

/** Several outcomes in a few words each. */
export function describeOutcomes(outcomes: readonly WeighedOutcome[]): string {
  const parts = outcomes.map((outcome) => {
    const label = groupLabel(toGroup(outcome, outcome.studies.length));
    return `${outcome.name}: ${label?.text} (${countStudies(outcome.studies.length)}).`;
  });
  return parts.join(' ');
}
