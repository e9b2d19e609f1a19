import type { Retrieval, Source, TermGroup } from '../library/source.ts';
import type { Question } from '../question/question.ts';
import type { Slot } from '../shapes/analysis.ts';
import type { Strategy } from '../shapes/answer.ts';
import type { Design, Document } from '../shapes/document.ts';
import { CurbsideError } from '../shapes/errors.ts';
import { namesRival } from './arms.ts';
import { tellingWords } from './topic.ts';
import { asksToPrevent, PREVENTING } from './treated.ts';

export type Searchable = Pick<Source, 'summary' | 'retrieve' | 'get'>;

/** The records to read, best first. */
export interface Found {
  documents: Document[];
  matched: number;
  sent: string[];
  warnings: string[];
}

const MOST_READ = 50;
/** Of those read, the places kept for the second query, on harms. */
const KEPT_FOR_HARMS = 8;
const KEPT_FOR_REVIEWS = 12;
const KEPT_FOR_REVIEWS_OF_TREATMENTS = 20;
const REVIEWS: Design[] = ['guideline', 'meta-analysis', 'systematic-review'];

/** Slots are given up in this order when too little matches. The last that the question gives is kept. */
const LOOSENING: Slot[] = ['population', 'comparator', 'outcome', 'problem', 'intervention'];

/** The slots most likely to stand in the title of a study that answers the question. */
const SUBJECT_ORDER: Slot[] = ['intervention', 'problem', 'outcome', 'comparator', 'population'];

const anyOf = (words: string): TermGroup => ({
  concepts: [],
  phrases: words.split(', '),
  shareable: words.split(', '),
});

const HARM_WORDS = 'adverse, side effects, safety, toxicity, tolerability, complications';

/** What each kind of question looks for besides its slots, and the designs that serve it best. */
const AIMS: Partial<Record<Strategy, { purpose: Retrieval['purpose']; words?: TermGroup; lifted?: TermGroup }>> = {
  effect: { purpose: 'therapy' },
  comparison: { purpose: 'therapy' },
  'best-treatment': { purpose: 'therapy', lifted: anyOf('treatment, therapy, effective, efficacy, recommended') },
  safety: { purpose: 'harm', words: anyOf(`${HARM_WORDS}, risk, contraindicated`) },
  'test-accuracy': {
    purpose: 'diagnosis',
    words: anyOf('sensitivity, specificity, likelihood ratio, accuracy, diagnosis, detection'),
  },
  cause: { purpose: 'cause', words: anyOf('risk, cause, etiology, predictor, associated') },
  frequency: { purpose: 'other', words: anyOf('prevalence, incidence, epidemiology, affects') },
  prognosis: {
    purpose: 'prognosis',
    words: anyOf('prognosis, survival, mortality, recurrence, natural history, outcome, predictor'),
  },
};

/** A slot as alternatives. Free text stays on this machine: only concepts' names and typed slots may be shared. */
function termsOf({ frame, typed }: Question, slot: Slot): TermGroup {
  const mentions = frame[slot];
  return {
    concepts: mentions.flatMap(({ concept }) => concept?.id || []),
    phrases: [...new Set(mentions.flatMap(({ text, core }) => [text, core?.text ?? text]))],
    shareable: mentions.flatMap(({ text, concept }) => (concept?.id ? concept.name : typed.includes(slot) ? text : [])),
  };
}

/** A slot by any one of its telling words. */
function wordsOf(question: Question, slot: Slot): TermGroup {
  const words = question.frame[slot].flatMap(({ text }) => tellingWords(text));
  const terms = termsOf(question, slot);
  return { ...terms, phrases: words.length > 0 ? words : terms.phrases };
}

/** Queries from the strictest to the loosest. Every word of the question's slots lifts a record in each of them. */
function queriesFor(question: Question, strategy: Strategy): Omit<Retrieval, 'limit'>[] {
  const isPrevention = strategy === 'best-treatment' && asksToPrevent(question);
  const { purpose = 'other', lifted, words = isPrevention ? anyOf(PREVENTING) : undefined } = AIMS[strategy] ?? {};
  const { frame } = question;
  const given = LOOSENING.filter((slot) => frame[slot].length > 0);
  // Trials name their controls in too many ways to require one.
  const needed = given.filter((slot) => slot !== 'comparator' || namesRival(frame));
  const exact = needed.map((slot) => termsOf(question, slot));
  const loose = needed.map((slot) => wordsOf(question, slot));
  const isReworded = loose.some(({ phrases }, index) => phrases.some((word) => !exact[index].phrases.includes(word)));
  // A record that names the question's subject in its title is about it; most others only mention it.
  const subject = SUBJECT_ORDER.filter((slot) => needed.includes(slot));
  const titled = (count: number): TermGroup[] =>
    exact.map((group, index) => ({ ...group, inTitle: subject.slice(0, count).includes(needed[index]) }));
  const aim = words ? [words] : [];
  const steps = [
    ...(words ? [[...titled(1), { ...words, inTitle: true }]] : []),
    ...(subject.length > 1 ? [[...titled(2), ...aim]] : []),
    [...titled(1), ...aim],
    ...(words ? [[...exact, words]] : []),
    ...(words && purpose !== 'harm' && needed.length > 1 && needed[0] === 'population'
      ? [[...titled(1).slice(1), words]]
      : []),
    exact,
    ...(isReworded ? [loose] : []),
    ...exact.slice(1).map((_, dropped) => exact.slice(dropped + 1)),
  ];
  const preferred = [...given.map((slot) => wordsOf(question, slot)), ...aim, ...(lifted ? [lifted] : [])];
  return needed.length > 0 ? steps.map((required) => ({ required, preferred, purpose })) : [];
}

/** What every record on the question's subject must match. */
export const loosestTerms = (question: Question): TermGroup[] => queriesFor(question, 'effect').at(-1)?.required ?? [];

function harmQuery(question: Question, strategy: Strategy): Retrieval | undefined {
  if ((strategy !== 'effect' && strategy !== 'comparison') || question.frame.intervention.length === 0)
    return undefined;
  const slots = (['intervention', 'problem'] as const).filter((slot) => question.frame[slot].length > 0);
  const required = [...slots.map((slot) => termsOf(question, slot)), anyOf(HARM_WORDS)];
  return { required, preferred: [], purpose: 'harm', limit: KEPT_FOR_HARMS, uncounted: true };
}

/** The best records for a question: an AND of its slots, loosened step by step, and a second query for harms. */
export async function retrieve(question: Question, strategy: Strategy, source: Searchable): Promise<Found> {
  const documents = new Map<string, Document>();
  const sent = new Set<string>();
  const warnings = new Set<string>();
  const run = async (retrieval: Retrieval, upTo: number): Promise<number> => {
    const retrieved = await source.retrieve(retrieval);
    if (retrieved.sent) sent.add(retrieved.sent);
    for (const warning of retrieved.warnings ?? []) warnings.add(warning);
    for (const document of retrieved.documents) if (documents.size < upTo) documents.set(document.id, document);
    return retrieved.matched;
  };
  const forHarms = harmQuery(question, strategy);
  const limit = MOST_READ - (forHarms?.limit ?? 0);
  let matched = 0;
  const queries = queriesFor(question, strategy);
  const forReviews = strategy === 'best-treatment' ? KEPT_FOR_REVIEWS_OF_TREATMENTS : KEPT_FOR_REVIEWS;
  // Reviews lead a verdict, so many trials with a better score must not crowd them out.
  if (queries[0]?.purpose === 'therapy') await run({ ...queries[0], designs: REVIEWS, limit: forReviews }, limit);
  for (const query of queries) {
    if (documents.size < limit) matched = Math.max(matched, await run({ ...query, limit }, limit));
  }
  if (forHarms && documents.size >= limit) await run(forHarms, MOST_READ);
  return {
    documents: [...documents.values()],
    matched: Math.max(matched, documents.size),
    sent: [...sent],
    warnings: [...warnings],
  };
}

/** The records that the asker named. */
export async function fetchNamed(ids: readonly string[], source: Searchable): Promise<Found> {
  const documents = new Map<string, Document>();
  for (const id of ids) {
    const document = await source.get(id);
    if (!document) throw new CurbsideError(`No record has the id "${id}".`);
    documents.set(document.id, document);
  }
  return { documents: [...documents.values()], matched: documents.size, sent: [], warnings: [] };
}
