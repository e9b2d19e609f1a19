import { DESIGNS, type Design } from '../shapes/document.ts';
import type { Retrieval } from './source.ts';

type Purpose = Retrieval['purpose'];

/** What a record's relevance is multiplied by, where its design matters as it does for a treatment. */
const FOR_THERAPY: Record<Design, number> = {
  guideline: 1.35,
  'meta-analysis': 1.5,
  'systematic-review': 1.45,
  'randomised-trial': 1.4,
  trial: 1.15,
  cohort: 1,
  'case-control': 0.9,
  'cross-sectional': 0.8,
  review: 0.9,
  unknown: 0.95,
  'case-report': 0.6,
  protocol: 0.4,
  animal: 0.3,
};

/** How each other purpose departs from that. */
const DEPARTURES: Record<Purpose, Partial<Record<Design, number>>> = {
  therapy: {},
  harm: { 'randomised-trial': 1.3, cohort: 1.3, 'case-control': 1.25, 'case-report': 0.8 },
  diagnosis: { 'randomised-trial': 1, trial: 1, cohort: 1.25, 'cross-sectional': 1.25, unknown: 1.1 },
  prognosis: { 'randomised-trial': 1, trial: 1, cohort: 1.4, review: 1, unknown: 1 },
  cause: { 'randomised-trial': 1, trial: 1, cohort: 1.35, 'case-control': 1.3, 'cross-sectional': 1, review: 1.1 },
  other: { 'randomised-trial': 1.1, trial: 1, 'case-control': 1, 'cross-sectional': 1.1, review: 1.1, unknown: 1 },
};

export const designPrior = (design: Design, purpose: Purpose): number =>
  DEPARTURES[purpose][design] ?? FOR_THERAPY[design];

/** The designs to keep when far more records match than can be ranked. */
export const leadingDesigns = (purpose: Purpose): Design[] =>
  DESIGNS.filter((design) => designPrior(design, purpose) > 1.2);

/** What a mention counts for in BM25, by where it stands. */
export const FIELD_WEIGHTS = { title: 3, body: 1, tags: 0.7 };

const WITHOUT_ABSTRACT = 0.3;
/** A record gains this share for each year after `since`; one without a year counts as of `assumed`. */
const RECENCY = { gain: 0.004, since: 1980, assumed: 2000, until: 2040 };

/** How an engine names a record's facets, and writes a choice. They agree on arithmetic, `min` and `max`. */
interface Dialect {
  /** Its place in `DESIGNS`. */
  design: string;
  /** 0 if unknown. */
  year: string;
  hasAbstract: string;
  choose(condition: string, ifSo: string | number, ifNot: string | number): string;
}

/** What a record's relevance is multiplied by, as a formula for the engine to work out before it cuts. */
export function priorFormula(purpose: Purpose, { design, year, hasAbstract, choose }: Dialect): string {
  const byDesign = DESIGNS.reduceRight(
    (otherwise, name, index) => choose(`${design} == ${index}`, designPrior(name, purpose), otherwise),
    '1',
  );
  const years = `max(0, min(${RECENCY.until}, ${choose(year, year, RECENCY.assumed)}) - ${RECENCY.since})`;
  return `${byDesign} * (1 + ${RECENCY.gain} * ${years}) * ${choose(hasAbstract, 1, WITHOUT_ABSTRACT)}`;
}
