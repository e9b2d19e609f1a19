import type { LabelledRange } from '../../learn/spans.ts';
import { isJoined, type TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { CLASSES, type SlotClass } from './agreement.ts';
import type { SlotInput } from './columns.ts';
import { cutAtBarriers, trimmed } from './edges.ts';
import { applyGrammar, meanOf } from './grammar.ts';
import { splitList } from './lists.ts';

/** The least probability at which a token is marked. Crowd labels miss many mentions, so these lie below a half. */
const THRESHOLDS = [0.25, Number.POSITIVE_INFINITY, 0.26, 0.18];
const NONE = CLASSES.indexOf('none');
/** A longer stretch is cut, which bounds the work done on each. */
const LONGEST_RUN = 80;

/** "Placebo-controlled" and "aspirin-treated" name an arm by their first half. */
const TRAILING = wordSet('controlled treated group');

/** 1 on each token that goes on with the word or the name before it. */
function findJoined({ passage, concepts }: SlotInput): Uint8Array {
  const { words, lexemes, count } = passage;
  const joined = new Uint8Array(count);
  const startsAnatomy = new Set(concepts.filter(({ concept }) => concept.group === 'anatomy').map(({ from }) => from));
  for (let index = 1; index + 1 < count; index++) {
    const word = words[index];
    if (word === '-' && isJoined(passage, index) && isJoined(passage, index + 1)) {
      if (lexemes[index + 1].kind !== 'sign' && !TRAILING.has(words[index + 1])) joined.fill(1, index, index + 2);
    } else if (word === "'s") joined.fill(1, index, index + 2);
    else if (word === 'and' && lexemes[index - 1].shape === 'Xx' && lexemes[index + 1].shape === 'Xx') {
      // "Hospital Anxiety and Depression Scale"
      if (lexemes[index + 2]?.shape === 'Xx' && lexemes[index - 2]?.shape === 'Xx') joined.fill(1, index, index + 2);
    }
  }
  for (const { from, to, concept } of concepts) {
    joined.fill(1, from + 1, to);
    // "Mouth and throat pain": a part of the body is no outcome by itself.
    if (concept.group === 'anatomy' && words[to] === 'and' && startsAnatomy.has(to + 1)) joined.fill(1, to, to + 2);
  }
  for (const { long } of passage.abbreviations) joined.fill(1, long.from + 1, long.to);
  return joined;
}

/** The class of tokens that stand or fall together. */
function classOf(probabilities: Float64Array, from: number, to: number): number {
  let best = NONE;
  let bestMargin = 0;
  for (let label = 0; label < CLASSES.length; label++) {
    const margin = meanOf(probabilities, from, to, label) - THRESHOLDS[label];
    if (margin > bestMargin) {
      best = label;
      bestMargin = margin;
    }
  }
  return best;
}

function markedRuns(probabilities: Float64Array, joined: Uint8Array, sentence: TokenRange): LabelledRange<SlotClass>[] {
  const runs: LabelledRange<SlotClass>[] = [];
  for (let from = sentence.from, to = from + 1; from < sentence.to; from = to++) {
    while (to < sentence.to && joined[to] && to - from < LONGEST_RUN) to++;
    const kind = CLASSES[classOf(probabilities, from, to)];
    if (kind === 'none') continue;
    const last = runs.at(-1);
    if (last?.kind === kind && last.to === from && to - last.from <= LONGEST_RUN) last.to = to;
    else runs.push({ from, to, kind });
  }
  return runs;
}

/** For each sentence its fillers, in order and not overlapping. The tagger says where, and grammar sets the edges. */
export function findFillers(input: SlotInput, probabilities: Float64Array): LabelledRange<SlotClass>[][] {
  const joined = findJoined(input);
  applyGrammar(input, probabilities);
  return input.passage.sentences.map((sentence) => {
    const runs = markedRuns(probabilities, joined, sentence);
    const fillers: LabelledRange<SlotClass>[] = [];
    runs.forEach((run, index) => {
      const { kind } = run;
      for (const piece of cutAtBarriers(input, run, kind, runs[index + 1]?.from ?? sentence.to)) {
        for (const member of splitList(input, piece, kind, sentence, joined)) {
          const range = trimmed(input, member, kind);
          if (range) fillers.push({ from: range.from, to: range.to, kind });
        }
      }
    });
    return fillers;
  });
}
