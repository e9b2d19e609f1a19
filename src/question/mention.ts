import type { ConceptRange } from '../reading/layers.ts';
import type { Mention, Slot } from '../shapes/analysis.ts';
import { hasWord, spanOf, type TokenRange } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { DRUG_TYPE } from '../vocabulary/semantic-types.ts';
import type { SemanticGroup, Vocabulary } from '../vocabulary/vocabulary.ts';
import { CUES, cross, cues, FILLERS, LAY_OUTCOMES } from './grammar/cues.ts';
import type { SlotPhrase } from './grammar/fill.ts';
import { headGroup, headOf, isAnyone, isMeasure, isPerson } from './grammar/phrase.ts';
import { conceptsIn, type Wording } from './wording.ts';

const DETERMINERS = 'a, an, the, any, all, my, our, your, their, his, her, its, this, that, these, some, either, both';
const ARM_LEADS = `${DETERMINERS}, with, on, by, for, in, to, is, are, does, do, it is, it does, they do, that of, using, giving,
  taking, prescribing, receiving, use of, administration of, treatment with, treating with, therapy with, pretreatment with`;

/** Words before a phrase that add nothing to it. */
const LEADS: Record<Slot, ReturnType<typeof cues>> = {
  population: cues(`${DETERMINERS}, treating, screening`),
  problem: cues(
    `${DETERMINERS}, bad, nasty, awful, terrible, history of, case of, cases of, treating, diagnosing, detecting, suspected, treatment of, management of, diagnosis of`,
  ),
  intervention: cues(`${ARM_LEADS}, being, taking up`),
  comparator: cues(ARM_LEADS),
  outcome: cues(
    `${DETERMINERS}, ${cross("mother's, woman's, man's, child's, patient's", 'risk of, chance of')}, children's, baby's, developing, having, getting, catch, catching, ${cross(
      'risk, risks, rate, rates, incidence, likelihood, chance, chances, odds, probability, number, occurrence',
      'of, for',
    )}`,
  ),
};
const FOR_LONG = cues('long term, long-term, in the long term, in the long run');
/** What follows these holds for every item of a list. */
const SHARED = cues('post-op, postop, post-operative, postoperative, chemotherapy-induced');
const PARTNERS: Record<string, string> = { '(': ')', ')': '(' };
/** In tokens, with its brackets. A short aside is another name; a long one is a remark. */
const LONGEST_ASIDE = 5;
const TRAILS = wordSet(
  'is are does do did will would can be more most group subgroup arm and or also help yesterday today recently',
);
/** After a disease, these say what is done about it: "breast cancer screening". */
const PURPOSES = wordSet('screening diagnosis detection treatment management');
const COMBINES = wordSet('combination combined combining plus adding added addition together both with');
/** Alone in a longer phrase, these say too little to be what it is about. */
const VAGUE =
  wordSet(`therapy treatment drug medication medicine agent regimen placebo time patient overall rate level risk
  outcome effect function control group method procedure test disease disorder syndrome symptom problem`);
const DENIES = wordSet('no not non without nothing none');

/** The groups whose concept a slot takes, by preference. */
const GROUPS: Record<Slot, readonly SemanticGroup[]> = {
  population: ['people', 'physiology', 'disease'],
  problem: ['disease', 'organism', 'procedure'],
  intervention: ['chemical', 'procedure', 'device'],
  comparator: ['chemical', 'procedure', 'device'],
  outcome: ['disease', 'physiology', 'procedure'],
};

/** The phrase without the words at its edges that name nothing; undefined if nothing is left. */
export function tidied(wording: Wording, phrase: SlotPhrase): SlotPhrase | undefined {
  const { words, lexemes, ties } = wording;
  let { from, to } = phrase;
  const isStray = (index: number): boolean => {
    const partner = PARTNERS[words[index]];
    return (
      lexemes[index].kind === 'sign' &&
      words[index] !== '%' &&
      words[index] !== "'s" &&
      !(partner && words.slice(from, to).includes(partner))
    );
  };
  while (from < to) {
    const lead = LEADS[phrase.slot].at(wording, from, to - 1);
    const isTrail =
      TRAILS.has(words[to - 1]) ||
      (words[to - 1] === 'risk' && wording.conceptAt[to - 2]?.concept.group === 'disease') ||
      (phrase.slot === 'problem' && PURPOSES.has(words[to - 1])) ||
      (FILLERS.at(wording, to - 1, to) && lexemes[to - 1].shape === 'x');
    const aside = words.lastIndexOf('(', to - 1);
    const isUnclosed = !words.slice(aside, to).includes(')');
    const isRemark = words[to - 1] === ')' && to - aside > LONGEST_ASIDE && wording.conceptAt[aside - 1];
    const term = FOR_LONG.findAll(wording, { from: from + 1, to }).find((cue) => cue.to === to);
    if (isStray(from)) from++;
    else if (term && phrase.slot === 'intervention') to = term.from;
    else if (aside > from && (isUnclosed || isRemark)) to = aside;
    else if (isStray(to - 1)) to--;
    else if (lead && ties[lead.to] === 'free' && lexemes[from].shape !== 'XX') from = lead.to;
    else if (isTrail && to - from > 1 && ties[to - 1] === 'free') to--;
    else break;
  }
  const saysNothing = from === to || (to - from === 1 && isAnyone(wording, { from, to }));
  return saysNothing ? undefined : { from, to, slot: phrase.slot };
}

const GIVES = wordSet('give giving offer offering prescribe prescribing');

/** In "giving young children vitamin A" the first words say who gets it. */
export function apartFromRecipients(wording: Wording, phrase: SlotPhrase): SlotPhrase[] {
  if (phrase.slot !== 'intervention' || !GIVES.has(wording.words[phrase.from - 1])) return [phrase];
  const concepts = conceptsIn(wording, phrase);
  const people = concepts.find(({ concept }) => concept.group === 'people');
  return people && concepts.some(({ from, concept }) => from === people.to && concept.group === 'chemical')
    ? [
        { from: phrase.from, to: people.to, slot: 'population' },
        { ...phrase, from: people.to },
      ]
    : [phrase];
}

const EXAMPLES = cues('like, such as, and other, or other, and similar, or similar');

/** "LABAs like formoterol" is either. */
export function apartFromExamples(wording: Wording, phrase: SlotPhrase): SlotPhrase[] {
  const link = EXAMPLES.findAll(wording, phrase).find(({ from }) => wording.ties[from] === 'free');
  const parts = link && [
    { ...phrase, to: link.from },
    { ...phrase, from: link.to },
  ];
  const items = parts?.flatMap((part) => tidied(wording, part) ?? []);
  return phrase.slot === 'intervention' && items?.length === 2 ? items : [phrase];
}

/** "verapamil or diltiazem" as two phrases. It stays whole unless each item names something by itself. */
export function splitList(wording: Wording, phrase: SlotPhrase, andCombines: boolean): SlotPhrase[] {
  const { words, ties } = wording;
  const isArm = phrase.slot === 'intervention' || phrase.slot === 'comparator';
  if (isArm && hasWord(wording, phrase, COMBINES)) return [phrase];
  if (SHARED.at(wording, phrase.from) && phrase.to - phrase.from > 1 && !isArm) return [phrase];
  const separators = isArm && andCombines ? ['or', ','] : ['or', ',', 'and'];
  if (isArm && andCombines && words.slice(phrase.from, phrase.to).includes('and')) return [phrase];
  const items: SlotPhrase[] = [];
  let { from } = phrase;
  for (let index = from; index <= phrase.to; index++) {
    if (index < phrase.to && !(separators.includes(words[index]) && ties[index] === 'free')) continue;
    const item = tidied(wording, { from, to: index, slot: phrase.slot });
    if (item) items.push(item);
    from = index + 1;
  }
  const standsAlone = (item: SlotPhrase): boolean => {
    const group = headGroup(wording, item);
    const isName = item.from > 0 && wording.lexemes[item.from].shape.startsWith('X');
    return (
      (group !== undefined && group !== 'anatomy') ||
      isName ||
      isMeasure(wording, item) ||
      isPerson(wording, item) ||
      DENIES.has(words[item.from])
    );
  };
  return items.length > 1 && items.every(standsAlone) ? items : [phrase];
}

export function toMention(wording: Wording, phrase: SlotPhrase, vocabulary: Vocabulary): Mention {
  const span = spanOf(wording, phrase);
  // The concept of "no aspirin" is not aspirin.
  if (DENIES.has(wording.words[phrase.from]) && wording.ties[phrase.from + 1] === 'free')
    return { ...span, core: span };
  const found = coreConcept(wording, phrase);
  const core = spanOf(wording, found ?? headOf(wording, phrase));
  const isLay = phrase.slot === 'outcome' && CUES.FARE.at(wording, phrase.from, phrase.to)?.to === phrase.to;
  const concept = isLay
    ? vocabulary.lookup(LAY_OUTCOMES[wording.words.slice(phrase.from, phrase.to).join(' ')])[0]
    : found?.concept;
  return concept?.id ? { ...span, core, concept: { id: concept.id, name: concept.name } } : { ...span, core };
}

/** "Vulval cancer" is linked to neoplasms for want of anything closer, and then only "cancer" is its core. */
export function withExactCore(mention: Mention, vocabulary: Vocabulary): Mention {
  const { core, concept } = mention;
  if (!core || !concept) return mention;
  const starts = [...core.text.matchAll(/(?<=^| )\S/g)].map(({ index }) => index);
  const start = starts.find((at) => vocabulary.lookup(core.text.slice(at)).some(({ id }) => id === concept.id));
  return start ? { ...mention, core: { ...core, start: core.start + start, text: core.text.slice(start) } } : mention;
}

/** A chemist's "steroids" take in bile acids and vitamin D. A doctor's are the drugs of that name, and so is a brand. */
export function asDrug(mention: Mention, vocabulary: Vocabulary): Mention {
  const named = vocabulary.lookup(mention.core?.text ?? mention.text);
  const isSubstance = !mention.concept || (named[0]?.id === mention.concept.id && named[0].group === 'chemical');
  const drug = isSubstance ? named.find(({ types }) => types.includes(DRUG_TYPE)) : undefined;
  return drug ? { ...mention, concept: { id: drug.id, name: drug.name } } : mention;
}

const AGE = /^(?:an? )?(\d{1,3})[- ]?(?:yo|y\/o|years?[- ]old)$/i;
const AGE_GROUPS = [
  { name: 'aged', from: 65, to: 120 },
  { name: 'adolescent', from: 13, to: 17 },
  { name: 'child', from: 2, to: 12 },
];

/** No study is of "an 85 year old", and many are of the aged. */
export function asAgeGroup(mention: Mention, vocabulary: Vocabulary): Mention {
  const age = Number(AGE.exec(mention.text)?.[1]);
  const group = AGE_GROUPS.find(({ from, to }) => from <= age && age <= to);
  const concept = group && vocabulary.lookup(group.name).find((each) => each.group === 'people');
  const { start, end, text } = mention;
  return concept
    ? { ...mention, core: { start, end, text }, concept: { id: concept.id, name: concept.name } }
    : mention;
}

export const isVague = ({ lexemes }: Wording, { from, to }: TokenRange): boolean =>
  to - from === 1 && VAGUE.has(lexemes[from].lemma);

/** The concept that a phrase is about: of the slot's kind, or else its head. A wrong one is worse than none. */
function coreConcept(wording: Wording, phrase: SlotPhrase): ConceptRange | undefined {
  const isWhole = ({ from, to }: TokenRange): boolean => from === phrase.from && to === phrase.to;
  const all = conceptsIn(wording, phrase).filter((found) => isWhole(found) || !isVague(wording, found));
  const head = headOf(wording, phrase);
  for (const group of GROUPS[phrase.slot]) {
    const fitting = all.filter(({ concept }) => concept.group === group);
    const inHead = fitting.filter(({ from }) => from < head.to);
    const found = group === 'chemical' ? fitting[0] : (inHead.at(-1) ?? fitting[0]);
    if (found) return found;
  }
  return all.find(({ to, concept }) => to === head.to || (to < head.to && concept.group === 'chemical'));
}
