// The queries for a question: an AND of its slots, from the strictest to the loosest.
import type { Retrieval, TermGroup } from '../library/source.ts';
import type { Question } from '../question/question.ts';
import type { Mention, Slot } from '../shapes/analysis.ts';
import type { Strategy } from '../shapes/answer.ts';
import { AFTER_FAILURE } from './after-failure.ts';
import { namesRival } from './arms.ts';
import { kindredOf, neededWords, renamed, rewordingsOf, widerTermsOf } from './rewordings.ts';
import { observationsFirst, onsetsFirst, type Skim, stating } from './skim.ts';
import { tellingWords } from './topic.ts';
import { asksToPrevent, PREVENTING } from './treated.ts';

export interface Query extends Omit<Retrieval, 'limit'> {
  /** It fills no more than this many places, so that later queries have their turn. */
  share?: number;
  /** How many to fetch, if more than can be read. */
  pool?: number;
  skim?: Skim;
}

/** Slots are given up in this order when too little matches. The last that the question gives is kept. */
const LOOSENING: Slot[] = ['population', 'comparator', 'outcome', 'problem', 'intervention'];

/** The slots most likely to stand in the title of a study that answers the question. */
const SUBJECT_ORDER: Slot[] = ['intervention', 'problem', 'outcome', 'comparator', 'population'];

/** These quote a sentence wherever it stands, so no one kind of title may crowd out the rest. */
const QUOTING: readonly Strategy[] = ['test-accuracy', 'cause', 'frequency', 'prognosis'];
const QUOTING_SHARE = 18;
/** Of records that state a fact in passing, how many are skimmed, and how many read. */
const IN_PASSING = { pool: 150, share: 12 };

const anyOf = (words: string): TermGroup => {
  const phrases = words.split(/,\s+/);
  return { concepts: [], phrases, shareable: phrases };
};

const titled = (group: TermGroup): TermGroup => ({ ...group, inTitle: true });

const HARM_WORDS = 'adverse, side effects, safety, toxicity, tolerability, complications';

/** What a kind of question looks for besides its slots, and the designs that serve it best. */
interface Aim {
  purpose: Retrieval['purpose'];
  words?: TermGroup;
  /** The titles of the best studies hold these. */
  headings?: TermGroup[];
  /** A statement of what is already known holds these. */
  known?: TermGroup;
  lifted?: TermGroup;
  skim?: Skim;
}

const EVERYDAY_FACTORS = anyOf(
  'smoking, obesity, alcohol, hypertension, blood pressure, diabetes, family history, lifestyle',
);

const AIMS: Partial<Record<Strategy, Aim>> = {
  effect: { purpose: 'therapy', lifted: anyOf('placebo, usual care') },
  comparison: { purpose: 'therapy' },
  'best-treatment': { purpose: 'therapy', lifted: anyOf('treatment, therapy, effective, efficacy, recommended') },
  safety: { purpose: 'harm', words: anyOf(`${HARM_WORDS}, risk, contraindicated`) },
  'test-accuracy': {
    purpose: 'diagnosis',
    words: anyOf('sensitivity, specificity, likelihood ratio, predictive value, accuracy, false positive, detection'),
    lifted: anyOf('sensitivity, specificity, diagnosis'),
  },
  cause: {
    purpose: 'cause',
    words: anyOf('risk, cause, etiology, predictor, associated, incidence'),
    headings: [anyOf('risk factors, causes, etiology, predictors, determinants'), EVERYDAY_FACTORS],
    known: anyOf('risk factor, cause'),
    skim: observationsFirst,
    lifted: anyOf('odds ratio, relative risk, hazard ratio, risk factor'),
  },
  frequency: {
    purpose: 'other',
    words: anyOf('prevalence, incidence, epidemiology, affects, risk, rate'),
    headings: [anyOf('prevalence, incidence, epidemiology')],
    known: anyOf('prevalence, incidence, affects'),
    lifted: anyOf('prevalence, incidence, population'),
  },
  prognosis: {
    purpose: 'prognosis',
    words: anyOf('prognosis, survival, mortality, recurrence, natural history, outcome, predictor'),
    headings: [anyOf('prognosis, natural history, course, long-term outcome, trends')],
    known: anyOf('survival, mortality, recurrence, relapse'),
    skim: observationsFirst,
    lifted: anyOf('cohort, population-based, year'),
  },
};

const wordingsOf = (text: string): string[] => [text, ...rewordingsOf(text), ...kindredOf(text)];

/** A slot as alternatives. Free text stays on this machine: only concepts' names and typed slots may be shared. */
function termsOf({ frame, typed }: Question, slot: Slot): TermGroup {
  const mentions = frame[slot];
  return {
    concepts: mentions.flatMap(({ concept }) => concept?.id || []),
    phrases: [...new Set(mentions.flatMap(({ text, core }) => [...wordingsOf(text), core?.text ?? text]))],
    shareable: mentions.flatMap(({ text, concept }) => (concept?.id ? concept.name : typed.includes(slot) ? text : [])),
  };
}

/** The concept of "osteoarthritis pain" is pain, which is far from all that was asked. */
const isAllCore = ({ text, core }: Mention): boolean => !core || neededWords(text) === neededWords(core.text);

/** A slot by every word that says which thing is meant. */
function fullTermsOf(question: Question, slot: Slot): TermGroup {
  const mentions = question.frame[slot];
  if (mentions.every(({ text, concept, core }) => concept && text === core?.text)) return termsOf(question, slot);
  const phrasesOf = (mention: Mention): string[] => {
    const { text, core, concept } = mention;
    if (isAllCore(mention) && concept) return wordingsOf(core?.text ?? text);
    return [...wordingsOf(text), ...renamed(mention)].map((each) =>
      tellingWords(each).length > 1 ? neededWords(each) : each,
    );
  };
  return {
    ...termsOf(question, slot),
    concepts: mentions.filter(isAllCore).flatMap(({ concept }) => concept?.id || []),
    phrases: [...new Set(mentions.flatMap(phrasesOf))],
  };
}

/** A slot by any one of its telling words. */
function wordsOf(question: Question, slot: Slot): TermGroup {
  const words = question.frame[slot].flatMap(({ text }) => tellingWords(text));
  const terms = termsOf(question, slot);
  return { ...terms, phrases: words.length > 0 ? [...words, ...terms.phrases] : terms.phrases };
}

/** The slots in full, with those named in the title. */
const inFull = (question: Question, slots: readonly Slot[], inTitle: readonly Slot[] = []): TermGroup[] =>
  slots.map((slot) => ({ ...fullTermsOf(question, slot), inTitle: inTitle.includes(slot) }));

/** A record that names the question's subject in its title is about it; most others only mention it. */
function strictSteps(
  question: Question,
  needed: readonly Slot[],
  { purpose, words, headings = [] }: Aim,
): TermGroup[][] {
  const [first, second, third] = SUBJECT_ORDER.filter((slot) => needed.includes(slot));
  const aim = words ? [words] : [];
  const onSubject = inFull(question, needed, [first]);
  const isOpen = question.frame.intervention.length === 0;
  return [
    ...(third === 'outcome' ? [inFull(question, needed, [first, third])] : []),
    ...(second && words ? [[...inFull(question, needed, [first, second]), words]] : []),
    ...(second && purpose !== 'harm' ? [inFull(question, needed, [first, second])] : []),
    ...(isOpen ? headings.map((heading) => [...onSubject, titled(heading), ...aim]) : []),
    ...(words ? [[...onSubject, titled(words)]] : []),
    [...onSubject, ...aim],
  ];
}

/** The sentence wanted may stand under a title that names only the second slot, or a wider term, or neither. */
function quotingSteps(question: Question, needed: readonly Slot[], words: TermGroup): TermGroup[][] {
  const [, second] = SUBJECT_ORDER.filter((slot) => needed.includes(slot));
  const wider = needed.map((slot) => question.frame[slot].flatMap(({ text }) => widerTermsOf(text)));
  const widened = inFull(question, needed).map((group, index) =>
    wider[index].length > 0 ? titled({ ...group, concepts: [], phrases: wider[index] }) : group,
  );
  return [
    ...(second ? [[...inFull(question, needed, [second]), words]] : []),
    ...(wider.flat().length > 0 ? [[...widened, words]] : []),
    [...inFull(question, needed), words],
  ];
}

/** The steps for when too little names every slot in full. */
function looserSteps(question: Question, needed: readonly Slot[], { purpose, words }: Aim): TermGroup[][] {
  const exact = needed.map((slot) => termsOf(question, slot));
  const loose = needed.map((slot) => wordsOf(question, slot));
  const isReworded = loose.some(({ phrases }, index) => phrases.some((word) => !exact[index].phrases.includes(word)));
  const ofAnyone = words && purpose !== 'harm' && needed.length > 1 && needed[0] === 'population';
  const [subject] = SUBJECT_ORDER.filter((slot) => needed.includes(slot));
  return [
    ...(ofAnyone ? [[...inFull(question, needed.slice(1), [subject]), words]] : []),
    [...exact.map((group, index) => ({ ...group, inTitle: needed[index] === subject })), ...(words ? [words] : [])],
    ...(words ? [[...exact, words]] : []),
    exact,
    ...(isReworded ? [loose] : []),
    ...exact.slice(1).map((_, dropped) => exact.slice(dropped + 1)),
  ];
}

type Step = Omit<Query, 'preferred' | 'purpose'>;

/** What is well known of a condition is mostly stated at the start of studies of something else. */
function passingStep(question: Question, strategy: Strategy, needed: readonly Slot[], { known }: Aim): Step[] {
  const { intervention, outcome, problem } = question.frame;
  const condition = strategy !== 'prognosis' && outcome.length > 0 ? outcome : problem;
  const skim = stating(
    strategy,
    condition.flatMap((mention) => [...wordingsOf(mention.text), ...renamed(mention)]),
  );
  if (!skim || !known || (intervention.length > 0 && strategy !== 'cause')) return [];
  return [{ required: [...inFull(question, needed), known], skim, uncounted: true, ...IN_PASSING }];
}

/** A treatment may be wanted after another has failed, or before there is any illness. */
function stageOf(question: Question): Partial<Aim> {
  const concepts = question.tried?.map(({ id }) => id);
  const lifted = concepts?.length ? { concepts, phrases: [], shareable: [] } : undefined;
  if (concepts) return { words: anyOf(AFTER_FAILURE), lifted };
  return asksToPrevent(question) ? { words: anyOf(PREVENTING) } : {};
}

/** Every word of the question's slots lifts a record in each query. */
export function queriesFor(question: Question, strategy: Strategy): Query[] {
  const { frame } = question;
  const aim: Aim = { purpose: 'other', ...AIMS[strategy], ...(strategy === 'best-treatment' && stageOf(question)) };
  const { purpose, words, lifted } = aim;
  const given = LOOSENING.filter((slot) => frame[slot].length > 0);
  // Trials name their controls in too many ways to require one.
  const needed = given.filter((slot) => slot !== 'comparator' || namesRival(frame));
  if (needed.length === 0) return [];
  const isQuoting = QUOTING.includes(strategy);
  const skim = strategy === 'cause' && given.length === 1 ? onsetsFirst : aim.skim;
  const strict = [
    ...strictSteps(question, needed, aim),
    ...(words && isQuoting ? quotingSteps(question, needed, words) : []),
  ];
  const steps: Step[] = [
    ...passingStep(question, strategy, needed, aim),
    ...strict.map((required) => ({ required, skim, share: isQuoting ? QUOTING_SHARE : undefined })),
    ...looserSteps(question, needed, aim).map((required) => ({ required })),
  ];
  const keys = steps.map((step) => JSON.stringify(step));
  const preferred = [...given.map((slot) => wordsOf(question, slot)), words, lifted].filter((group) => !!group);
  return steps
    .filter((_, index) => keys.indexOf(keys[index]) === index)
    .map((step) => ({ ...step, preferred, purpose }));
}

/** The query for studies of the question in patients like the one in its story. Her details stay on this machine. */
export function backgroundQuery(question: Question, strategy: Strategy): Query | undefined {
  const concepts = question.background.flatMap(({ concept }) => concept?.id ?? []);
  const slots = SUBJECT_ORDER.filter((slot) => question.frame[slot].length > 0).slice(0, 2);
  if (concepts.length === 0 || slots.length === 0) return undefined;
  const { purpose = 'other', words } = AIMS[strategy] ?? {};
  const required = [...slots.map((slot) => termsOf(question, slot)), titled({ concepts, phrases: [], shareable: [] })];
  return { required, preferred: words ? [words] : [], purpose, uncounted: true };
}

/** What every record on the question's subject must match. */
export const loosestTerms = (question: Question): TermGroup[] => {
  const [slot] = SUBJECT_ORDER.filter((each) => question.frame[each].length > 0);
  return slot ? [termsOf(question, slot)] : [];
};

/** The second query of a question on a treatment's effect. */
export function harmQuery(question: Question, strategy: Strategy): Query | undefined {
  if ((strategy !== 'effect' && strategy !== 'comparison') || question.frame.intervention.length === 0)
    return undefined;
  const slots = (['intervention', 'problem'] as const).filter((slot) => question.frame[slot].length > 0);
  const required = [...slots.map((slot) => termsOf(question, slot)), anyOf(HARM_WORDS)];
  return { required, preferred: [], purpose: 'harm', uncounted: true };
}
