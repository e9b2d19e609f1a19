import type { Answer, Evidence } from '../shapes/answer.ts';
import { counted, DESIGN_NAMES, formatCount, groupLabel, listed } from '../shapes/wording.ts';
import type { Excerpt } from './excerpts.ts';
import { toGroup, type WeighedOutcome } from './outcomes.ts';
import { isReview } from './records.ts';

const REPLY_OPENINGS: Record<NonNullable<Answer['reply']>, string> = {
  yes: 'Yes, in these studies.',
  no: 'Not shown in these studies.',
  maybe: 'Uncertain.',
};

export const withReply = (reply: Answer['reply'], text: string): string =>
  reply ? `${REPLY_OPENINGS[reply]} ${text}` : text;

export const countStudies = (count: number): string => counted(count, 'study', 'studies');

/** "the latest meta-analysis (2015, n=4,100)", "one cohort study". */
function nameStudy({ lead, studies }: WeighedOutcome): string {
  const { design, year, sampleSize } = lead.evidence;
  const kind = design === 'unknown' ? 'study' : DESIGN_NAMES[design].toLowerCase();
  const reviews = studies.filter(({ evidence }) => isReview(evidence.design));
  const isLatest =
    isReview(design) &&
    reviews.length > 1 &&
    reviews.every(({ evidence }) => year && (evidence.year ?? Infinity) <= year);
  const facts = [year, sampleSize && `n=${formatCount(sampleSize)}`].filter(Boolean).join(', ');
  return `${isLatest ? 'the latest' : studies.length > 1 ? 'a' : 'one'} ${kind}${facts && ` (${facts})`}`;
}

const changeOf = ({ direction }: Evidence): string => (direction === 'increased' ? 'higher' : 'lower');

/** What one study found, as the rest of a sentence that opens with the outcome. */
function describeResult(evidence: Evidence): string {
  const { direction, polarity, treatment, against, finding } = evidence;
  const flags = finding?.flags ?? [];
  if (direction === 'no-difference') {
    const arms = treatment && (against ? ` between ${treatment} and ${against}` : ` with ${treatment}`);
    const note = flags.includes('non-inferiority') ? ' (a non-inferiority result)' : '';
    const kind = flags.includes('association') ? 'association' : 'difference';
    const result = `no significant ${kind}${arms ?? ''}${note}`;
    return flags.includes('inconclusive') ? `inconclusive, with a wide interval and ${result}` : result;
  }
  const arms = `${treatment ? ` with ${treatment}` : ''}${treatment && against ? ` than with ${against}` : ''}`;
  const meaning = { positive: ' (a benefit)', negative: ' (a harm)', neutral: '', unclear: '' }[polarity];
  return `${changeOf(evidence)}${arms}${flags.includes('association') ? ' (an association, not proof of cause)' : meaning}`;
}

function describeOthers({ lead, agreeing, differing, studies }: WeighedOutcome): string {
  if (studies.length === 1) return '';
  const isNull = ({ evidence }: Excerpt): boolean => evidence.direction === 'no-difference';
  const changed = differing.filter((excerpt) => !isNull(excerpt));
  const tally = (count: number, words: string): string[] => (count > 0 ? [`${count} ${words}`] : []);
  const found = (direction: Evidence['direction']): number =>
    changed.filter(({ evidence }) => evidence.direction === direction).length;
  const parts = [
    ...tally(agreeing.length, 'found the same'),
    ...tally(differing.length - changed.length, 'found no significant difference'),
    ...(isNull(lead)
      ? [...tally(found('decreased'), 'found it lower'), ...tally(found('increased'), 'found it higher')]
      : tally(changed.length, 'found the opposite')),
    ...tally(studies.length - 1 - agreeing.length - differing.length, 'could not be read with confidence'),
  ];
  return studies.length === 2
    ? ` The other study ${parts[0].slice(2)}.`
    : ` Of ${studies.length - 1} other studies, ${listed(parts)}.`;
}

/** The verdict on one outcome: what the leading study found, and how the others stand to it. */
export function describeOutcome(outcome: WeighedOutcome): string {
  const { name, verdict, lead, studies } = outcome;
  if (!lead.evidence.direction) {
    return `${name}: reported by ${countStudies(studies.length)}, but no result could be read with confidence. Read the quotes.`;
  }
  const { finding } = lead.evidence;
  const scope = [
    finding?.subgroup && ', in a subgroup',
    finding?.flags.includes('composite') && ', as part of a composite outcome',
  ].filter(Boolean);
  const opening = verdict === 'mixed' ? 'results differ;' : '';
  const result = [opening, describeResult(lead.evidence)].join(' ').trim();
  return `${name}: ${result}${scope.join('')}, in ${nameStudy(outcome)}.${describeOthers(outcome)}`;
}

/** Several outcomes in a few words each. */
export function describeOutcomes(outcomes: readonly WeighedOutcome[]): string {
  const parts = outcomes.map((outcome) => {
    const label = groupLabel(toGroup(outcome, outcome.studies.length));
    return `${outcome.name}: ${label?.text} (${countStudies(outcome.studies.length)}).`;
  });
  return parts.join(' ');
}
