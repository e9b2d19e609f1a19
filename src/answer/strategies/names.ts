// The ways in which a study may write what fills a slot, and which of their words it cannot do without.
import type { Mention } from '../../shapes/analysis.ts';
import { wordSet } from '../../text/words.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { type TermSet, type Terms, termsOf } from '../match/terms.ts';
import { DISPENSABLE, mentionOf, renamed, rewordingsOf } from '../rewordings.ts';

/** One way to write what fills a slot. */
export interface Name {
  terms: Terms;
  /** "Peptic ulcer" is not "peptic ulcer bleeding", but "DVT" will do for "first DVT". */
  needed: TermSet;
  /** What stands for the whole once the rest has been said: the "antigen" of "stool antigen test". */
  core: TermSet;
  /** A code such as "NMP22", which names a test whatever other words go with it. */
  code: TermSet;
}

const SETTING_WORDS = wordSet('at on in after during');
const CODE = /^[A-Z]{2,}\d+$/;
const isSeveral = (set: TermSet): boolean => (set & (set - 1)) !== 0;
export const lastOf = (set: TermSet): TermSet => 1 << (31 - Math.clz32(set));
const union = (sets: readonly TermSet[]): TermSet => sets.reduce((all, set) => all | set, 0);

function nameOf(mention: Mention, vocabulary: Vocabulary): Name {
  const all = termsOf(mention, vocabulary);
  // A vocabulary files "pulse pressure" under blood pressure, so a measure of the body goes by its words alone.
  const isLumped = ({ concept, terms: set }: Terms['concepts'][number]): boolean =>
    concept.group === 'physiology' &&
    isSeveral(set) &&
    !mention.text.toLowerCase().includes(concept.name.toLowerCase());
  const terms = { ...all, concepts: all.concepts.filter((each) => !isLumped(each)) };
  const spare = terms.passage.lexemes.flatMap(({ lemma, stem }, index) =>
    DISPENSABLE.has(lemma) && !(lemma === 'drinking' && index > 0) ? (terms.byStem.get(stem) ?? 0) : [],
  );
  const concepts = all.concepts.map(({ terms: set }) => set);
  // Every word of a term counts, but for the "risk" and "rate" around death.
  const whole = union(concepts.filter(isSeveral)) & (terms.byFamily.has('death') ? terms.telling : ~0);
  const needed = (terms.telling & ~union(spare)) | whole || terms.telling;
  // The "on the treadmill" of "heart rate recovery on the treadmill" only sets the scene.
  const { lexemes } = terms.passage;
  const setting = lexemes.findIndex(({ word }, index) => SETTING_WORDS.has(word) && lexemes[index + 1]?.word !== '-');
  const head =
    setting > 0 ? union(lexemes.slice(0, setting).map(({ stem }) => terms.byStem.get(stem) ?? 0)) & needed : 0;
  const core =
    head ||
    (terms.byFamily.get('death') ?? 0) & needed ||
    (concepts.findLast((set) => set & needed) ?? lastOf(needed)) & needed;
  const codes = terms.passage.lexemes
    .filter(({ text }) => CODE.test(text))
    .map(({ stem }) => terms.byStem.get(stem) ?? 0);
  return { terms, needed, core, code: union(codes) };
}

const knownNames = new WeakMap<Mention, Name[]>();

/** The asker's own wording comes first. */
export function namesOf(mention: Mention, vocabulary: Vocabulary): Name[] {
  const known = knownNames.get(mention);
  if (known) return known;
  const isMeasure = !!mention.concept && vocabulary.concept(mention.concept.id)?.group === 'physiology';
  const reworded = [...rewordingsOf(mention.text), ...(isMeasure ? [] : renamed(mention))].map(mentionOf);
  const [own, ...others] = [mention, ...reworded].map((each) => nameOf(each, vocabulary));
  // What is one term in the asker's words has no core in any others.
  const names = [own, ...others.map((name) => (own.core === own.needed ? { ...name, core: name.needed } : name))];
  knownNames.set(mention, names);
  return names;
}
