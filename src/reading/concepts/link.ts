import type { Weights } from '../../learn/weights.ts';
import { singular } from '../../text/fold.ts';
import { mix } from '../../text/hash.ts';
import { isJoined, spanOf, type TokenRange, type Tokens } from '../../text/tokens.ts';
import { followsNon } from '../../vocabulary/context.ts';
import { DRUG_TYPE } from '../../vocabulary/semantic-types.ts';
import type { Concept, SemanticGroup, TermMatch, Vocabulary } from '../../vocabulary/vocabulary.ts';
import type { Knowledge } from '../knowledge.ts';
import { TAGGER_MODEL, type TaggedRange } from './tag.ts';

/** MeSH ids are stored among the weights as numbers in this base. */
export const ID_BASE = 36;
export const ELEMENT_TYPE = 'T196';
/** Only this many tokens at the end of a name are tried. */
const LONGEST_LINKED = 8;

/** Words that MeSH says otherwise: "renal toxicity" is found as "kidney disease". */
const REWORDINGS = new Map(
  Object.entries({
    kidney: 'renal',
    liver: 'hepatic hepatocellular',
    heart: 'cardiac myocardial',
    lung: 'pulmonary',
    brain: 'cerebral',
    stomach: 'gastric',
    eye: 'ocular',
    skin: 'cutaneous',
    'nervous system': 'neurologic neurological',
    neoplasm: 'cancer carcinoma tumor malignancy adenocarcinoma',
    disease: 'disorder dysfunction damage injury toxicity impairment abnormality lesion complication defect deficit',
    hemorrhage: 'bleeding bleed',
    hypertension: 'hypertensive',
    hypotension: 'hypotensive',
    ischemia: 'ischemic',
    epilepsy: 'epileptic',
    schizophrenia: 'schizophrenic',
    cirrhosis: 'cirrhotic',
    anemia: 'anemic',
  }).flatMap(([plain, words]) => words.split(' ').map((word) => [word, plain])),
);

/** A word that says only that something is wrong. */
export const isVagueHead = (word: string): boolean =>
  ['disease', 'syndrome'].includes(singular(word)) || REWORDINGS.get(singular(word)) === 'disease';

/** The same for every spelling of a name. */
export function nameKey({ lexemes }: Tokens, { from, to }: TokenRange): number {
  let key = 0;
  for (let index = from; index < to; index++)
    if (lexemes[index].kind !== 'sign') key = mix(key, lexemes[index].lemmaHash);
  return key;
}

const linkTables = new WeakMap<Weights, Map<number, number>>();

/** The concept that the training sets give to this name. */
function learntLink(tokens: Tokens, range: TokenRange, knowledge: Knowledge): Concept | undefined {
  const weights = knowledge.weights(TAGGER_MODEL);
  const { names, ids } = weights.parameters;
  const table = linkTables.get(weights) ?? new Map(names.map((name, index) => [name, ids[index]]));
  linkTables.set(weights, table);
  const id = table.get(nameKey(tokens, range));
  return id === undefined ? undefined : knowledge.vocabulary.concept(id.toString(ID_BASE).toUpperCase());
}

function rewordedLink({ lexemes }: Tokens, { from, to }: TokenRange, vocabulary: Vocabulary): Concept | undefined {
  const lemmas = lexemes.slice(from, to).map(({ lemma }) => lemma);
  const reworded = lemmas.map((lemma) => REWORDINGS.get(lemma) ?? lemma);
  if (reworded.every((word, index) => word === lemmas[index]) || reworded.join() === 'disease') return undefined;
  const wordings = [lemmas.with(0, reworded[0]), lemmas.with(-1, reworded[reworded.length - 1]), reworded];
  return wordings.flatMap((words) => vocabulary.lookup(words.join(' '))).find(({ group }) => group === 'disease');
}

/** A disease is a kind of what its last words name, so the longest ending that is known stands for it. */
function linkDisease(
  tokens: Tokens,
  range: TokenRange,
  inside: TermMatch[],
  knowledge: Knowledge,
): Concept | undefined {
  const { vocabulary } = knowledge;
  const { to } = range;
  const named = inside.filter((term) => term.to - term.from > 1 || !isVagueHead(tokens.words[term.from]));
  const head = named.find((term) => term.to === to);
  for (let from = Math.max(range.from, to - LONGEST_LINKED); from < to; from++) {
    if (!tokens.lexemes[from].isContent) continue;
    if (from === head?.from) return head.concept;
    if (followsNon(tokens, from)) break;
    // One word says too little: rectal incontinence is not what "incontinence" usually is.
    if (from === to - 1 && from > range.from) break;
    const concept = learntLink(tokens, { from, to }, knowledge) ?? rewordedLink(tokens, { from, to }, vocabulary);
    if (concept && (!head || vocabulary.ancestors(concept.id).has(head.concept.id))) return concept;
  }
  // Else the head may come first: "fracture of the talus", but not "polio vaccine".
  return named.find(
    ({ to: next }) => next === to || !tokens.lexemes[next].isContent || isVagueHead(tokens.words[to - 1]),
  )?.concept;
}

/** A chemical is not its last word: 4-hydroxy-tamoxifen is no tamoxifen, and a sodium salt is not sodium. */
function linkChemical(
  tokens: Tokens,
  range: TokenRange,
  inside: TermMatch[],
  knowledge: Knowledge,
): Concept | undefined {
  const standsAlone = ({ from, concept: { types } }: TermMatch): boolean =>
    types.includes(DRUG_TYPE) && !types.includes(ELEMENT_TYPE) && (from === range.from || !isJoined(tokens, from));
  return followsNon(tokens, range.from)
    ? undefined
    : (inside.find(standsAlone)?.concept ?? learntLink(tokens, range, knowledge));
}

export const unknownConcept = (name: string, group: SemanticGroup): Concept => ({ id: '', name, group, types: [] });

/** The concept of a tagged name that is no term itself. `inside` holds the terms within it. */
export function link(tokens: Tokens, range: TaggedRange, inside: readonly TermMatch[], knowledge: Knowledge): Concept {
  const ofItsKind = inside.filter(({ concept }) => concept.group === range.kind);
  const linker = range.kind === 'disease' ? linkDisease : linkChemical;
  const { text } = spanOf(tokens, range);
  // The tagger vouches for a term that is not trusted in running text, as "lead" is not. It does not for an acronym.
  const isSpeltOut = tokens.lexemes[range.from].shape.endsWith('x') && !followsNon(tokens, range.from);
  const vouched = isSpeltOut ? knowledge.vocabulary.lookup(text) : [];
  const concept = vouched.find(({ group }) => group === range.kind) ?? linker(tokens, range, ofItsKind, knowledge);
  return concept ? { ...concept, group: range.kind } : unknownConcept(text, range.kind);
}
