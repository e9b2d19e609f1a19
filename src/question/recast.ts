// Wording alone takes a test for a treatment, and the exposed for a study's patients. What the slots hold tells them apart.
import type { Frame, Mention, Slot } from '../shapes/analysis.ts';
import { PhraseTable } from '../text/phrases.ts';
import { DRUG_TYPE } from '../vocabulary/semantic-types.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { type Agent, agentOf, namesDisease } from './agents.ts';
import { CUES } from './grammar/cues.ts';
import { isVague, toMention } from './mention.ts';
import type { Claim, Question } from './question.ts';
import type { Wording } from './wording.ts';

type Reading = Pick<Question, 'frame' | 'asks' | 'isYesNo' | 'claim'>;

const PURPOSES = new PhraseTable({
  screening: 'for screening, at screening, in screening, to screen',
  care: 'screening, routine, guided, guide, guiding, monitoring, treatment, treating, therapy, worthwhile, effective, work, works, help, helps, helpful',
});

const moved = (frame: Frame, from: Slot, to: Slot): Frame => ({ ...frame, [to]: frame[from], [from]: [] });

const namesOnlyComplaints = ({ outcome }: Frame, wording: Wording): boolean =>
  outcome.every(({ start }) => /\bbetter (?:for|in) $/i.test(wording.text.slice(0, start)));

/** "Is D-dimer useful in DVT?" asks how accurate it is; "Is screening worthwhile?" asks what it does for people. */
function asksOfTest({ frame, asks, claim }: Reading, wording: Wording, agents: readonly Agent[]): boolean {
  if (asks !== 'effect' || agents.length === 0 || agents.includes('treatment')) return false;
  if (CUES.ACCURATE.findAll(wording).length > 0 && frame.comparator.length > 0) return true;
  const isOfCare = PURPOSES.findAll(wording).some(({ tag }) => tag === 'care');
  const isTest = agents.every((agent) => agent === 'test' || (agent === 'marker' && frame.problem.length > 0));
  // In "Is CT or ultrasound better for abdominal pain?" nothing is said to change.
  const isOfChange =
    frame.outcome.length > 0 && (frame.comparator.length === 0 || !namesOnlyComplaints(frame, wording));
  return isTest && !isOfCare && !isOfChange && claim !== 'necessary' && claim !== 'worse';
}

/** What stands before the subject of a question. */
const OPENS = /\b(?:is|are|do|does|can|will)(?: an?| the)?(?: \w+ with)? $/i;
const RISK_CLAIMS: readonly (Claim | undefined)[] = ['increases', 'decreases', 'associated', 'worse'];

/** In "Are smokers more likely to get diabetes?" the people are named by what they are exposed to. */
function withExposure({ frame, asks, isYesNo, claim }: Reading, text: string): Frame | undefined {
  const isOfRisk = isYesNo && (asks === 'effect' || asks === 'cause') && RISK_CLAIMS.includes(claim);
  if (!isOfRisk || frame.outcome.length === 0 || frame.intervention.length + frame.comparator.length > 0)
    return undefined;
  const before = (mentions: Mention[]): Mention[] =>
    mentions.filter(({ start }) => start < frame.outcome[0].start && OPENS.test(text.slice(0, start)));
  const slot = (['problem', 'population'] as const).find((each) => before(frame[each]).length > 0);
  if (!slot) return undefined;
  const exposure = before(frame[slot]);
  return { ...frame, intervention: exposure, [slot]: frame[slot].filter((mention) => !exposure.includes(mention)) };
}

/** A yes-or-no question on accuracy has a test in it: its subject, or the one of its problems that is no disease. */
function withTest(frame: Frame, text: string, vocabulary: Vocabulary): Frame | undefined {
  if (!/\b(?:accura|reliab|valid|sensitiv|diagnos|detect)/i.test(text)) return undefined;
  const [test] = [
    ...frame.population.filter(({ start }) => OPENS.test(text.slice(0, start)) && frame.problem.length > 0),
    ...(frame.problem.length > 1 ? frame.problem : []),
  ].filter((mention) => !namesDisease(mention, vocabulary));
  const without = (mentions: Mention[]): Mention[] => mentions.filter((mention) => mention !== test);
  return (
    test && { ...frame, intervention: [test], problem: without(frame.problem), population: without(frame.population) }
  );
}

/** "Does D run in families?" names its factor last. */
function withFamily(frame: Frame, text: string): Frame | undefined {
  const found = /\b(?:runs? in famil(?:y|ies)|hereditary|inherited|familial)(?=\W*$)/i.exec(text);
  if (!found || frame.problem.length === 0 || frame.problem.some(({ end }) => end > found.index)) return undefined;
  const factor = { text: found[0], start: found.index, end: found.index + found[0].length };
  return { ...moved(frame, 'problem', 'outcome'), intervention: [factor] };
}

const BLAMES =
  /\b(?:is|could) (?:it|this|that)(?: be)?(?: from| due to)? (?:the|a|his|her) (?:drug|medic\w+|pills?|side effect)/i;

/** "She takes A and has O. Is it the drug?" names both in its story. */
function withSuspect(frame: Frame, wording: Wording, vocabulary: Vocabulary): Frame | undefined {
  const drugs = wording.concepts.filter(({ concept }) => concept.types.includes(DRUG_TYPE));
  if (drugs.length === 0 || frame.problem.length === 0 || !BLAMES.test(wording.text)) return undefined;
  const suspects = drugs.filter((drug) => !isVague(wording, drug));
  const intervention = suspects.map(({ from, to }) =>
    toMention(wording, { from, to, slot: 'intervention' }, vocabulary),
  );
  return { ...frame, intervention, outcome: frame.problem.slice(-1), problem: frame.problem.slice(0, -1) };
}

/** "Does A add anything to B?" is about the two together. */
function withAddition(frame: Frame, text: string): Frame | undefined {
  const [first, second] = frame.intervention;
  const together = second && text.slice(first.start, second.end);
  if (!together || !/ adds? (?:anything|much|any benefit|benefit) to /.test(together)) return undefined;
  return { ...frame, intervention: [{ ...first, end: second.end, text: together }] };
}

const SETS_IN = /^\s*(?:in|after|among|following|with)\b/;

/** "Suicide in schizophrenia" is no list of two problems: the second says whom the first befalls. */
function withSetting({ frame, asks }: Reading, text: string, vocabulary: Vocabulary): Frame {
  const [first, second, third] = frame.problem;
  if (!second || third || frame.outcome.length > 0 || !SETS_IN.test(text.slice(first.end, second.start))) return frame;
  if (!namesDisease(second, vocabulary)) return frame;
  if (asks === 'accuracy') return { ...frame, problem: [first], population: [...frame.population, second] };
  return asks === 'cause' || asks === 'frequency' ? { ...frame, outcome: [first], problem: [second] } : frame;
}

/** Puts right the kind of a question, and the slots that go with it. */
export function recast(reading: Reading, wording: Wording, vocabulary: Vocabulary): Reading {
  const { frame, asks, claim } = reading;
  const agents = [...frame.intervention, ...frame.comparator].map((mention) => agentOf(mention, vocabulary));
  if (frame.intervention.some(({ text }) => /^(?:prognosis|outlook)$/i.test(text)))
    return { ...reading, asks: 'prognosis', frame: moved(frame, 'intervention', 'outcome') };
  if (asksOfTest(reading, wording, agents))
    return {
      ...reading,
      asks: 'accuracy',
      ...(claim === 'better' && { claim: 'accurate' }),
      frame: frame.problem.length === 0 ? moved(frame, 'outcome', 'problem') : frame,
    };
  const tested =
    asks === 'accuracy' && reading.isYesNo && agents.length === 0 && withTest(frame, wording.text, vocabulary);
  if (tested) return { ...reading, frame: tested };
  const blamed =
    agents.length === 0 && (asks === 'safety' || asks === 'cause') && withSuspect(frame, wording, vocabulary);
  if (blamed) return { ...reading, asks: 'cause', claim: 'increases', frame: blamed };
  // "Is there a risk of O with A?" asks whether, and not how often.
  if (asks === 'frequency' && reading.isYesNo && agents.includes('treatment') && frame.outcome.length > 0)
    return { ...reading, asks: 'cause', claim: 'increases' };
  const added = withAddition(frame, wording.text);
  if (added) return { ...reading, claim: 'better', frame: added };
  const inherited = agents.length === 0 && withFamily(frame, wording.text);
  if (inherited) return { ...reading, asks: 'cause', frame: inherited };
  const exposed = withExposure(reading, wording.text);
  if (exposed) return { ...reading, asks: 'cause', frame: exposed };
  // "How often does a TIA lead to stroke?" counts among those who have had one.
  const areSufferers = agents.length > 0 && agents.every((agent) => agent === 'exposure' || agent === 'unknown');
  return asks === 'frequency' && areSufferers && frame.problem.length === 0
    ? { ...reading, frame: moved(frame, 'intervention', 'problem') }
    : { ...reading, frame: withSetting(reading, wording.text, vocabulary) };
}
