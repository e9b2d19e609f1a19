import { isJoined, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { SlotRange } from '../layers.ts';
import type { SlotInput } from '../slots/columns.ts';
import { CONTROL_NAMES } from '../slots/comparators.ts';
import { CUE_WORDS } from '../slots/cues.ts';
import { isAdjective, isNoun, isParticiple } from '../syntax/word-classes.ts';

/** The shortest phrase that names a treatment. */
export interface Treatment extends TokenRange {
  /** It names a kind of treatment, such as "beta blocker". */
  isClass: boolean;
  isControl: boolean;
}

/** By lemma. The last word of a class's name. */
const CLASS_HEADS = wordSet(`inhibitor blocker antagonist agonist analog analogue agent drug medication antibody
  antibiotic antidepressant antipsychotic neuroleptic anticonvulsant antiepileptic anticoagulant antihistamine
  analgesic anesthetic antiemetic antihypertensive antimicrobial antifungal antiviral antioxidant diuretic statin
  opioid steroid corticosteroid glucocorticoid nsaid ssri ppi bronchodilator vasodilator benzodiazepine bisphosphonate
  sulfonylurea thiazolidinedione fluoroquinolone quinolone macrolide cephalosporin dihydropyridine triptan taxane
  anthracycline contraceptive modulator derivative relaxant stimulant sensitizer probiotic immunosuppressant`);

/** By lemma. How a treatment was given, or how it stands to another: no part of its name. */
const NOT_NAMES = wordSet(`mg g kg mcg ug microg microgram ml l iu u mmol m2 unit dose dosage daily weekly once twice day
  week month hour h min d bid b.i.d. tid qd od i.v. iv orally intravenously tablet capsule plus alone only combined
  combination added adding addition versus vs compared group arm n either monotherapy administered administration given
  receive received receiving followed using containing treated controlled blind double randomized trial study effect
  efficacy use respectively placebo matching matched including`);

/** By lemma. These say too little to name a treatment alone. */
const VAGUE = wordSet(`treatment therapy intervention regimen oral intravenous topical subcutaneous injection infusion
  active standard conventional low high single new novel drug medication agent program supplementation solution control
  management care procedure technique method`);

const NAMED = 1;
const TAKEN = 2;

function isNameWord({ passage, syntax }: SlotInput, index: number): boolean {
  const { kind, lemma, isContent, shape } = passage.lexemes[index];
  if (kind !== 'word' || NOT_NAMES.has(lemma) || CUE_WORDS.people.has(lemma)) return false;
  const tag = syntax.tags[index];
  return (isContent || shape === 'X') && (isNoun(tag) || isAdjective(tag) || isParticiple(tag) || shape === 'XX');
}

/** A substance is measured, not given, in "morphine consumption" or "methadone-induced". */
function isMeasured({ passage: { words, lexemes } }: SlotInput, { to }: TokenRange): boolean {
  return CUE_WORDS.quantity.has(lexemes[to]?.lemma) || (words[to] === '-' && words[to + 1] === 'induced');
}

/** Marks the words that name treatments: those in the slot tagger's arms, and drugs that it passed over. */
export function markTreatments(input: SlotInput, slots: readonly SlotRange[]): Uint8Array {
  const { passage, concepts, syntax } = input;
  const marks = new Uint8Array(passage.count);
  for (const { from, to, slot } of slots) {
    if (slot === 'outcome') marks.fill(TAKEN, from, to);
    if (slot !== 'intervention' && slot !== 'comparator') continue;
    for (let index = from; index < to; index++) if (isNameWord(input, index)) marks[index] = NAMED;
  }
  for (const range of concepts) {
    if (range.concept.group !== 'chemical' || marks[range.from] === TAKEN) continue;
    marks.fill(isMeasured(input, range) ? TAKEN : NAMED, range.from, range.to);
  }
  for (const { from, to } of syntax.nounPhrases) {
    for (let head = to - 1; head >= from; head--) {
      if (!CLASS_HEADS.has(passage.lexemes[head].lemma) || marks[head] === TAKEN) continue;
      for (let index = from; index <= head; index++) if (isNameWord(input, index)) marks[index] = NAMED;
      break;
    }
  }
  // A definition is one treatment under two names.
  for (const { short, long } of passage.abbreviations) {
    if (marks[short.from] === NAMED && marks[long.to - 1] === 0) marks.fill(NAMED, long.from, long.to);
    const second = short.from > long.from ? short : long;
    marks.fill(TAKEN, second.from, second.to);
  }
  return marks;
}

/** Where the name that starts at `from` ends. A class ends at its head: "the beta-blocker | atenolol". */
function nameEnd({ passage }: SlotInput, marks: Uint8Array, from: number, limit: number): number {
  const { words, lexemes } = passage;
  let to = from + 1;
  while (to < limit) {
    const isHyphen = words[to] === '-' && isJoined(passage, to) && isJoined(passage, to + 1) && to + 1 < limit;
    if (isHyphen && lexemes[to + 1].kind !== 'sign' && !NOT_NAMES.has(words[to + 1])) to += 2;
    else if (isHyphen && lexemes[to + 1].lemma === 'dose') to += 2;
    else if (marks[to] !== NAMED) break;
    else if (CLASS_HEADS.has(lexemes[to - 1].lemma) && !isGeneric(lexemes[to].lemma)) break;
    else to++;
  }
  return to;
}

const isGeneric = (lemma: string): boolean => VAGUE.has(lemma) || CLASS_HEADS.has(lemma);

/** The treatments of one sentence, in order. */
export function findTreatments(input: SlotInput, marks: Uint8Array, sentence: TokenRange): Treatment[] {
  const { passage, syntax } = input;
  const treatments: Treatment[] = [];
  for (let from = sentence.from; from < sentence.to; ) {
    const control = CONTROL_NAMES.at(passage, from, sentence.to);
    if (!control && marks[from] !== NAMED) {
      from++;
      continue;
    }
    const to = control?.to ?? nameEnd(input, marks, from, sentence.to);
    const lemmas = passage.lexemes.slice(from, to).map(({ lemma }) => lemma);
    const isDesign = passage.words[to] === '-' && passage.words[to + 1].startsWith('control');
    const hasNoun = control || syntax.tags.slice(from, to).some(isNoun) || !isNoun(syntax.tags[to]);
    if (!isDesign && hasNoun && (lemmas.length > 1 || !VAGUE.has(lemmas[0]))) {
      treatments.push({ from, to, isClass: lemmas.some((lemma) => CLASS_HEADS.has(lemma)), isControl: !!control });
    }
    from = to;
  }
  return treatments;
}
