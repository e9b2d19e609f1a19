import type { Finding } from '../shapes/analysis.ts';
import type { Evidence, NumberNeeded } from '../shapes/answer.ts';
import { overlaps, spanOf, type TokenRange } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { isAgainstRival, nameArms } from './arms.ts';
import type { QuotableFinding } from './match/types.ts';
import { type Candidate, isReview } from './records.ts';
import { trialKeysOf } from './reports.ts';
import { otherConditionOf, specialPatientsOf } from './scrutiny/patients.ts';

/** A quote that may go into an answer, with where it came from. */
export interface Excerpt {
  evidence: Evidence;
  record: Candidate;
  sentence: number;
  /** How surely it bears on the question, from 0 to 1. */
  relevance: number;
  /** As of a `MatchedFinding`. */
  closeness?: number;
}

const MOST_ABBREVIATIONS = 4;
/** Every reader knows these. */
const FAMILIAR = wordSet(
  'ci or rr hr md smd sd rct rcts bmi bp hiv ct mri copd icu ecg nsaid nsaids ldl hdl hba1c auc qol tia ibs hrt nyha hcv hbv mi',
);

/** The abbreviations that a sentence uses, and that only another sentence explains. */
function abbreviationsIn({ reading: { passage } }: Candidate, sentence: TokenRange): Evidence['abbreviations'] {
  const words = new Set(passage.lexemes.slice(sentence.from, sentence.to).map(({ text }) => text));
  const { text } = spanOf(passage, sentence);
  const used = passage.abbreviations
    .filter(({ long }) => !overlaps(long, sentence))
    .map(({ short, long }) => ({
      first: passage.lexemes[short.from].text,
      short: spanOf(passage, short).text,
      long: spanOf(passage, long).text,
    }))
    .filter(
      ({ first, short, long }) =>
        words.has(first) && text.includes(short) && !text.includes(long) && !FAMILIAR.has(short.toLowerCase()),
    );
  const distinct = new Map(used.map(({ short, long }) => [short, { short, long }]));
  return distinct.size > 0 ? [...distinct.values()].slice(0, MOST_ABBREVIATIONS) : undefined;
}

/** A sentence, with no label. */
export function quoteSentence(record: Candidate, sentence: number, relevance: number): Excerpt {
  const { document, reading } = record;
  const { design, sampleSize } = reading.study;
  const { text, start, end } = spanOf(reading.passage, reading.sentences[sentence]);
  const evidence: Evidence = {
    doc: document.id,
    quote: text,
    start,
    end,
    polarity: 'unclear',
    flipped: false,
    design,
    year: document.year,
    sampleSize,
    background: reading.sentences[sentence].role === 'background' && design !== 'review' ? true : undefined,
    abbreviations: abbreviationsIn(record, reading.sentences[sentence]),
    digest: document.digestOf ? true : undefined,
    expressionOfConcern: document.expressionOfConcern,
    conferenceAbstract: document.conferenceAbstract,
  };
  return { evidence, record, sentence, relevance };
}

/** A finding, labelled from the side of the question's intervention. */
export function quoteFinding(record: Candidate, matched: QuotableFinding): Excerpt {
  const { finding, direction, polarity, flipped } = matched;
  const excerpt = quoteSentence(record, matched.sentence, matched.relevance);
  const arms = nameArms(record, matched);
  const isHeadToHead = !!arms.against && isAgainstRival(record, matched);
  const hasNumberNeeded = !isReview(excerpt.evidence.design) && !(isHeadToHead && polarity === 'negative');
  const evidence: Evidence = {
    ...excerpt.evidence,
    direction,
    polarity: direction ? polarity : 'unclear',
    finding,
    flipped,
    ...arms,
    headToHead: isHeadToHead || undefined,
    ownOutcome: matched.isInexact && !finding.flags.includes('composite') ? finding.outcome?.text : undefined,
    alsoAbout: record.topics.problem.length > 0 ? otherConditionOf(record) : undefined,
    patients: specialPatientsOf(record),
    numberNeeded: hasNumberNeeded ? numberNeeded(matched) : undefined,
  };
  return { ...excerpt, evidence, closeness: matched.closeness };
}

/** Outcomes whose per cents measure an amount, and not a share of patients. */
const AMOUNT =
  /\b(?:mean|median|change|score|level|fraction|reduction|increase|decrease|density|time|index|a1c)|hba1c|per (?:patient|person|100|year)|\/year|±|\+\/-/i;

function sharesOf({ arms, text }: Finding): number[] | undefined {
  if (!arms || AMOUNT.test(text)) return undefined;
  const shares = [arms.intervention, arms.comparator].map((arm) =>
    Number(/(?<![-−\d.·])(\d+(?:[.·]\d+)?)\s?(?:%|per ?cent)/.exec(arm.text)?.[1].replace('·', '.')),
  );
  return shares.every((share) => share <= 100) ? shares : undefined;
}

/** Only for a significant result of an experiment, whose two shares bear out its direction. */
function numberNeeded({ finding, direction, polarity }: QuotableFinding): NumberNeeded | undefined {
  const shares = sharesOf(finding);
  if (!shares || !direction || finding.flags.includes('association')) return undefined;
  if (polarity !== 'positive' && polarity !== 'negative') return undefined;
  const difference = Number((shares[0] - shares[1]).toFixed(6));
  if (finding.direction !== (difference > 0 ? 'increased' : 'decreased') || difference === 0) return undefined;
  return { value: Math.ceil(100 / Math.abs(difference)), to: polarity === 'positive' ? 'treat' : 'harm' };
}

const isOfWhole = ({ finding, ownOutcome, alsoAbout }: Evidence): boolean =>
  !ownOutcome && !alsoAbout && !finding?.subgroup && !finding?.flags.includes('composite');

/** A trial's result may change as it goes on, and then neither report may hide the other. */
function differInTime({ evidence: first }: Excerpt, { evidence: next }: Excerpt): boolean {
  const isOvertaken = first.direction === 'no-difference' && (next.year ?? 0) > (first.year ?? Infinity);
  const differ = first.direction !== next.direction && !!first.direction && (!!next.direction || isOvertaken);
  return first.doc !== next.doc && differ && isOfWhole(first) && isOfWhole(next);
}

/** The first excerpt of each study. Reports of one trial are one study; a review is its own. */
export function onePerStudy<Item extends Excerpt>(excerpts: readonly Item[]): Item[] {
  const kept: Item[] = [];
  const byKey = new Map<string, Item>();
  for (const excerpt of excerpts) {
    const { doc } = excerpt.evidence;
    const keys = [doc, ...trialKeysOf(excerpt.record)];
    let first = keys.map((key) => byKey.get(key)).find((other) => other && !differInTime(other, excerpt));
    if (!first) {
      first = { ...excerpt };
      kept.push(first);
    } else if (!byKey.has(doc)) {
      first.evidence = { ...first.evidence, alsoReportedIn: [...(first.evidence.alsoReportedIn ?? []), doc] };
    }
    for (const key of keys) byKey.set(key, first);
  }
  return kept;
}

export const evidenceOf = (excerpts: readonly Excerpt[]): Evidence[] => excerpts.map(({ evidence }) => evidence);
