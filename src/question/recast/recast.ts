// Wording alone takes a test for a treatment, and the exposed for a study's patients. What the slots hold tells them apart.
import type { Mention } from '../../shapes/analysis.ts';
import { PhraseTable } from '../../text/phrases.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { agentOf, namesDisease } from '../agents.ts';
import { CUES } from '../grammar/cues.ts';
import type { Claim } from '../question.ts';
import type { Wording } from '../wording.ts';
import { type Draft, moved, type Reading, type Recast, spanAt, without } from './draft.ts';
import { ofHarm, ofPair, ofRiskWithDrug, ofSafetyAlone, withFeared, withOneHarm, withSuspect } from './harms.ts';

const OPENING = /\b(?:is|are|do|does|can|will)(?: an?| the)?(?: \w+ with)? $/i;

const isSubject = ({ start }: Mention, { text }: Wording): boolean => OPENING.test(text.slice(0, start));

/** "Is the prognosis worse?" names no treatment. */
const ofOutlook: Recast = ({ frame }) =>
  frame.intervention.some(({ text }) => /^(?:prognosis|outlook)$/i.test(text))
    ? { asks: 'prognosis', frame: moved(frame, 'intervention', 'outcome') }
    : undefined;

const PURPOSES = new PhraseTable({
  finding: 'for screening, at screening, in screening, to screen',
  care: `screening, routine, guided, guide, guiding, monitoring, treatment, treating, therapy, worthwhile, effective, work,
    works, help, helps, helpful`,
});

/** Whether a question speaks of what a test does for people, and not of what it finds. */
function isOfCare({ frame, claim, wording }: Draft): boolean {
  // In "Is CT or ultrasound better for abdominal pain?" nothing is said to change.
  const isComplaint = ({ start }: Mention): boolean =>
    frame.comparator.length > 0 && /\bbetter (?:for|in) $/i.test(wording.text.slice(0, start));
  const hasPurpose = PURPOSES.findAll(wording).some(({ tag }) => tag === 'care');
  return hasPurpose || claim === 'necessary' || claim === 'worse' || !frame.outcome.every(isComplaint);
}

/** "Is D-dimer useful in DVT?" asks how accurate it is; "Is screening worthwhile?" does not. */
const ofAccuracy: Recast = (draft) => {
  const { frame, asks, claim, agents, wording } = draft;
  if (asks !== 'effect' || agents.length === 0 || agents.includes('treatment')) return undefined;
  const areTests = agents.every((agent) => agent === 'test' || (agent === 'marker' && frame.problem.length > 0));
  const comparesAccuracy = frame.comparator.length > 0 && CUES.ACCURATE.findAll(wording).length > 0;
  if (!comparesAccuracy && (!areTests || isOfCare(draft))) return undefined;
  return {
    asks: 'accuracy',
    ...(claim === 'better' && { claim: 'accurate' }),
    frame: frame.problem.length === 0 ? moved(frame, 'outcome', 'problem') : frame,
  };
};

const JUDGES_TEST = /\b(?:accura|reliab|valid|sensitiv|diagnos|detect)/i;

/** A yes-or-no question on accuracy has a test in it: its subject, or the one of its problems that is no disease. */
const withTest: Recast = ({ frame, asks, isYesNo, agents, wording, vocabulary }) => {
  if (asks !== 'accuracy' || !isYesNo || agents.length > 0 || !JUDGES_TEST.test(wording.text)) return undefined;
  const { population, problem } = frame;
  const subjects = problem.length > 0 ? population.filter((mention) => isSubject(mention, wording)) : [];
  const test = [...subjects, ...(problem.length > 1 ? problem : [])].find(
    (mention) => !namesDisease(mention, vocabulary),
  );
  return (
    test && {
      frame: {
        ...frame,
        intervention: [test],
        problem: without(problem, [test]),
        population: without(population, [test]),
      },
    }
  );
};

const POINTS_BACK =
  /[.;] +(?:(?:does|will) (?:that|this) (?:raise|increase|put|mean a worse|predict)|(?:is|are) (?:he|she|they) (?:at (?:\w+ )?risk|more likely))\b/i;

/** In "He has D. Is he at risk of O?" the story ends with the factor. */
const withStoryFactor: Recast = ({ frame, agents, wording }) => {
  const story = POINTS_BACK.exec(wording.text)?.index ?? 0;
  const [factor, other] = frame.problem;
  if (agents.length > 0 || !factor || other || factor.end !== story || frame.outcome.length === 0) return undefined;
  return { asks: 'cause', claim: 'increases', frame: moved(frame, 'problem', 'intervention') };
};

/** "Does A add anything to B?" is about the two together. */
const withAddition: Recast = ({ frame, wording }) => {
  const [first, second] = frame.intervention;
  const text = second && wording.text.slice(first.start, second.end);
  if (!text || !/ adds? (?:anything|much|any benefit|benefit) to /.test(text)) return undefined;
  return { claim: 'better', frame: { ...frame, intervention: [{ ...first, end: second.end, text }] } };
};

/** "Is A or B more likely to cause O?" sets the two against each other. */
const ofChoice: Recast = ({ frame, wording: { text } }) => {
  const [first, second, third] = frame.intervention;
  if (!second || third || frame.comparator.length > 0 || text.slice(first.end, second.start) !== ' or ')
    return undefined;
  if (!/^ (?:more|less) likely to (?:cause|give|lead)\b/.test(text.slice(second.end))) return undefined;
  return { isYesNo: false, claim: undefined, frame: { ...frame, intervention: [first], comparator: [second] } };
};

/** "A, B and C together" is one regimen, of which no part can speak. */
const ofRegimen: Recast = ({ frame, wording }) => {
  const [first, last] = [frame.intervention[0], frame.intervention.at(-1)];
  if (!last || first === last || !/^ (?:together|combined|in combination)\b/.test(wording.text.slice(last.end)))
    return undefined;
  const regimen = { text: wording.text.slice(first.start, last.end), start: first.start, end: last.end };
  return { frame: { ...frame, intervention: [regimen] } };
};

const INHERITANCE = /\b(?:runs? in famil(?:y|ies)|hereditary|inherited|familial)(?=\W*$)/i;

/** "Does D run in families?" names its factor last. */
const withFamily: Recast = ({ frame, agents, wording }) => {
  const found = agents.length === 0 && frame.problem.length > 0 ? INHERITANCE.exec(wording.text) : null;
  if (!found || frame.problem.some(({ end }) => end > found.index)) return undefined;
  return { asks: 'cause', frame: { ...moved(frame, 'problem', 'outcome'), intervention: [spanAt(found)] } };
};

const RISK_CLAIMS: readonly (Claim | undefined)[] = ['increases', 'decreases', 'associated', 'worse'];

const FARES_WORSE = /\b(?:do|fare) worse (?:after|following)\b/;

/** In "Are smokers more likely to get diabetes?" the people are named by what they are exposed to. */
const withExposure: Recast = ({ frame, asks, isYesNo, claim, agents, wording }) => {
  const isOfRisk = isYesNo && (asks === 'effect' || asks === 'cause') && RISK_CLAIMS.includes(claim);
  if (!isOfRisk || agents.length > 0 || (frame.outcome.length === 0 && !FARES_WORSE.test(wording.text)))
    return undefined;
  const { population, problem, outcome } = frame;
  const intervention = [...problem, ...population]
    .filter((mention) => outcome.every(({ start }) => mention.start < start) && isSubject(mention, wording))
    .slice(0, 1);
  if (intervention.length === 0) return undefined;
  const rest = { problem: without(problem, intervention), population: without(population, intervention) };
  return { asks: 'cause', frame: { ...frame, ...rest, intervention } };
};

/** "How often does a TIA lead to stroke?" counts among those who have had one. */
const amongSufferers: Recast = ({ frame, asks, agents }) => {
  const areSufferers = agents.length > 0 && agents.every((agent) => agent === 'exposure' || agent === 'unknown');
  return asks === 'frequency' && areSufferers && frame.problem.length === 0
    ? { frame: moved(frame, 'intervention', 'problem') }
    : undefined;
};

const SETS_IN = /^\s*(?:in|after|among|following|with)\b/;

/** "Suicide in schizophrenia" is no list of two problems: the second says whom the first befalls. */
const withSetting: Recast = ({ frame, asks, wording, vocabulary }) => {
  const [first, second, third] = frame.problem;
  if (!second || third || frame.outcome.length > 0) return undefined;
  const link = wording.text.slice(first.end, second.start);
  const isAfter = asks !== 'accuracy' && /after|following/.test(link);
  if (!SETS_IN.test(link) || !(isAfter || namesDisease(second, vocabulary))) return undefined;
  return asks === 'cause' || asks === 'frequency'
    ? { frame: { ...frame, outcome: [first], problem: [second] } }
    : { frame: { ...frame, problem: [first], population: [...frame.population, second] } };
};

const ASKS_FOR_FACTORS = /\b(?:risk factors|predictors|what predicts|who (?:gets|is at))\b/i;

/** In "What are the risk factors for bleeding on warfarin?" the drug says who the patients are. */
const amongTakers: Recast = ({ frame, asks, isYesNo, wording }) =>
  asks === 'cause' && !isYesNo && frame.intervention.length > 0 && ASKS_FOR_FACTORS.test(wording.text)
    ? { frame: { ...frame, population: [...frame.population, ...frame.intervention], intervention: [] } }
    : undefined;

/** "How do leukemia survivors do as adults?" is not about adults at large. */
const ofOnePeople: Recast = ({ frame, asks }) =>
  asks === 'prognosis' && frame.problem.length === 0 && frame.population.length > 1
    ? {
        frame: { ...frame, population: frame.population.toSorted((a, b) => b.text.length - a.text.length).slice(0, 1) },
      }
    : undefined;

const QUALIFIED = /(?:-induced|-related|-associated|^post-?op(?:erative)?) \S+$/i;

/** In "drug-induced nausea and vomiting" the qualifier is of both. */
function sharingQualifier(mentions: Mention[], { text }: Wording): Mention[] {
  const [first, second, third] = mentions;
  const isShared =
    second && !third && QUALIFIED.test(first.text) && /^ and \S+$/.test(text.slice(first.end, second.end));
  return isShared ? [{ ...first, end: second.end, text: text.slice(first.start, second.end) }] : mentions;
}

/** The first that applies is the only one. */
const RECASTS = [
  ofOutlook,
  ofPair,
  ofSafetyAlone,
  ofRiskWithDrug,
  ofAccuracy,
  withSuspect,
  withStoryFactor,
  withTest,
  ofHarm,
  withFeared,
  withOneHarm,
  withAddition,
  ofChoice,
  ofRegimen,
  withFamily,
  withExposure,
  amongSufferers,
  amongTakers,
  withSetting,
  ofOnePeople,
];

/** Puts right the kind of a question, and the slots that go with it. */
export function recast(reading: Reading, wording: Wording, vocabulary: Vocabulary): Reading {
  const { intervention, comparator } = reading.frame;
  const agents = [...intervention, ...comparator].map((mention) => agentOf(mention, vocabulary));
  const [problem, outcome] = [reading.frame.problem, reading.frame.outcome].map((slot) =>
    sharingQualifier(slot, wording),
  );
  const frame = { ...reading.frame, problem, outcome };
  const draft = { ...reading, frame, wording, vocabulary, agents };
  return { ...reading, frame, ...RECASTS.map((each) => each(draft)).find(Boolean) };
}
