import type { Passage } from '../../text/passage.ts';
import { isJoined, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { SlotRange } from '../layers.ts';
import type { SlotInput } from '../slots/columns.ts';
import { CONTROL_NAMES } from '../slots/comparators.ts';
import { CUE_WORDS } from '../slots/cues.ts';
import { isAdjective, isNoun } from '../syntax/word-classes.ts';

/** A phrase that may name a treatment. */
export interface Name extends TokenRange {
  standing?: 'possible' | 'likely' | 'known';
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
  anthracycline contraceptive inhibition blockade modulator derivative relaxant stimulant sensitizer probiotic immunosuppressant`);

/** By lemma. How a treatment was given, or how it stands to another: no part of its name. */
const NOT_NAMES =
  wordSet(`mg g kg mcg ug microg microgram ml l iu u mmol m2 unit dose dosage daily weekly once twice day
  week month hour h min d bid b.i.d. tid qd od i.v. iv orally intravenously tablet capsule plus alone only combined
  combination added adding addition versus vs compared group arm n either monotherapy administered administration given
  receive received receiving followed using containing treated controlled blind double randomized trial study effect
  efficacy use respectively placebo matching matched including hourly switched more first
  effective novel new usual minus minute sec`);

/** By lemma. These say too little to name a treatment alone. */
export const VAGUE =
  wordSet(`treatment therapy intervention regimen oral intravenous topical subcutaneous injection infusion
  active standard conventional low high single new novel drug medication agent program supplementation solution control
  management care procedure technique method
 pretreatment long short term - continuous pilot study trial adjunctive suppository tablet formulation property other same
  second cycle post pre experiment`);

/** By lemma. The last word of many treatments' names. */
export const TREATMENT_HEADS = wordSet(`treatment therapy intervention regimen care program management surgery injection
  infusion supplementation training diet technique procedure monotherapy chemotherapy immunotherapy pharmacotherapy prophylaxis`);
/** By lemma. */
const MEASURED = wordSet('property effect activity requirement consumption clearance');
const LABELLING = wordSet('group groups arm + and');
const STATISTICS = wordSet('ci or rr hr sd se sem ns iqr auc itt asa bmi vas usa uk i ii iii iv');

/** A word's standing, the higher the surer. */
const STANDINGS = [undefined, 'possible', 'likely', 'known'] as const;
const POSSIBLE = 1;
const LIKELY = 2;
const KNOWN = 3;

function isNameWord({ passage, syntax }: SlotInput, index: number): boolean {
  const { kind, lemma, isContent, shape, isStop } = passage.lexemes[index];
  if (kind !== 'word' || NOT_NAMES.has(lemma) || CUE_WORDS.people.has(lemma) || isStop) return false;
  const tag = syntax.tags[index];
  return (
    (isContent || shape === 'X') &&
    (isNoun(tag) || isAdjective(tag) || tag === 'VBG' || tag === 'VBN' || shape === 'XX')
  );
}

/** A substance is measured, not given, in "morphine level" or "methadone-induced". */
function isMeasured({ passage: { words, lexemes } }: SlotInput, { to }: TokenRange): boolean {
  return (
    CUE_WORDS.quantity.has(lexemes[to]?.lemma) ||
    MEASURED.has(lexemes[to]?.lemma) ||
    (words[to] === '-' && words[to + 1] === 'induced')
  );
}

/** An acronym, a brand, or the head of a treatment's name. */
function looksLikeName({ passage: { lexemes, words } }: SlotInput, index: number): boolean {
  const { shape, word, lemma, hasCapital } = lexemes[index];
  const isCapitalised =
    hasCapital && (shape.lastIndexOf('X') > 0 || (word.length > 1 && lexemes[index - 1]?.kind === 'word'));
  return (isCapitalised || TREATMENT_HEADS.has(lemma)) && !STATISTICS.has(word) && words[index - 1] !== 'group';
}

function markNounPhrases(input: SlotInput, marks: Uint8Array): void {
  for (const { from, to } of input.syntax.nounPhrases) {
    for (let index = from; index < to; index++) {
      if (isNameWord(input, index)) marks[index] = looksLikeName(input, index) ? LIKELY : POSSIBLE;
      if (CLASS_HEADS.has(input.passage.lexemes[index].lemma) && !isMeasured(input, { from, to: index + 1 }))
        marks[index] = KNOWN;
    }
  }
}

/** How sure it is that each word names a treatment, by its spelling, its slot and its concept. */
function markNames(input: SlotInput, slots: readonly SlotRange[]): Uint8Array {
  const { passage, concepts } = input;
  const marks = new Uint8Array(passage.count);
  const isOutcome = new Uint8Array(passage.count);
  markNounPhrases(input, marks);
  for (const range of concepts) {
    const { group } = range.concept;
    if (group === 'disease' || group === 'people') marks.fill(0, range.from, range.to);
    else if (group === 'procedure' || group === 'device') marks.fill(LIKELY, range.from, range.to);
  }
  for (const { from, to, slot } of slots) {
    if (slot === 'outcome') isOutcome.fill(1, from, to);
    for (let index = from; index < to; index++) {
      if (slot === 'outcome') marks[index] = marks[index] === LIKELY ? POSSIBLE : 0;
      else if ((slot === 'intervention' || slot === 'comparator') && isNameWord(input, index)) {
        marks[index] = marks[index] > 0 ? KNOWN : POSSIBLE;
      }
    }
  }
  for (const range of concepts) {
    if (range.concept.group !== 'chemical') continue;
    marks.fill(isMeasured(input, range) ? 0 : isOutcome[range.from] ? LIKELY : KNOWN, range.from, range.to);
  }
  // A definition is one treatment under two names.
  for (const { short, long } of passage.abbreviations) {
    for (let index = long.from; marks[short.from] === KNOWN && index < long.to; index++) {
      if (isNameWord(input, index)) marks[index] = KNOWN;
    }
    const second = short.from > long.from ? short : long;
    marks.fill(0, second.from, second.to);
  }
  return marks;
}

const isGeneric = (lemma: string): boolean => VAGUE.has(lemma) || CLASS_HEADS.has(lemma);

const continuesClass = (lemma: string): boolean => CLASS_HEADS.has(lemma) || lemma === 'receptor';

/** Where the name that starts at `from` ends. A class ends at its head: "the beta-blocker | atenolol". */
function nameEnd(
  { passage }: SlotInput,
  marks: Uint8Array,
  drugEdges: ReadonlySet<number>,
  from: number,
  limit: number,
): number {
  const { words, lexemes } = passage;
  let to = from + 1;
  while (to < limit) {
    const isHyphen = words[to] === '-' && isJoined(passage, to) && to + 1 < limit && isJoined(passage, to + 1);
    if (isHyphen && drugEdges.has(to) && drugEdges.has(to + 1) && !isGeneric(lexemes[to + 1].lemma)) break;
    if (isHyphen && lexemes[to + 1].kind !== 'sign' && (!NOT_NAMES.has(words[to + 1]) || words[to + 1] === 'dose'))
      to += 2;
    else if (words[to] === '(' && words[to + 2] === ')' && to + 3 < limit && continuesClass(lexemes[to + 3].lemma))
      to += 4;
    else if (marks[to] === 0) break;
    else if (
      CLASS_HEADS.has(lexemes[to - 1].lemma) &&
      !VAGUE.has(lexemes[to].lemma) &&
      !continuesClass(lexemes[to].lemma)
    )
      break;
    else to++;
  }
  return to;
}

/** A name without the words at its ends that add nothing to its surest part: "oral [morphine] solution". */
function shortest(marks: Uint8Array, { from, to }: TokenRange, passage: Passage): TokenRange {
  while (marks[from] < KNOWN && passage.words[from + 1] !== '-') from++;
  while (marks[to - 1] < LIKELY && passage.words[to - 2] !== '-') to--;
  return { from, to };
}

/** The start of a name, with the "L-" of "L-citrulline" or the "no" of "no drain". */
function widened(passage: Passage, from: number): number {
  const { words } = passage;
  if (words[from - 1] === '-' && isJoined(passage, from) && words[from - 2]?.length <= 2) return from - 2;
  return words[from - 1] === 'no' ? from - 1 : from;
}

function namesClass({ lexemes }: Passage, { from, to }: TokenRange): boolean {
  for (let index = from; index < to; index++) if (CLASS_HEADS.has(lexemes[index].lemma)) return true;
  return false;
}

/** A phrase that is known to name a treatment. */
export function describeName(passage: Passage, { from, to }: TokenRange): Name {
  const isControl = CONTROL_NAMES.at(passage, from, to) !== undefined;
  return { from, to, standing: 'known', isClass: namesClass(passage, { from, to }), isControl };
}

/** For each sentence, in order, the phrases that may name a treatment. */
export function findNames(input: SlotInput, slots: readonly SlotRange[]): Name[][] {
  const { passage, concepts, syntax } = input;
  const marks = markNames(input, slots);
  const drugEdges = new Set<number>();
  for (const { from, to, concept } of concepts) if (concept.group === 'chemical') drugEdges.add(from).add(to);
  const nameAt = (from: number, limit: number): Name => {
    const control = CONTROL_NAMES.at(passage, from, limit);
    if (control) return describeName(passage, control);
    const range = { from, to: nameEnd(input, marks, drugEdges, from, limit) };
    let surest = 0;
    for (let index = from; index < range.to; index++) surest = Math.max(surest, marks[index]);
    const isClass = namesClass(passage, range);
    const { from: start, to } = isClass || surest < KNOWN ? range : shortest(marks, range, passage);
    return { from: widened(passage, start), to, standing: STANDINGS[surest], isClass, isControl: false };
  };
  const namesSomething = ({ from, to, isControl }: Name): boolean => {
    if (isControl) return !passage.words[to + Number(passage.words[to] === '-')]?.startsWith('controlled');
    // A letter names a treatment only as a group's label, and is otherwise a unit.
    if (to - from === 1 && passage.words[from].length === 1)
      return LABELLING.has(passage.words[to]) || LABELLING.has(passage.words[from - 1]);
    const isModifier = !syntax.tags.slice(from, to).some(isNoun) && marks[from] < KNOWN;
    return !isModifier && !passage.lexemes.slice(from, to).every(({ lemma }) => VAGUE.has(lemma));
  };
  return passage.sentences.map((sentence) => {
    const names: Name[] = [];
    for (let from = sentence.from; from < sentence.to; from++) {
      if (marks[from] === 0 && !CONTROL_NAMES.screenedAt(passage, from, sentence.to)) continue;
      const name = nameAt(from, sentence.to);
      if (namesSomething(name) && name.from >= (names.at(-1)?.to ?? sentence.from)) names.push(name);
      from = name.to - 1;
    }
    return names;
  });
}
