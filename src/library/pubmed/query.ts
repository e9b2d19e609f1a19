// A PubMed query from a retrieval. Of each group only `shareable` is read: nothing else may leave the machine.
import type { Design } from '../../shapes/document.ts';
import type { Filters, Retrieval, TermGroup } from '../source.ts';

const TRIALS = 'randomized controlled trial[pt]';
const REVIEWS = 'meta-analysis[pt] OR systematic review[pt] OR guideline[pt]';

/** The studies that answer each kind of question best. Words of the abstract catch those not yet indexed. */
const BEST_STUDIES: Record<Retrieval['purpose'], string> = {
  therapy: `${TRIALS} OR ${REVIEWS} OR randomized[tiab] OR randomised[tiab]`,
  harm: `${TRIALS} OR ${REVIEWS} OR cohort studies[mh] OR case-control studies[mh] OR cohort[tiab]`,
  diagnosis: `${REVIEWS} OR "sensitivity and specificity"[mh] OR specificity[tiab]`,
  prognosis: `${REVIEWS} OR cohort studies[mh] OR prognosis[mh] OR cohort[tiab]`,
  cause: `${REVIEWS} OR cohort studies[mh] OR case-control studies[mh] OR risk factors[mh]`,
  other: '',
};

const ANIMALS_ONLY = '(animals[mh] NOT humans[mh])';

const DESIGN_TERMS: Record<Design, string> = {
  guideline: 'guideline[pt]',
  'meta-analysis': 'meta-analysis[pt]',
  'systematic-review': 'systematic review[pt]',
  'randomised-trial': TRIALS,
  trial: 'clinical trial[pt]',
  cohort: 'cohort studies[mh]',
  'case-control': 'case-control studies[mh]',
  'cross-sectional': 'cross-sectional studies[mh]',
  review: 'review[pt]',
  unknown: 'journal article[pt]',
  'case-report': 'case reports[pt]',
  protocol: 'clinical trial protocol[pt]',
  animal: ANIMALS_ONLY,
};

const ANY_YEAR = { from: 1000, to: 3000 };

/**
 * A group's terms as plain words in lower case, so that none is read as an operator, a field or a wildcard. They are
 * left untagged: PubMed then adds their MeSH headings and, for a class of drugs, its members.
 */
export function sharedTerms({ shareable }: TermGroup): string[] {
  const plain = shareable.map((term) =>
    (term.toLowerCase().match(/[\p{L}\p{N}]+(?:[-'.][\p{L}\p{N}]+)*/gu) ?? []).join(' '),
  );
  return [...new Set(plain)].filter(Boolean);
}

function anyOf(terms: string[]): string {
  const parts = terms.length > 1 ? terms.map((term) => (term.includes(' ') ? `(${term})` : term)) : terms;
  return parts.length > 0 ? `(${parts.join(' OR ')})` : '';
}

function yearsOf({ fromYear, toYear }: Filters): string {
  return fromYear || toYear ? `${fromYear ?? ANY_YEAR.from}:${toYear ?? ANY_YEAR.to}[dp]` : '';
}

/** The queries to run until enough is found, strictest first. There are none if no term may be sent. */
export function queriesFor(retrieval: Retrieval): string[] {
  const required = retrieval.required.map((group) => anyOf(sharedTerms(group))).filter(Boolean);
  if (required.length === 0) return [];
  const preferred = anyOf(retrieval.preferred.flatMap(sharedTerms));
  const designs = retrieval.designs?.map((design) => DESIGN_TERMS[design]).join(' OR ');
  const [chosen, best] = [designs, designs || BEST_STUDIES[retrieval.purpose]].map((terms) =>
    terms ? `(${terms})` : '',
  );
  const exclusion = retrieval.designs?.includes('animal') ? '' : ` NOT ${ANIMALS_ONLY}`;
  const query = (...narrowing: string[]): string =>
    [...required, ...narrowing, yearsOf(retrieval), 'hasabstract'].filter(Boolean).join(' AND ') + exclusion;
  return [...new Set([query(preferred, best), query(best), query(chosen)])];
}
