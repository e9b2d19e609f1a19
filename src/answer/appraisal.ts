// The one sentence in which a study's authors say whether its treatment works.
import type { Reading, SentenceReading } from '../reading/layers.ts';
import type { Design } from '../shapes/document.ts';
import { PhraseTable } from '../text/phrases.ts';
import { overlaps, spanOf, type TokenRange } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { SYMPTOM_TYPE } from '../vocabulary/semantic-types.ts';
import { namesArmByNumber } from './blame.ts';
import { isPlan, statesFact } from './conclusions.ts';
import { cuesIn } from './illnesses.ts';
import { isReview, isTrial } from './records.ts';
import { isTreatment, remediesIn, testedIn, untabledIn } from './tested.ts';
import { closenessIn, shareOfStems, stemsOf } from './topic.ts';
import type { TreatedRecord } from './treated.ts';

const CUES = new PhraseTable({
  works: `effective, effectively, efficacious, ineffective, benefit, benefits, beneficial,
    superior, noninferior, non-inferior, relief, recommended, first-line, first line, of choice, useful, helpful,
    support the use, supports the use, should be offered, shows promise, prophylactic effect, analgesic effect, clinical effect`,
  /** "We review the efficacy of A" appraises nothing, so these need a result beside them. */
  efficacy: 'efficacy, effectiveness',
  /** These appraise a treatment only beside the name of the condition, or of how patients fare. */
  changes: `improve, improves, improved, improving, improvement, improvements, reduce, reduces, reduced, reducing,
    reduction, reductions, decrease, decreases, decreased, lower, lowers, lowered, relieve, relieves, relieved, prevent,
    prevents, prevented, preventing, help, helps, no effect, better, equivalent, inferior, not affect, heal, heals, healed,
    healing, cure, cures, success, successful, remission, controlling`,
  /** More is better only of an outcome that was asked for, such as quitting. */
  raises: 'increase, increases, increased',
  fares:
    'mortality, death, deaths, survival, morbidity, cardiovascular events, hospitalization, stroke, strokes, fractures',
  symptoms: 'outcomes, outcome, symptoms, symptomatic, pain, quality of life, glycemic control, glycaemic control',
  hedged: `may, might, could, would, seems, seemed, potential, potentially, promising, trend, trends, alternative, very low, low-quality, low quality, poor quality`,
  combined: 'combination, combined, addition of, adding, add-on, adjunct, adjunctive',
  open: `insufficient, no evidence, not enough, limited, little evidence, lack of, inconclusive, uncertain, unable,
    cannot, no trials, no randomised, no reliable, no good evidence,
    paucity, conflicting, equivocal, no pooled evidence, a possible, preliminary, too few, or refute, no high-quality, no research evidence, limits, pilot`,
  /** Of how it works, of the method, or of its harms. These may stand beside a verdict. */
  aside: `be due, mechanism, mechanisms, whether, remains to be, remain to be, convenience, maintained through,
    with the exception, provides a method, have implications, subgroup, subgroups, increased risk of, were reported,
    direction of, current guidelines, clinical guidelines, guidelines recommend, must be weighed, more definitive,
    unselected, bias`,
  /** A sentence with these is of a test, a dose, a plan or a second look at the data. */
  noVerdict: `diagnosing, diagnostic, a definitive diagnosis, in evaluating, specificity, predictive, monitoring, to guide,
    minimum effective, effective dose, should be adjusted, are necessary, ought to, to be established, to be determined,
    unanswered, require confirmation, be expected, an attempt, new studies, should focus, should include, study design,
    reviewed, review the, will review, this article, this paper, the hypothesis, difficulties, fail to, essential elements,
    mediation, might indicate, may contribute, reflection of, post hoc, exploratory, misleading, these results can, qaly, the first to, one of the first, imputation,
    compared to baseline, compared with baseline, we hypothesize`,
  tolerated: 'tolerated, tolerability, safe, safety',
  /** As a sentence's first words, these lean on the one before. */
  leaning:
    'if, other, however, this treatment, this drug, the drug, these drugs, these agents, this effect, this benefit, the latter, concerning, it, its, they, conversely, such, both drugs, both treatments, both agents',
});

/** What is left of a conclusion's say. In a review, one that leaves the condition unnamed may be of a minor treatment. */
const SHARE = {
  open: 0.28,
  opening: 0.8,
  aside: 0.55,
  afterthought: 0.5,
  later: 0.85,
  hedged: 0.75,
  combined: 0.7,
  fares: 1.25,
  oneOfSurvey: 0.6,
  unnamed: 0.8,
  unnamedInReview: 0.45,
};
export const SURVEYS: readonly Design[] = ['guideline', 'review', 'systematic-review', 'meta-analysis'];

const INDUCED_REACH = 5;
const OF_CARE = wordSet('treatment therapy management pharmacotherapy prevention prophylaxis guideline treat manage');

/** Whether a sentence opens on a disease that is neither the one asked about nor an outcome of it. */
function isOfAnotherDisease(record: TreatedRecord, sentence: SentenceReading): boolean {
  const diseases = record.reading.concepts.filter(
    ({ concept }) => concept.group === 'disease' && concept.name.toLowerCase() !== 'disease',
  );
  const first = diseases.find((named) => overlaps(named, sentence));
  if (!first || record.touchesCondition(first) || closenessIn(record.topics.population, first) > 0) return false;
  // "The pain of diabetic neuropathy" is that disease.
  const isItsSymptom = first.concept.types.includes(SYMPTOM_TYPE) && record.reading.passage.words[first.to] === 'of';
  if (isItsSymptom && record.namesTarget(sentence)) return false;
  const isOutcome = sentence.slots.some((range) => range.slot === 'outcome' && overlaps(range, first));
  const isTitled = diseases.some((named) => overlaps(named, record.title) && named.concept.name === first.concept.name);
  return record.namesTarget(sentence) ? isTitled && !record.needsTarget : !isOutcome;
}

/** The tagger misses many a therapy that goes by its initials, so an abbreviation of the title's words will do. */
function namesTreatment(record: TreatedRecord, sentence: SentenceReading): boolean {
  const { reading, title, touchesCondition } = record;
  const isTitled = (long: TokenRange): boolean =>
    !touchesCondition(long) && shareOfStems(stemsOf(spanOf(reading.passage, long).text), reading, title) === 1;
  return (
    sentence.slots.some(isTreatment) ||
    untabledIn(record, sentence).length > 0 ||
    remediesIn(record, sentence).length > 0 ||
    reading.discourse.aliases.slice(sentence.from, sentence.to).some((long) => long && isTitled(long))
  );
}

/** To prevent "NSAID-induced ulcers" in patients with arthritis is not to treat arthritis. */
const isOfDrugHarm = (
  { reading: { concepts, passage }, touchesCondition }: TreatedRecord,
  sentence: TokenRange,
): boolean =>
  concepts.some(
    (named) =>
      overlaps(named, sentence) &&
      named.concept.group === 'chemical' &&
      passage.words[named.to + 1] === 'induced' &&
      !touchesCondition({ from: named.from, to: named.to + INDUCED_REACH }),
  );

/** Whether a sentence speaks of patients "without" the condition. */
const isOfUnaffected = ({ reading, namesTarget }: TreatedRecord, { from, to }: TokenRange): boolean =>
  reading.passage.words
    .slice(from, to)
    .some((word, at) => word === 'without' && namesTarget({ from: from + at + 1, to: from + at + 2 }));

/** A review with no treatment in its title surveys them all, and may give its verdicts anywhere. */
export const isSurvey = (record: TreatedRecord): boolean =>
  SURVEYS.includes(record.reading.study.design) &&
  remediesIn(record, record.title).length === 0 &&
  record.reading.passage.lexemes
    .slice(record.title.from, record.title.to)
    .some(({ lemma }, at) => OF_CARE.has(lemma) && !record.touchesCondition({ from: at, to: at + 1 }));

/** An abstract that marks no conclusion ends on one. */
const concludes = ({ sentences }: Reading, sentence: SentenceReading): boolean =>
  sentence.role === 'conclusion' ||
  (sentence === sentences.at(-1) &&
    sentences.every(({ role }) => role !== 'conclusion') &&
    sentence.role === 'results');

type Cue = NonNullable<ReturnType<typeof CUES.at>>['tag'];

/** Whether a sentence can stand alone as a statement on treating these patients. */
const standsAlone = (record: TreatedRecord, sentence: SentenceReading, cues: readonly Cue[]): boolean =>
  // Some databases cut an abstract off at its first subscript.
  /[.)]/.test(record.reading.passage.words[sentence.to - 1]) &&
  !cues.includes('leaning') &&
  !cues.includes('noVerdict') &&
  !(cues.includes('hedged') && sentence.polarity === 'no-outcome' && !record.namesTarget(sentence)) &&
  !namesArmByNumber(record, sentence) &&
  !record.namesOtherForm(sentence) &&
  !isOfDrugHarm(record, sentence) &&
  !isOfUnaffected(record, sentence) &&
  !isOfAnotherDisease(record, sentence) &&
  namesTreatment(record, sentence);

/** Whether it says that a treatment works, or does not. */
function appraises(
  { namesTarget, needsTarget }: TreatedRecord,
  sentence: SentenceReading,
  cues: readonly Cue[],
): boolean {
  const isNamed = namesTarget(sentence);
  const isOfPatients = isNamed || cues.includes('fares') || cues.includes('symptoms');
  return (
    (isNamed || !needsTarget) &&
    (cues.includes('works') ||
      (cues.includes('efficacy') && sentence.polarity !== 'no-outcome') ||
      (needsTarget && cues.includes('raises')) ||
      ((cues.includes('changes') || (sentence.polarity === 'positive' && !cues.includes('tolerated'))) && isOfPatients))
  );
}

const isFirstConclusion = (reading: Reading, sentence: SentenceReading): boolean =>
  reading.sentences.find((each) => concludes(reading, each)) === sentence;

/** A trial's or review's first conclusion that names its treatment and the condition is its verdict, in whatever words. */
function opensVerdict(record: TreatedRecord, sentence: SentenceReading): boolean {
  const { reading } = record;
  const { design } = reading.study;
  return (
    (design === 'randomised-trial' || isReview(design)) &&
    isFirstConclusion(reading, sentence) &&
    (record.namesTarget(sentence) || (isReview(design) && !record.needsTarget && sentence.polarity !== 'no-outcome')) &&
    testedIn(record, sentence).length > 0 &&
    !cuesIn(record, sentence).some((cue) => cue === 'harm' || cue === 'safety')
  );
}

/** How much a sentence says on whether a treatment works for the condition: about 1 if it says so plainly. */
function appraisalIn(record: TreatedRecord, sentence: SentenceReading, surveys: boolean): number {
  const { reading } = record;
  const cues = CUES.findAll(reading.passage, sentence).flatMap(({ tag, from }) =>
    tag !== 'leaning' || from === sentence.from ? tag : [],
  );
  const remedies = remediesIn(record, sentence).length;
  const isVerdict = surveys
    ? remedies > 0 && (cues.includes('works') || cues.includes('fares') || cues.includes('efficacy'))
    : concludes(reading, sentence);
  // The tagger takes the verb of "A improved survival" for a participle.
  const isTold = surveys ? statesFact(reading, sentence) : !isPlan(reading, sentence);
  if (!isVerdict || !isTold || !standsAlone(record, sentence, cues)) return 0;
  const isMain = !surveys && opensVerdict(record, sentence);
  const [isPlain, isAside] = [appraises(record, sentence, cues), cues.includes('aside')];
  // An aside may follow a verdict: "A is effective, but whether it lasts is not clear".
  const isVerdictFirst = cues.includes('works') && cues.indexOf('works') < cues.indexOf('aside');
  const survivesAside = isPlain && sentence.polarity !== 'no-outcome' && (isMain || isVerdictFirst);
  if (isAside ? !survivesAside : !isMain && !isPlain) return 0;
  const isAfterthought = !surveys && !isFirstConclusion(reading, sentence) && !record.namesTarget(sentence);
  const unnamed =
    isReview(reading.study.design) && testedIn(record, sentence).length === 0 ? SHARE.unnamedInReview : SHARE.unnamed;
  return (
    (isPlain ? 1 : SHARE.opening) *
    (isAside ? SHARE.aside : 1) *
    (isAfterthought ? SHARE.afterthought : 1) *
    (cues.includes('open') ? SHARE.open : 1) *
    (cues.includes('hedged') ? SHARE.hedged : 1) *
    (cues.includes('combined') ? SHARE.combined : 1) *
    (cues.includes('fares') ? SHARE.fares : 1) *
    (surveys && remedies === 1 ? SHARE.oneOfSurvey : 1) *
    (record.namesTarget(sentence) ? 1 : unnamed)
  );
}

/**
 * The authors' conclusion on whether a treatment works. A trial's is its first: to look on for a clearer one would pick
 * winners. A review has one for each treatment, and gives the firmest.
 */
export function appraisalOf(record: TreatedRecord): { sentence: number; share: number } | undefined {
  const { sentences, study } = record.reading;
  const surveys = isSurvey(record);
  const appraisals = sentences
    .map((each, sentence) => ({ sentence, share: appraisalIn(record, each, surveys) }))
    .filter(({ share }) => share > 0);
  // A review opens its conclusions with the main one.
  const firmest = appraisals.map((appraisal, place) => ({ appraisal, worth: appraisal.share * SHARE.later ** place }));
  return isTrial(study.design) ? appraisals[0] : firmest.sort((a, b) => b.worth - a.worth)[0]?.appraisal;
}
