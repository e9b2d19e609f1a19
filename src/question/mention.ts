import type { ConceptRange } from '../reading/layers.ts';
import type { Mention, Slot } from '../shapes/analysis.ts';
import { spanOf, type TokenRange } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import type { SemanticGroup } from '../vocabulary/vocabulary.ts';
import { cross, cues, FILLERS } from './grammar/cues.ts';
import type { SlotPhrase } from './grammar/fill.ts';
import { headOf, isAnyone, isMeasure } from './grammar/phrase.ts';
import { conceptsIn, findToken, hasWord, type Wording } from './wording.ts';

const DETERMINERS = 'a, an, the, any, all, my, our, your, their, his, her, its, this, that, these, some, either, both';
const ARM_LEADS = `${DETERMINERS}, with, on, by, for, in, to, is, are, does, do, it is, it does, they do, that of, using, giving,
  taking, prescribing, receiving, use of, administration of, treatment with, treating with, therapy with, pretreatment with`;

/** Words before a phrase that add nothing to it. */
const LEADS: Record<Slot, ReturnType<typeof cues>> = {
  population: cues(DETERMINERS),
  problem: cues(`${DETERMINERS}, treating, treatment of, management of, diagnosis of`),
  intervention: cues(ARM_LEADS),
  comparator: cues(ARM_LEADS),
  outcome: cues(
    `${DETERMINERS}, developing, having, getting, ${cross(
      'risk, risks, rate, rates, incidence, likelihood, chance, chances, odds, probability, number, occurrence',
      'of, for',
    )}`,
  ),
};
const TRAILS = wordSet('is are does do did will would can be more most group arm and or also help');
const COMBINES = wordSet('combination combined combining plus adding added addition together both with');
const DENIES = wordSet('no not non without nothing none');

/** The groups whose concept a slot takes, by preference. */
const GROUPS: Record<Slot, readonly SemanticGroup[]> = {
  population: ['people', 'physiology', 'disease'],
  problem: ['disease', 'organism', 'procedure'],
  intervention: ['chemical', 'procedure', 'device'],
  comparator: ['chemical', 'procedure', 'device'],
  outcome: ['disease', 'physiology', 'other', 'procedure'],
};

/** The phrase without the words at its edges that name nothing; undefined if nothing is left. */
export function tidied(wording: Wording, phrase: SlotPhrase): SlotPhrase | undefined {
  const { words, lexemes, ties } = wording;
  let { from, to } = phrase;
  const isStray = (index: number, partner: string): boolean =>
    lexemes[index].kind === 'sign' &&
    words[index] !== '%' &&
    !('()'.includes(words[index]) && words.slice(from, to).includes(partner));
  while (from < to) {
    const lead = LEADS[phrase.slot].at(wording, from, to - 1);
    const isTrail = TRAILS.has(words[to - 1]) || (FILLERS.at(wording, to - 1, to) && lexemes[to - 1].shape === 'x');
    if (isStray(from, ')')) from++;
    else if (isStray(to - 1, '(')) to--;
    else if (lead && ties[lead.to] === 'free' && lexemes[from].shape !== 'XX') from = lead.to;
    else if (isTrail && to - from > 1 && ties[to - 1] === 'free') to--;
    else break;
  }
  const saysNothing = from === to || (to - from === 1 && isAnyone(wording, { from, to }));
  return saysNothing ? undefined : { from, to, slot: phrase.slot };
}

/** "verapamil or diltiazem" as two phrases. It stays whole unless each item names something by itself. */
export function splitList(wording: Wording, phrase: SlotPhrase, andCombines: boolean): SlotPhrase[] {
  const { words, ties } = wording;
  const isArm = phrase.slot === 'intervention' || phrase.slot === 'comparator';
  if (isArm && hasWord(wording, phrase, COMBINES)) return [phrase];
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
  const standsAlone = (item: SlotPhrase): boolean =>
    wording.conceptAt[headOf(wording, item).to - 1] !== undefined ||
    isMeasure(wording, item) ||
    DENIES.has(words[item.from]);
  return items.length > 1 && items.every(standsAlone) ? items : [phrase];
}

export function toMention(wording: Wording, phrase: SlotPhrase): Mention {
  const span = spanOf(wording, phrase);
  // The concept of "no aspirin" is not aspirin.
  if (DENIES.has(wording.words[phrase.from]) && wording.ties[phrase.from + 1] === 'free')
    return { ...span, core: span };
  const found = coreConcept(wording, phrase);
  const core = spanOf(wording, found ?? plainCore(wording, phrase));
  return found?.concept.id
    ? { ...span, core, concept: { id: found.concept.id, name: found.concept.name } }
    : { ...span, core };
}

/** The concept that a phrase is about: of the slot's kind, and in the phrase's head if there is one there. */
function coreConcept(wording: Wording, phrase: SlotPhrase): ConceptRange | undefined {
  const all = conceptsIn(wording, phrase);
  const head = headOf(wording, phrase);
  for (const group of GROUPS[phrase.slot]) {
    const fitting = all.filter(({ concept }) => concept.group === group);
    const inHead = fitting.filter(({ from }) => from < head.to);
    const found = group === 'chemical' ? fitting[0] : (inHead.at(-1) ?? fitting[0]);
    if (found) return found;
  }
  return all.findLast(
    ({ from, concept }) => from < head.to && (concept.group !== 'anatomy' || all[0].to === phrase.to),
  );
}

/** The last word of the head, with what is hyphenated to it. */
function plainCore(wording: Wording, phrase: TokenRange): TokenRange {
  const { to } = headOf(wording, phrase);
  let from = to - 1;
  while (from > phrase.from && wording.ties[from] === 'fixed') from--;
  return findToken({ from, to }, (index) => wording.lexemes[index].kind === 'word') < 0 ? phrase : { from, to };
}
