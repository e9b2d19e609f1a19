// What the strategies that quote without judging need to know of a sentence, and of its study's title.
import { WAYS_OF_LIFE } from '../../question/agents.ts';
import type { ConceptRange, SentenceReading } from '../../reading/layers.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { contains, overlaps, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { DRUG_TYPE } from '../../vocabulary/semantic-types.ts';
import { isPlan, statesFact } from '../conclusions.ts';
import type { Candidate } from '../records.ts';
import { PEOPLE } from '../subject.ts';
import { closenessIn, isTelling, type Place, titleOf } from '../topic.ts';

/** A sentence of a record. */
export interface Statement {
  record: Candidate;
  sentence: SentenceReading;
}

export const wordsIn = ({ reading }: Candidate, { from, to }: TokenRange): string[] =>
  reading.passage.words.slice(Math.max(0, from), to);

/** The tags of a table's phrases in a stretch of a record. */
export const tagsIn = <Tag extends string>(
  table: PhraseTable<Tag>,
  { reading }: Candidate,
  range: TokenRange | undefined,
): Tag[] => (range ? table.findAll(reading.passage, range).map(({ tag }) => tag) : []);

export const placesIn = (places: readonly Place[], range: TokenRange | undefined): Place[] =>
  places.filter((place) => range && overlaps(place, range));

/** How closely a record's title names one of these places; 0 if it does not. */
export const inTitle = ({ reading }: Candidate, places: readonly Place[]): number =>
  closenessIn(places, titleOf(reading));

/** The same, of the sentences that say what a study set out to do. */
export const inAims = ({ reading }: Candidate, places: readonly Place[]): number =>
  Math.max(0, ...reading.sentences.map((sentence) => (sentence.role === 'aim' ? closenessIn(places, sentence) : 0)));

const TURNS = wordSet('but although however ;');

/** An abstract without headings may pass its first results off as methods. Their figures give them away, even with no verb. */
export function isFact({ record, sentence }: Statement): boolean {
  if (statesFact(record.reading, sentence)) return true;
  // "No link was found, but further studies are needed" still says what was found.
  const turn = wordsIn(record, sentence).findLastIndex((word) => TURNS.has(word));
  if (turn > 0 && sentence.role === 'conclusion')
    return !isPlan(record.reading, { from: sentence.from, to: sentence.from + turn });
  const { estimates, accuracy } = sentence.statistics;
  return sentence.role === 'methods'
    ? estimates.length + accuracy.length > 0
    : sentence.role === 'results' && accuracy.length > 0;
}

/** A sentence may lean on the one before it, or on an analysis that is not the main one. */
const OPENINGS = new PhraseTable({
  leaning: `however, this, these, those, the association, other, also, similar, similarly, likewise, conversely, in contrast,
    by contrast, the corresponding, corresponding, assuming, it, its, they, their, such, results were,
    in secondary, in a secondary, in sensitivity, in subgroup, in a subgroup, in the subgroup, when analysis, when the analysis,
    after exclusion, after excluding, further, additional, furthermore, moreover, in addition, the same, all previously`,
  clear: `this study, this review, this meta-analysis, this systematic, this large, this prospective, this population-based,
    these data, these results, these findings, it is`,
});
/** In tokens. */
const LONGEST_CLEAR = 90;
const SHORTEST_CLEAR = 8;
const CLARITY = { leaning: 0.6, long: 0.75, short: 0.7 };

/** How well a sentence reads by itself, from 0 to 1. */
export function clarityOf({ record, sentence }: Statement): number {
  const length = sentence.to - sentence.from;
  const isLeaning =
    OPENINGS.at(record.reading.passage, sentence.from)?.tag === 'leaning' ||
    /^[^;]*, however ,/.test(wordsIn(record, sentence).join(' '));
  const pointsBack = /\S (?:this|these) (?:\S+ ){0,2}(?:risk|association|effect|relation|phenotype)s?\b/.test(
    wordsIn(record, sentence).join(' '),
  );
  const isSlight = length < SHORTEST_CLEAR && sentence.role === 'conclusion';
  return (
    (isLeaning ? CLARITY.leaning : 1) *
    (pointsBack && sentence.statistics.estimates.length === 0 ? CLARITY.leaning : 1) *
    (length > LONGEST_CLEAR ? CLARITY.long : 1) *
    (isSlight ? CLARITY.short : 1)
  );
}

/** A cue reaches over this many words to the condition. */
const REACH = 4;
/** Between a cue and a condition these make it speak of something else: "risk of death from D". */
const DIVERTS = wordSet('in from with after among for of to by on during recurrent fatal , ; .');
/** After a condition these make another thing of it: "risk of asthma exacerbations". */
const SEQUELS = new PhraseTable({
  sequel: `recurrence, relapse, mortality, death, deaths, exacerbation, exacerbations, attack, attacks, progression, survival, patients,
    survivors, severity, screening, treatment, care, medication, control, complications, hospitalization,
    hospitalizations, admission, admissions, outcome, outcomes, risk factors, prevention, -related, -specific, -associated, -free`,
});

/** Whether a place names the condition itself, and not something that comes of it. */
export const isItself = (record: Candidate, { from, to }: TokenRange): boolean =>
  !SEQUELS.at(record.reading.passage, to) &&
  !/markers? of$/.test(wordsIn(record, { from: from - 2, to: from }).join(' '));

/** Whether a cue speaks of one of these places, which stands `before` or `after` it. */
export function speaksOf(
  record: Candidate,
  cue: TokenRange,
  side: 'before' | 'after',
  places: readonly TokenRange[],
): boolean {
  return places.some((place) => {
    // A vocabulary may have "risk of death" as one term.
    if (side === 'after' && contains(place, cue) && cue.to < place.to) return true;
    const gap = side === 'after' ? { from: cue.to, to: place.from } : { from: place.to, to: cue.from };
    if (gap.to < gap.from || gap.to - gap.from > REACH || !isItself(record, place)) return false;
    return !wordsIn(record, gap).some((word) => DIVERTS.has(word));
  });
}

const HAVING = wordSet('with without after among following');
/** After these, "in" does not lead to patients. */
const CHANGING =
  /^(?:increas|decreas|reduc|declin|rise|chang|trend|differ|variat|factor|role|result|impair|deficit|improv|loss)/;
const LINKING = /^(?:associat|correlat|relat|link)/;
/** "The association of X with D" has this many words, at most, before its "with". */
const LINK_REACH = 10;

/** Whether a condition is named as what patients already have: "depression in patients with heart disease". */
export function namesPatients(record: Candidate, { from, to }: TokenRange): boolean {
  const [farther, nearer] = [from - 2, from - 1].map((index) => record.reading.passage.words[index]);
  const before = wordsIn(record, { from: from - LINK_REACH, to: from });
  const last = before.findLastIndex((word) => LINKING.test(word));
  const isLinked = [farther, nearer].includes('with') && last >= 0 && !before.slice(last).includes('in');
  const isPatients = PEOPLE.has(record.reading.passage.lexemes[to]?.lemma);
  const isSetting = [farther, nearer].includes('in') && !CHANGING.test(before[before.lastIndexOf('in') - 1] ?? '');
  const isTreated = /\b(?:treatment|management|\w*therapy|surgery) (?:for|of)(?: \S+)?$/.test(before.join(' '));
  return isPatients || isTreated || isSetting || ((HAVING.has(farther) || HAVING.has(nearer)) && !isLinked);
}

/** Title words that say what kind of study it is, and narrow neither its patients nor its subject. */
const NEUTRAL = wordSet(`prevalence incidence epidemiology trend prognosis prognostic survival mortality outcome natural
  history predictor predict risk factor diagnosis diagnostic diagnosing accuracy detection detecting screening test
  population community national cohort prospective systematic review meta analysis study long term association relation
  versus comparison evaluation performance validity suspected man woman cross sectional control united state course`);
/** Findings in these people seldom hold for others. */
const SPECIAL_PEOPLE = wordSet(
  'maternal prenatal offspring perinatal neonatal neonate newborn pediatric childhood child pregnancy pregnant transplant',
);
const SPECIAL_FOCUS = 0.45;
/** What a title that is wholly about something else still counts for. */
const LEAST_FOCUS = 0.3;

/** How much of a title is about the question and nothing narrower, up to 1. */
export function focusOf({ reading, topics }: Candidate): number {
  const { from, to } = titleOf(reading) ?? { from: 0, to: 0 };
  const asked = Object.values(topics).flat();
  const others = reading.passage.lexemes
    .slice(from, to)
    .filter(
      (lexeme, index) =>
        isTelling(lexeme) &&
        !NEUTRAL.has(lexeme.lemma) &&
        closenessIn(asked, { from: from + index, to: from + index + 1 }) === 0,
    );
  const isSpecial = topics.population.length === 0 && others.some(({ lemma }) => SPECIAL_PEOPLE.has(lemma));
  return (LEAST_FOCUS + (1 - LEAST_FOCUS) / Math.sqrt(1 + others.length)) * (isSpecial ? SPECIAL_FOCUS : 1);
}

const STATISTICS = wordSet('ci cis or ors rr rrs hr hrs sd se iqr auc roc ppv npv lr lrs nlr plr us uk');

/** Whether a stretch has a short name, such as "MRA", for something that was not asked about. */
export function hasOtherShortName({ reading, topics }: Candidate, { from, to }: TokenRange): boolean {
  const asked = Object.values(topics).flat();
  return reading.passage.lexemes
    .slice(from, to)
    .some(
      ({ text, word }, index) =>
        /[A-Z]{3}/.test(text) &&
        !STATISTICS.has(word) &&
        closenessIn(asked, { from: from + index, to: from + index + 1 }) === 0,
    );
}

const TREATMENT_TYPES = wordSet(`${DRUG_TYPE} T061`);

/** MeSH types these as treatments. In a study they are ordinary words, or what was measured. */
const NOT_GIVEN = wordSet('association suggestion therapeutic glucose albumin antibody ige igg calcium water');

/** The treatments that a stretch names and the question does not. */
export function otherTreatmentsIn({ reading, topics }: Candidate, range: TokenRange | undefined): ConceptRange[] {
  const asked = Object.values(topics).flat();
  return reading.concepts.filter(
    (named) =>
      range &&
      contains(range, named) &&
      named.concept.types.some((type) => TREATMENT_TYPES.has(type)) &&
      ![WAYS_OF_LIFE, NOT_GIVEN].some((words) => words.has(reading.passage.lexemes[named.to - 1].lemma)) &&
      // The "antibodies" of "EBV antibodies" are part of what was asked.
      closenessIn(asked, { from: named.from - 1, to: named.to }) === 0,
  );
}

/** Whether the title, or another stretch, names such a treatment. A study of one has picked its patients. */
export const isOfTreatment = (record: Candidate, range = titleOf(record.reading)): boolean =>
  otherTreatmentsIn(record, range).length > 0;
