// A reading in words, for the terminal and the web page.
import { type Analysis, type Finding, type Frame, type Relation, SLOTS, type Slot } from './analysis.ts';
import { comparisonOf, DESIGN_NAMES, evidenceLabel, figuresOf, formatCount, type Label } from './wording.ts';

const RELATION_WORDS: Record<Relation['kind'], string> = {
  comparison: 'compared with',
  alternative: 'as an alternative to',
  combination: 'combined with',
  specification: 'specified as',
  substitute: 'in place of',
  preference: 'preferred to',
};

/** "Randomised trial, n=1,775, NCT00000611". */
export function describeStudy({ design, sampleSize, registrations }: Analysis): string {
  return [DESIGN_NAMES[design], sampleSize && `n=${formatCount(sampleSize)}`, ...registrations]
    .filter(Boolean)
    .join(', ');
}

/** The slots that are filled, each with its mentions. */
export function slotsOf(frame: Frame): { slot: Slot; text: string }[] {
  const filled = SLOTS.filter((slot) => frame[slot].length > 0);
  return filled.map((slot) => ({ slot, text: [...new Set(frame[slot].map(({ text }) => text))].join('; ') }));
}

/** "verapamil compared with placebo". */
export function describeRelation({ kind, from, to, favoured }: Relation): string {
  const [first, second] = favoured === 'to' ? [to, from] : [from, to];
  return `${first.text} ${RELATION_WORDS[kind]} ${second.text}`;
}

/** A finding's label, if it could be read with confidence, and its parts. */
export function describeFinding(finding: Finding): { label?: Label; details: string[] } {
  const { direction, polarity, outcome, intervention, comparator, p, timepoint, subgroup, flags } = finding;
  const change = direction === 'no-difference' ? undefined : (direction ?? '(direction not read)');
  const details = [
    [outcome?.text, change].filter(Boolean).join(' '),
    comparisonOf({ treatment: intervention?.text, against: comparator?.text }),
    ...figuresOf({ finding, flipped: false }),
    p?.text,
    timepoint?.text,
    subgroup && `subgroup: ${subgroup.text}`,
    ...flags,
  ];
  return { label: evidenceLabel({ direction, polarity, finding }), details: details.flatMap((detail) => detail || []) };
}
