import { contains, type TokenRange, type Tokens } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { DRUG_TYPE } from '../../vocabulary/semantic-types.ts';
import type { Concept, TermMatch, Vocabulary } from '../../vocabulary/vocabulary.ts';
import type { Knowledge } from '../knowledge.ts';
import type { ConceptRange } from '../layers.ts';
import type { Clues } from './clues.ts';
import { ELEMENT_TYPE, isVagueHead, link } from './link.ts';
import type { TaggedRange } from './tag.ts';

const CLOSES_NAME = wordSet(") ] + 's a i");
const CLAUSE_WORDS = wordSet(
  'is are was were has have had do does don doesn isn wasn get due that which who than can should ? ; :',
);
/** Outcomes such as death. */
const FINDING_TYPE = 'T033';
const PROTEIN_TYPES = wordSet('T116 T126 T192');
/** Pathologic processes: recurrence, chronic disease, disease progression. */
const PROCESS_TYPE = 'T046';

/** What a term is, if the tagger passed it over and it is no particular disease or drug. */
function finerGroup({ id, group, types }: Concept, vocabulary: Vocabulary): ConceptRange['group'] {
  if (group === 'disease') return types.includes(PROCESS_TYPE) ? 'process' : undefined;
  if (group !== 'chemical') return undefined;
  if (types.some((type) => PROTEIN_TYPES.has(type))) return 'protein';
  if (!types.includes(DRUG_TYPE)) return 'substance';
  return vocabulary.narrower(id).some((member) => member.group === 'chemical') ? 'drug class' : undefined;
}

/** Whether one concept for the whole range would hide another: "nausea and vomiting", "cancer deaths". */
function wouldHide({ words }: Tokens, range: TaggedRange, terms: readonly TermMatch[]): boolean {
  const concepts = terms.map(({ concept }) => concept);
  if (concepts.some(({ group, types }) => group === 'people' || types.includes(FINDING_TYPE))) return true;
  if (range.kind === 'chemical')
    return concepts.filter(({ types }) => types.includes(DRUG_TYPE) && !types.includes(ELEMENT_TYPE)).length > 1;
  if (concepts.some(({ types }) => types.includes(DRUG_TYPE) && !types.some((type) => PROTEIN_TYPES.has(type))))
    return true;
  const diseases = terms.filter(
    ({ from, to, concept }) => concept.group === 'disease' && !(to - from === 1 && isVagueHead(words[from])),
  );
  return diseases.length > 1;
}

/** A name is no clause, ends in a word, and closes the brackets that it opens. */
function isWellFormed({ words, lexemes }: Tokens, { from, to }: TokenRange): boolean {
  const own = words.slice(from, to);
  const count = (bracket: string): number => own.filter((word) => word === bracket).length;
  const endsWell = lexemes[to - 1].isContent || CLOSES_NAME.has(words[to - 1]);
  return (
    endsWell && !own.some((word) => CLAUSE_WORDS.has(word)) && count('(') === count(')') && count('[') === count(']')
  );
}

const isExactly = (a: TokenRange, b: TokenRange): boolean => a.from === b.from && a.to === b.to;

/** What to make of one tagged range and the terms that it touches; undefined to ignore the range. */
function settle(
  tokens: Tokens,
  range: TaggedRange,
  terms: TermMatch[],
  knowledge: Knowledge,
): ConceptRange[] | undefined {
  const [first] = terms;
  if (first && isExactly(first, range)) return terms;
  // A term is never cut: "calcium channel blockers" is no mention of calcium.
  if (!terms.every((term) => contains(range, term)) || !isWellFormed(tokens, range)) return undefined;
  if (wouldHide(tokens, range, terms)) return terms;
  const concept = link(tokens, range, terms, knowledge);
  const isNamed = (term: TermMatch): boolean =>
    term.concept.group === 'disease' && !isVagueHead(tokens.words[term.from]);
  // A known disease is not given up for an unknown one.
  return concept.id === '' && terms.some(isNamed) ? terms : [{ from: range.from, to: range.to, concept }];
}

/** The vocabulary's terms and the tagger's ranges as one list, in order and not overlapping. */
export function reconcile(
  { passage, matches }: Clues,
  tagged: readonly TaggedRange[],
  knowledge: Knowledge,
): ConceptRange[] {
  const found: ConceptRange[] = [];
  let next = 0;
  const keepTermsUpTo = (limit: number): void => {
    for (; next < matches.length && matches[next].to <= limit; next++) {
      const { from, to, concept } = matches[next];
      found.push({ from, to, concept, group: finerGroup(concept, knowledge.vocabulary) });
    }
  };
  for (const range of tagged) {
    keepTermsUpTo(range.from);
    let end = next;
    while (end < matches.length && matches[end].from < range.to) end++;
    const settled = settle(passage, range, matches.slice(next, end), knowledge);
    if (!settled) continue;
    for (const each of settled) found.push(each);
    next = end;
  }
  keepTermsUpTo(passage.count);
  return found;
}
