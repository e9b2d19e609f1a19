// Whether a study is about treating or preventing the question's condition. Only its title is trusted to say so.
import type { Question } from '../question/question.ts';
import type { ConceptRange, Reading } from '../reading/layers.ts';
import { mattersToPatients } from '../reading/polarity/outcome-kind.ts';
import { PhraseTable } from '../text/phrases.ts';
import { hasWord, overlaps, type TokenRange, type Tokens, tokenize } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import type { TermMatch, Vocabulary } from '../vocabulary/vocabulary.ts';
import { failureShare } from './after-failure.ts';
import { isHad } from './illnesses.ts';
import type { Inquiry } from './inquiry.ts';
import { prepare } from './match/asked.ts';
import { coverage, coverOf, type Terms, termsIn } from './match/terms.ts';
import type { Candidate } from './records.ts';
import { subjectOf } from './scrutiny/study-fit.ts';
import { namesOtherForm, titleShare } from './title-share.ts';
import { closenessIn, isTelling, shareOfStems, titleOf } from './topic.ts';

export const PREVENTING =
  'prevent, prevents, prevented, preventing, prevention, preventive, preventative, prophylaxis, prophylactic';

const AIMS = new PhraseTable({
  preventing: PREVENTING,
  avoiding: 'risk of, incidence of, development of, risk for, protect, protects, protection',
  effect: 'effect, effects, impact, influence',
  aside: `cost, costs, economic, pharmacokinetics, pharmacokinetic, pharmacodynamic, pharmacodynamics, adherence,
    compliance, predictors, predictor, predict, predicts, prescribing, rationale, baseline characteristics, withdrawal,
    discontinuation, discontinuing, diagnosis, diagnosing, to detect, screening, placebo response, placebo effect, genotype,
    polymorphism, healthy, implementation, trainees, alert, portal, trial design, study design, onset of action,
    identification, metabolic effects, prodromal, risk stratification, case series, at risk of being,
    risk of progression, substudy, pre-treatment, validation, questionnaire, determinants, post hoc, subgroup, monitoring,
    association, is associated with, incidence and, prevalence, polymorphisms, mechanistic, pathogenesis, remodeling, attitudes, survey, protocol`,
  /** The study is of one product's details, and takes the choice of treatment for granted. */
  detail: `biosimilar, biosimilars, dose-ranging, dose-finding, dose-response, dose range, formulation, formulations,
    switching, switch, pilot, preliminary, open-label, open, phase ii, phase 2, phase iib, extension, fixed-dose,
    fixed-ratio, supplementary, addition, added, despite, non-responders, nonresponders, alternate-day, timing,
    intermittent, intrathecal, epidural, positions, feasibility, proof-of-concept, different doses, high-dose versus, augmentation`,
  group: `pregnancy, pregnant, bipolar, comorbid, elderly, older, black, race, african, japanese, chinese, korean,
    asian, hispanic, men, veterans, hospital, hospitalized, inpatients, menstrually, menstrual, refractory, resistant,
    intractable, inadequately, uncontrolled, add-on, adjunctive, adjunct, advanced, female, induced, associated with`,
  young: 'child, children, childhood, pediatric, paediatric, adolescents, infants',
  grown: 'adult, adults',
  drug: 'drug, drugs, medication, medications, medicine, medicines, prescribe, pharmacotherapy, agent, agents',
  harm: 'safety, adverse, side effects, tolerability, toxicity, contraindications',
  benefit: 'efficacy, effective, effectiveness, efficacious, benefits',
});
const ENDS_OUTCOME = wordSet('in of among with for after during : . ;');
/** These narrow a condition to the form that is usually meant. */
const USUAL = wordSet(
  'major essential primary arterial systolic isolated chronic congestive idiopathic mild moderate painful mellitus',
);
const OPERATIONS = wordSet('surgery release repair resection');
const LISTING = wordSet('and or ,');
const UNSTATED = /\d+[- ]?(?:years?[- ]old|y\/?o\b)|^(?:wom[ae]n|adults?)$/i;
const YOUNG = /^(?:child|adolescent)$/i;
const GENERAL_OUTCOMES = wordSet('efficacy effectiveness safety tolerability response control relief');

/** In a study of the condition, this share of its name is enough to mean it. */
const NAMED = 0.3;

/** The say of a study, by how its title falls short of the question. */
const SHARE = {
  fuller: 0.8,
  unstatedGroup: 0.3,
  comorbid: 0.5,
  narrower: 0.25,
  group: 0.55,
  detail: 0.5,
  otherAim: 0.1,
};

const aimsOf = ({ text }: Question): string[] => AIMS.findAll(tokenize(text)).map(({ tag }) => tag);
export const asksToPrevent = (question: Question): boolean => aimsOf(question).includes('preventing');
export const asksForDrug = (question: Question): boolean => aimsOf(question).includes('drug');

/** From a title alone, and before a record is read: how likely it is to be squarely on the question. */
export function titlePromise(
  question: Question,
  title: Tokens,
  named: readonly TermMatch[],
  vocabulary: Vocabulary,
): number {
  const text = question.text.toLowerCase();
  const aims = AIMS.findAll(title)
    .filter(({ tag, from }) => tag === 'preventing' || !text.includes(title.words[from]))
    .map(({ tag }) => tag);
  const asked = Object.values(question.frame).flatMap((mentions) => mentions.map(({ concept }) => concept?.id));
  const others = named.filter(({ concept }) => concept.group === 'disease' && !asked.includes(concept.id));
  if (question.tried && !aims.includes('aside'))
    return failureShare(question.tried, { tokens: title, named }, vocabulary) || SHARE.otherAim ** 2;
  const isAside =
    aims.includes('aside') ||
    (aims.includes('harm') && !aims.includes('benefit')) ||
    (aims.includes('preventing') && !asksToPrevent(question));
  return (
    (isAside ? SHARE.otherAim : 1) *
    (aims.includes('group') || aims.includes('young') ? SHARE.group : 1) *
    (aims.includes('detail') ? SHARE.detail : 1) *
    (others.length > 0 ? SHARE.comorbid : 1)
  );
}

/** A study that names the condition. */
export interface TreatedRecord extends Candidate {
  vocabulary: Vocabulary;
  title: TokenRange;
  /** How squarely, from 0 to 1. */
  closeness: number;
  /** Whether a stretch has any word of the problem or the outcome. */
  touchesCondition(range: TokenRange): boolean;
  /** Whether it names what is to be treated or prevented. */
  namesTarget(range: TokenRange): boolean;
  /** An outcome was asked about, so a quote must name it. */
  needsTarget: boolean;
  /** Whether a stretch is of the other form of the condition: acute, where chronic was asked about. */
  namesOtherForm(range: TokenRange): boolean;
}

/** In a trial that prevents the patients' supposed condition, they do not have it yet. */
function preventsProblem({ reading, topics }: TreatedRecord, range: TokenRange): boolean {
  return AIMS.findAll(reading.passage, range).some(
    ({ tag, to }) =>
      (tag === 'preventing' || tag === 'avoiding') && closenessIn(topics.problem, { from: to, to: to + 2 }) > 0,
  );
}

/** To prevent "thrombosis after hip fracture", or "events in patients with diabetes", is to prevent neither of those. */
function preventsAnother(record: TreatedRecord): boolean {
  const { reading, title, touchesCondition, topics } = record;
  const cue = AIMS.findAll(reading.passage, title).find(({ tag }) => tag === 'preventing');
  const object = cue && diseasesIn(reading, title).find(({ from }) => from >= cue.to && from <= cue.to + 2);
  if (object && !touchesCondition(object) && !LISTING.has(reading.passage.words[object.to])) return true;
  const titled = topics.outcome.filter((place) => overlaps(place, title));
  const isTheirs = titled.length > 0 && titled.every((place) => isHad(record, place));
  // Those who have migraine may still have its attacks prevented.
  return isTheirs && (!cue || reading.passage.words[cue.to] === 'of');
}

/** Care "after carpal tunnel release" is no treatment for carpal tunnel syndrome. */
function followsItsSurgery({ reading: { passage }, title, touchesCondition, needsTarget }: TreatedRecord): boolean {
  const after = passage.words.slice(0, title.to).findIndex((word) => word === 'after' || word === 'following');
  const rest = { from: after, to: title.to };
  return after > 0 && !needsTarget && !touchesCondition({ from: 0, to: after }) && hasWord(passage, rest, OPERATIONS);
}

/** Whether a title keeps to a group of patients that the question does not name. */
const isOfOtherGroup = ({ reading, title, topics, touchesCondition }: TreatedRecord, isOfChildhood: boolean): boolean =>
  AIMS.findAll(reading.passage, title).some(
    (cue) =>
      (cue.tag === 'group' || (cue.tag === 'young' && !isOfChildhood)) &&
      !touchesCondition(cue) &&
      closenessIn(topics.population, cue) === 0,
  );

/** Methods also name the patients who were kept out. */
const statesGroup = ({ reading, topics }: TreatedRecord): boolean =>
  reading.sentences.some(
    (sentence) =>
      ['title', 'aim', 'conclusion'].includes(sentence.role) && closenessIn(topics.population, sentence) > 0,
  );

function isOfChildren({ passage }: Reading): boolean {
  const tags = AIMS.findAll(passage).map(({ tag }) => tag);
  return tags.includes('young') && !tags.includes('grown');
}

/** What a title says was measured: "the effect of A on heart rate in D". */
function measuredIn(reading: Reading, title: TokenRange): TokenRange[] {
  const { passage, sentences } = reading;
  const effect = AIMS.findAll(passage, title).find(({ tag }) => tag === 'effect');
  const words = passage.words.slice(0, title.to);
  const from = effect ? words.indexOf('on', effect.to) + 1 : 0;
  const to = words.findIndex((word, index) => index > from && ENDS_OUTCOME.has(word));
  return from > 0
    ? [{ from, to: to < 0 ? title.to : to }]
    : sentences[0].slots.filter(({ slot }) => slot === 'outcome');
}

/** Whether an outcome is the condition itself, or how its patients fare. */
function isOfCondition({ reading: { passage }, touchesCondition }: TreatedRecord, outcome: TokenRange): boolean {
  const words = passage.lexemes.slice(outcome.from, outcome.to).filter(isTelling);
  return (
    touchesCondition(outcome) ||
    words.every(({ lemma }) => GENERAL_OUTCOMES.has(lemma)) ||
    mattersToPatients(passage, outcome)
  );
}

/** Preventing a condition and treating it are different questions, and its costs or a drug's harms are neither. */
function sharesAim(record: TreatedRecord, isPrevention: boolean): boolean {
  const { reading, title } = record;
  const aims = new Set(AIMS.findAll(reading.passage, title).map(({ tag }) => tag));
  const measured = measuredIn(reading, title);
  if (aims.has('aside') || (aims.has('harm') && !aims.has('benefit'))) return false;
  if (measured.length > 0 && !measured.some((outcome) => isOfCondition(record, outcome))) return false;
  if ((record.needsTarget || !isPrevention) && preventsProblem(record, title)) return false;
  const told = reading.sentences.filter(({ role }) => role === 'title' || role === 'conclusion');
  if (!isPrevention)
    return !aims.has('preventing') && !told.slice(1, 2).some((first) => preventsProblem(record, first));
  if (preventsAnother(record)) return false;
  // Where the patients are named, whatever lessens the outcome in them prevents it.
  if (record.needsTarget && record.topics.problem.length > 0) return true;
  const tags = told.flatMap((sentence) => AIMS.findAll(reading.passage, sentence).map(({ tag }) => tag));
  return tags.includes('preventing') || tags.includes('avoiding');
}

const diseasesIn = ({ concepts }: Reading, title: TokenRange): ConceptRange[] =>
  concepts.filter((named) => named.concept.group === 'disease' && overlaps(named, title));

/** "Foot ulcers in patients with D" treats the ulcers; "D in patients with diabetes" treats D, in fewer patients. */
function diseaseShare({ reading, title, topics, touchesCondition }: TreatedRecord, asked: readonly Terms[]): number {
  const diseases = diseasesIn(reading, title).filter((named) => closenessIn(topics.population, named) === 0);
  const [first] = diseases;
  const isOutcome = (named: ConceptRange): boolean =>
    measuredIn(reading, title).some((outcome) => overlaps(outcome, named));
  if (first && !touchesCondition(first) && !isOutcome(first)) return 0;
  const isAsked = ({ concept, from, to }: ConceptRange): boolean =>
    asked.some(
      ({ concepts, byStem }) =>
        concepts.some((each) => each.concept.id === concept.id) ||
        reading.passage.lexemes
          .slice(from, to)
          .every((lexeme) => !isTelling(lexeme) || USUAL.has(lexeme.word) || byStem.has(lexeme.stem)),
    );
  const others = diseases.filter((named) => !isAsked(named) && !isOutcome(named));
  if (others.length === 0) return 1;
  if (!touchesCondition(first)) return 0;
  if (diseases.some(isAsked)) return SHARE.comorbid;
  // "Perennial allergic rhinitis" is what is meant by "perennial rhinitis".
  const hasEveryWord = asked.some(({ passage }) => {
    const stems = passage.lexemes.filter(isTelling).map(({ stem }) => stem);
    return stems.length > 1 && shareOfStems(stems, reading, { from: Math.max(0, first.from - 1), to: first.to }) === 1;
  });
  return hasEveryWord ? SHARE.fuller : SHARE.narrower;
}

/** The records that name the condition. Those whose titles do not say that they treat it, or prevent it, have closeness 0. */
export function treatedRecords({ question, records, knowledge }: Inquiry): TreatedRecord[] {
  const { frame, tried } = question;
  const { terms } = prepare(frame, knowledge);
  const asked = [...terms.problem, ...terms.outcome];
  const isPrevention = asksToPrevent(question);
  // Where an outcome is asked about, the problem only says who the patients are.
  const needsTarget = terms.outcome.length > 0;
  const targets = needsTarget ? terms.outcome : terms.problem.slice(0, 1);
  const titled = needsTarget ? asked : targets;
  const isOfAdults = aimsOf(question).includes('grown');
  // No study names its patients' age as a question does, and few say that they were women or adults.
  const patients = {
    ...frame,
    intervention: frame.intervention.filter(({ concept }) => concept?.id),
    population: frame.population.filter(({ text, concept }) => !UNSTATED.test(text) || YOUNG.test(concept?.name ?? '')),
  };
  const naming = records.filter(({ reading, topics }) => closenessIn(topics.problem, titleOf(reading)) > 0);
  const isOfChildhood = 2 * naming.filter(({ reading }) => isOfChildren(reading)).length > naming.length;
  return records.flatMap((candidate) => {
    const { reading, topics } = candidate;
    const title = titleOf(reading);
    if (!title || (frame.problem.length > 0 && topics.problem.length === 0)) return [];
    const covers = asked.map((each) => ({ each, cover: coverOf(each, reading.discourse, knowledge.vocabulary) }));
    const record: TreatedRecord = {
      ...candidate,
      vocabulary: knowledge.vocabulary,
      title,
      needsTarget,
      namesOtherForm: (range) => namesOtherForm(question, reading.passage.words.slice(range.from, range.to)),
      closeness: Math.max(
        ...covers.map(({ each, cover }) => (titled.includes(each) ? titleShare(each, cover, reading, title) : 0)),
      ),
      touchesCondition: (range) => covers.some(({ each, cover }) => termsIn(cover, range) & each.telling),
      namesTarget: (range) =>
        covers.some(({ each, cover }) => targets.includes(each) && coverage(each, termsIn(cover, range)) >= NAMED),
    };
    const named = reading.concepts.filter((each) => overlaps(each, title));
    const ofStage = tried
      ? failureShare(tried, { tokens: reading.passage, range: title, named }, knowledge.vocabulary)
      : 1;
    if (ofStage === 0 || (isOfAdults && isOfChildren(reading))) return [];
    if (
      record.closeness <= 0 ||
      record.namesOtherForm(title) ||
      followsItsSurgery(record) ||
      !sharesAim(record, isPrevention)
    )
      return [{ ...record, closeness: 0 }];
    const shares = [
      ...Object.values(subjectOf(record, patients)),
      diseaseShare(record, asked),
      ofStage,
      patients.population.length > 0 && !statesGroup(record) ? SHARE.unstatedGroup : 1,
      !tried && isOfOtherGroup(record, isOfChildhood) ? SHARE.group : 1,
      !tried && AIMS.findAll(reading.passage, title).some(({ tag }) => tag === 'detail') ? SHARE.detail : 1,
    ];
    const closeness = shares.reduce((product, share) => product * share, record.closeness);
    return [{ ...record, closeness }];
  });
}
