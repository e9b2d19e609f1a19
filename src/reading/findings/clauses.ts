import type { Passage } from '../../text/passage.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Cue } from './cues.ts';

const CONTRASTS = wordSet('; but whereas while whilst although though however yet despite except albeit');
const AUXILIARIES = wordSet('was were is are had has have did does do could');
const RELATIVES = wordSet('who which that whom when if where');
const SUBORDINATORS = wordSet('although while whereas though despite whilst');
const SHORTEST_CLAUSE = 2;

/**
 * Cuts a sentence where a new statement begins: at a contrast, and at an "and" or a comma between two predicates.
 * `depth` is each token's depth in brackets, where nothing is cut.
 */
export function splitClauses(
  passage: Passage,
  tags: readonly string[],
  depth: Uint8Array,
  sentence: TokenRange,
  cues: readonly Cue[],
): TokenRange[] {
  const { words } = passage;
  const predicates = new Set(cues.filter((cue) => !cue.facesForward && cue.kind !== 'differ').map((cue) => cue.from));
  const lastPredicate = [...predicates].at(-1) ?? 0;
  const clauses: TokenRange[] = [];
  let from = sentence.from;
  let hasVerb = false;
  let joint: { at: number; strength: number } | undefined;
  const cutAt = (index: number): void => {
    if (index - from >= SHORTEST_CLAUSE) {
      clauses.push({ from, to: index });
      from = index;
    }
    joint = undefined;
  };
  for (let index = sentence.from; index < sentence.to - 1; index++) {
    if (depth[index] > 0) continue;
    const word = words[index];
    if (CONTRASTS.has(word) && !continuesStatistics(passage, index)) {
      cutAt(index);
      hasVerb = false;
    } else if (word === 'and' || word === ',') {
      const strength = jointStrength(passage, index, from);
      if (hasVerb && strength >= (joint?.strength ?? 0)) joint = { at: index, strength };
      // "…, with only dry mouth more frequent" and "…, with no difference in…" state something new.
      const statesMore = words[index + 2] === 'no' || lastPredicate > index;
      if (word === ',' && words[index + 1] === 'with' && hasVerb && statesMore) cutAt(index);
    } else if (
      isFiniteVerb(passage, tags, index) ||
      (predicates.has(index) && joint && (index - joint.at > 2 || joint.strength > 1))
    ) {
      if (joint && (joint.strength > 0 || SUBORDINATORS.has(words[from]))) cutAt(joint.at);
      hasVerb = true;
      joint = undefined;
    }
  }
  clauses.push({ from, to: sentence.to });
  return clauses;
}

/** "…; 95% CI" and "…; P = .03" outside brackets go on with the same result. */
function continuesStatistics({ words, lexemes }: Passage, index: number): boolean {
  return (
    words[index] === ';' && (words[index + 1] === 'p' || (lexemes[index + 1].value === 95 && words[index + 2] === '%'))
  );
}

/** How likely an "and" or comma is to join two statements and not two nouns. */
function jointStrength({ words }: Passage, index: number, clauseStart: number): number {
  if (words[index] === ',') return SUBORDINATORS.has(words[clauseStart]) ? 3 : Number(words[index - 1] === ')');
  if (words[index - 1] === ',') return 4;
  if (words[index + 1] === 'there' || words[index + 1] === 'no') return 4;
  return words[index - 1] === ')' || words[index + 1] === 'the' ? 2 : 1;
}

function isFiniteVerb({ words }: Passage, tags: readonly string[], index: number): boolean {
  if (tags[index] !== 'VBD' && tags[index] !== 'VBZ' && !AUXILIARIES.has(words[index])) return false;
  const before = words[index - 1];
  return words[index] !== 'compared' && before !== 'than' && before !== 'as' && !RELATIVES.has(before);
}
