// Questions on harm, which are often worded as if they asked something else.
import type { Mention } from '../../shapes/analysis.ts';
import { spanOf } from '../../text/tokens.ts';
import { toMention } from '../mention.ts';
import { drugsIn, type Recast, spanAt, without } from './draft.ts';

const BLAMES =
  /\b(?:is|could) (?:it|this|that)(?: be)?(?: from| due to)? (?:the|a|his|her) (?:drug|medic\w+|pills?|side effect)/i;

/** "She takes A and has O. Is it the drug?" names both in its story. */
export const withSuspect: Recast = ({ frame, agents, wording, vocabulary }) => {
  if (agents.length > 0 || frame.problem.length === 0 || !BLAMES.test(wording.text)) return undefined;
  const intervention = drugsIn(wording).map(({ from, to }) =>
    toMention(wording, { from, to, slot: 'intervention' }, vocabulary),
  );
  if (intervention.length === 0) return undefined;
  const slots = { intervention, outcome: frame.problem.slice(-1), problem: frame.problem.slice(0, -1) };
  return { asks: 'cause', claim: 'increases', frame: { ...frame, ...slots } };
};

/** "Is there a risk of O with A?" asks whether, and not how often. */
export const ofHarm: Recast = ({ frame, asks, isYesNo, agents }) =>
  asks === 'frequency' && isYesNo && agents.includes('treatment') && frame.outcome.length > 0
    ? { asks: 'cause', claim: 'increases' }
    : undefined;

/** In "Her friend has D. Does A raise that risk?" what rises is named in the story. */
export const withFeared: Recast = ({ frame, asks, claim, agents }) =>
  asks === 'safety' && claim === 'increases' && agents.length > 0 && frame.outcome.length === 0
    ? { frame: { ...frame, outcome: frame.problem.slice(-1), problem: frame.problem.slice(0, -1) } }
    : undefined;

const SAFE_FOR_PURPOSE = /\bsafe\b.* (?:for \w+ing|to (?:help|prevent|treat|induce))\b/i;

/** In "Is A safe for inducing labour?" the purpose is no outcome, and that A works is no reply. */
export const ofSafetyAlone: Recast = ({ frame, agents, wording: { text } }) => {
  const [purpose] = frame.outcome;
  if (agents.length === 0 || !purpose || !SAFE_FOR_PURPOSE.test(text.slice(0, purpose.end))) return undefined;
  const problem = frame.problem.length > 0 ? frame.problem : frame.outcome;
  return { asks: 'safety', claim: 'safe', frame: { ...frame, problem, outcome: [] } };
};

const INTERACTING = /\binteract(?:s|ions?)?\b/i;
const WEIGHT_GAINED = /\bweight(?= (?:\w+ ){1,4}(?:gain|put on)\b)/i;

/** "Does A interact with B?" is about the two together, and not about either with a third. */
export const ofPair: Recast = ({ frame, wording }) => {
  const [first, second, third] = drugsIn(wording);
  if (!second || third || !INTERACTING.test(wording.text)) return undefined;
  const pair = spanOf(wording, { from: first.from, to: second.to });
  const apart = (mentions: Mention[]): Mention[] =>
    mentions.filter(({ start, end }) => end <= pair.start || pair.end <= start);
  const patients = { population: apart(frame.population), problem: apart(frame.problem) };
  return { asks: 'safety', frame: { ...patients, intervention: [pair], comparator: [], outcome: [] } };
};

/** "Does A interact with other drugs?" is about one harm, and a list of others would only reassure. */
export const withOneHarm: Recast = ({ frame, asks, agents, wording: { text } }) => {
  const found = INTERACTING.exec(text) ?? WEIGHT_GAINED.exec(text);
  const lacksHarm = asks === 'safety' && agents.length > 0 && frame.outcome.length === 0;
  return lacksHarm && found ? { frame: { ...frame, outcome: [spanAt(found)] } } : undefined;
};

/** "She takes A. How big is the risk of O?" is about a harm, and not about her outlook. */
export const ofRiskWithDrug: Recast = ({ frame, asks, agents, wording }) => {
  const feared = frame.problem.filter(({ start }) =>
    /\b(?:risk|chances?|odds) of $/i.test(wording.text.slice(0, start)),
  );
  if (asks !== 'prognosis' || !agents.includes('treatment') || feared.length === 0) return undefined;
  const slots = {
    outcome: feared,
    problem: without(frame.problem, feared),
    intervention: frame.intervention.slice(-1),
  };
  return { asks: 'cause', claim: 'increases', frame: { ...frame, ...slots } };
};
