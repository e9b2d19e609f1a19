import { type Effect, type Flag, type Polarity, SLOTS, type Slot } from './analysis.ts';
import type { Answer, Definition, Evidence, OutcomeGroup, Verdict } from './answer.ts';
import type { Design, Document } from './document.ts';

/** A result in a sign and a few words, so that nothing rests on colour. `tone` picks the colour. */
export interface Label {
  sign: '+' | '-' | '=' | '?' | '↑' | '↓' | '~';
  text: string;
  tone: Polarity;
}

export const HEADINGS = {
  reading: 'Read as',
  searched: 'Searched',
  summary: 'Key findings',
  caveats: 'Bear in mind',
  harms: 'Adverse effects',
  treatments: 'Treatments studied (not a ranking)',
  nearMisses: 'Near misses (check whether they fit the question)',
  reformulations: 'General questions to ask instead',
  excluded: 'Left out',
  sources: 'Sources',
} as const;

export const DISCLAIMER = 'curbside is a literature tool, not medical advice.';
export const DIGEST_MARK = "model-written digest, not the authors' words";

export const DESIGN_NAMES: Record<Design, string> = {
  guideline: 'Guideline',
  'meta-analysis': 'Meta-analysis',
  'systematic-review': 'Systematic review',
  'randomised-trial': 'Randomised trial',
  trial: 'Trial',
  cohort: 'Cohort study',
  'case-control': 'Case-control study',
  'cross-sectional': 'Cross-sectional study',
  review: 'Narrative review',
  unknown: 'Design not stated',
  'case-report': 'Case report',
  protocol: 'Protocol',
  animal: 'Animal or laboratory study',
};

const FLAG_NOTES: Partial<Record<Flag, string>> = {
  'non-inferiority': 'non-inferiority test',
  'within-arm': 'change within one arm',
  composite: 'composite outcome',
  surrogate: 'surrogate outcome',
};

const VERDICT_LABELS: Record<Exclude<Verdict, 'increased' | 'decreased' | 'overview'>, Label> = {
  'no-difference': { sign: '=', text: 'no significant difference', tone: 'neutral' },
  mixed: { sign: '~', text: 'results differ', tone: 'unclear' },
  unclear: { sign: '?', text: 'no verdict', tone: 'unclear' },
  insufficient: { sign: '?', text: 'not in this library', tone: 'unclear' },
};

export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** "1 record", "2 records". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

/** "a, b and c". */
export const listed = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

function changeLabel(direction: 'increased' | 'decreased', polarity: Polarity, isAssociation: boolean): Label {
  const change = direction === 'increased' ? 'higher' : 'lower';
  if (polarity !== 'positive' && polarity !== 'negative') {
    const text = isAssociation ? `${change} (association)` : change;
    return { sign: direction === 'increased' ? '↑' : '↓', text, tone: 'unclear' };
  }
  const meaning = polarity === 'positive' ? 'benefit' : 'harm';
  const text = isAssociation ? `associated with ${meaning}` : meaning;
  return { sign: polarity === 'positive' ? '+' : '-', text, tone: polarity };
}

/** Of two treatments, the one that did better. To do less well than another is no harm. */
export function favouredArm({
  polarity,
  headToHead,
  treatment,
  against,
}: Pick<Evidence, 'polarity' | 'headToHead' | 'treatment' | 'against'>): string | undefined {
  if (!headToHead) return undefined;
  return polarity === 'positive' ? treatment : polarity === 'negative' ? against : undefined;
}

/** What one quote shows. A quote that could not be read with confidence has no label. */
export function evidenceLabel({
  direction,
  polarity,
  finding,
  ...arms
}: Pick<Evidence, 'direction' | 'polarity' | 'finding' | 'headToHead' | 'treatment' | 'against'>): Label | undefined {
  if (!direction) return undefined;
  const flags = finding?.flags ?? [];
  if (direction !== 'no-difference') {
    const label = changeLabel(direction, polarity, flags.includes('association'));
    const favoured = !flags.includes('association') && favouredArm({ polarity, ...arms });
    return favoured ? { ...label, text: `favours ${favoured}` } : label;
  }
  const label = VERDICT_LABELS[direction];
  if (flags.includes('inconclusive')) return { ...label, text: 'inconclusive (wide interval)' };
  return flags.includes('association') ? { ...label, text: 'no significant association' } : label;
}

/** What the studies of one outcome show together. An overview has no label. */
export function groupLabel(group: OutcomeGroup): Label | undefined {
  const label = verdictLabel(group);
  const [lead, ...others] = group.evidence.filter(({ direction }) => direction);
  const differs = group.verdict !== 'mixed' && others.some(({ polarity }) => polarity !== lead.polarity);
  return label && differs && group.verdict !== 'unclear'
    ? { ...label, text: `${label.text}, but not in every study` }
    : label;
}

function verdictLabel({ verdict, polarity, evidence }: OutcomeGroup): Label | undefined {
  if (verdict === 'overview') return undefined;
  if (verdict !== 'increased' && verdict !== 'decreased') return VERDICT_LABELS[verdict];
  const agreeing = evidence.filter(({ direction }) => direction === verdict);
  const isAssociation = agreeing.every(({ finding }) => finding?.flags.includes('association'));
  const label = changeLabel(verdict, polarity, isAssociation);
  if (isAssociation || label.tone === 'unclear' || !agreeing[0].headToHead) return label;
  return { ...label, text: `${polarity === 'positive' ? 'better' : 'worse'} than the other treatment` };
}

export function formatEffect({ measure, value, low, high, level }: Effect): string {
  if (low === undefined || high === undefined) return `${measure} ${value}`;
  return `${measure} ${value} (${level ? `${level}% CI ` : ''}${low} to ${high})`;
}

/** "verapamil v placebo". */
export function comparisonOf({ treatment, against }: Pick<Evidence, 'treatment' | 'against'>): string {
  return treatment && against ? `${treatment} v ${against}` : (treatment ?? '');
}

/** "Randomised trial, 1990, n=1,775". */
export function studyOf({ design, year, sampleSize }: Evidence): string {
  return [DESIGN_NAMES[design], year, sampleSize && `n=${formatCount(sampleSize)}`].filter(Boolean).join(', ');
}

const PLAIN_ACCURACY = /^[^(),]{1,36}$/;

/** The figure of "224 (5.0%; P = 0.02)" ends inside its bracket. */
const withBracketClosed = (figure: string): string => (/\([^)]*$/.test(figure) ? `${figure})` : figure);

/** The figures of a quote. Each arm's stands in the order of `comparisonOf`; a ratio is never turned. */
export function figuresOf({ finding, flipped, numberNeeded, accuracy, quote }: Partial<Evidence>): string[] {
  // Where a sentence gives the figures of several tests, only the sentence says which is whose.
  if (accuracy)
    return !quote?.includes('respectively') &&
      accuracy.every(({ text }) => PLAIN_ACCURACY.test(text)) &&
      new Set(accuracy.map(({ measure }) => measure)).size === accuracy.length
      ? accuracy.map(({ text }) => text)
      : [];
  const figures: string[] = [];
  if (finding?.arms) {
    const arms = [finding.arms.intervention.text, finding.arms.comparator.text].map(withBracketClosed);
    figures.push((flipped ? arms.reverse() : arms).join(' v '));
  }
  if (finding?.effect) figures.push(`${formatEffect(finding.effect)}${flipped ? ' for the reverse comparison' : ''}`);
  if (numberNeeded) figures.push(`${numberNeeded.to === 'treat' ? 'NNT' : 'NNH'} ${numberNeeded.value} (calculated)`);
  return figures;
}

/** What a reader must know before leaning on a quote. */
export function notesOf(evidence: Evidence): string[] {
  const { finding, misses, alsoReportedIn, digest } = evidence;
  return [
    digest && DIGEST_MARK,
    evidence.alsoAbout && `also about ${evidence.alsoAbout}`,
    evidence.patients && `in ${evidence.patients}`,
    evidence.background && 'background statement, not a result of this study',
    evidence.expressionOfConcern && 'the journal has expressed concern about this paper',
    evidence.conferenceAbstract && 'conference abstract',
    misses && `different or unstated ${listed(misses)}`,
    finding?.subgroup && `subgroup: ${finding.subgroup.text}`,
    ...(finding?.flags ?? []).map((flag) => FLAG_NOTES[flag]),
    alsoReportedIn && `one trial with ${counted(alsoReportedIn.length + 1, 'report')}`,
    evidence.abbreviations?.map(({ short, long }) => `${short} = ${long}`).join(', '),
  ].filter((note) => typeof note === 'string');
}

/** The number by which an answer cites a record. */
export const citationNumber = ({ documents }: Answer, doc: string): number =>
  documents.findIndex(({ id }) => id === doc) + 1;

/** Where a record, or the study that it digests, can be read. Always a web address. */
export function linkOf({ digestOf, pmid, doi }: Document): string | undefined {
  if (digestOf) return /^https?:\/\/[\w./%:~?=&#()-]+$/.test(digestOf) ? digestOf : undefined;
  if (pmid) return `https://pubmed.ncbi.nlm.nih.gov/${encodeURIComponent(pmid)}/`;
  return doi && `https://doi.org/${doi.split('/').map(encodeURIComponent).join('/')}`;
}

/** "Authors. Title. Journal 1990.", without the link. */
export function citationOf({ id, authors = [], title, journal, year, digestOf }: Document): string {
  const names = authors.length > 2 ? `${authors[0]} et al` : authors.join(', ');
  const parts = [names, title || id, [journal, year].filter(Boolean).join(' ')].filter(Boolean);
  const citation = parts.map((part) => (/[.?!]$/.test(part) ? part : `${part}.`)).join(' ');
  return digestOf ? `${citation} (${DIGEST_MARK})` : citation;
}

/** Each slot that the question fills, as it was understood. */
export function readingOf({ frame, classes }: Pick<Answer, 'frame' | 'classes'>): { slot: Slot; text: string }[] {
  return SLOTS.filter((slot) => frame[slot].length > 0).map((slot) => {
    const names = frame[slot].map(({ text, core, concept }) => {
      const isRenamed = concept && concept.name.toLowerCase() !== (core?.text ?? text).toLowerCase();
      return isRenamed ? `${text} (${concept.name})` : text;
    });
    const included = classes
      .filter((named) => named.slot === slot)
      .map(({ members, total }) =>
        listed(total > members.length ? [...members, `${total - members.length} more`] : members),
      );
    return { slot, text: [names.join('; '), ...included].join(', with ') };
  });
}

const inQuotes = (words: readonly string[]): string => words.map((word) => `"${word}"`).join(', ');

/** Words that were read as others, were not understood, or were not used. */
export function readingNotes({
  corrections,
  notUnderstood,
  unused,
}: Pick<Answer, 'corrections' | 'notUnderstood' | 'unused'>): string[] {
  const notes = corrections.map(({ from, to }) => `"${from}" was read as "${to}".`);
  if (notUnderstood.length > 0) notes.push(`Not understood: ${inQuotes(notUnderstood)}.`);
  if (unused.length > 0) notes.push(`Not taken into account: ${inQuotes(unused)}.`);
  return notes;
}

/** What was searched, how much was read, and what left the machine. */
export function searchedOf({ searched, excluded }: Answer): string {
  const { source, size, newest, matched, read, sent = [] } = searched;
  const holdings = [size !== undefined && counted(size, 'record'), newest && `newest ${newest}`].filter(Boolean);
  const counts = [`${formatCount(matched)} matched`, `${read} read`];
  if (excluded.length > 0) counts.push(`${excluded.length} left out`);
  const where = holdings.length > 0 ? `${source}: ${holdings.join(', ')}` : source;
  return [`${where}.`, `${counts.join(', ')}.`, ...sent.map((query) => `Sent: ${query}`)].join(' ');
}

/** A vocabulary entry, a line for each part that it has. */
export function definitionLines({ text, classes, synonyms, vocabulary }: Definition): string[] {
  return [
    text,
    classes.length > 0 && `Class: ${classes.join('; ')}.`,
    synonyms.length > 0 && `Also called: ${synonyms.join('; ')}.`,
    `From the ${vocabulary} vocabulary, not from studies.`,
  ].filter((line) => typeof line === 'string');
}
