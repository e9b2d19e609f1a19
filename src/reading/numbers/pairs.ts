import { Features } from '../../learn/features.ts';
import { LinearModel } from '../../learn/linear.ts';
import { hashText, mix } from '../../text/hash.ts';
import type { TokenRange, Tokens } from '../../text/tokens.ts';
import type { Knowledge } from '../knowledge.ts';
import type { Figure, FigurePair } from '../layers.ts';
import { bracketStep, COMPARING } from './numerals.ts';

export const PAIR_MODEL = 'figure-pairs';

/** How many figures on a figure's partner may stand, as in "were 64% and 85% with A, and 58% and 75% with B". */
const FARTHEST_PARTNER = 4;
const WIDEST_GAP = 45;
const LEAST_PROBABILITY = 0.35;
const GAP_WORDS_READ = 3;
const [BEFORE, AFTER, GAP, LEFT, RIGHT] = ['before', 'after', 'gap', 'left', 'right'].map(hashText);

/** The places in `figures` of every two that might be a pair. */
export function candidatePairs(figures: readonly Figure[]): [number, number][] {
  const pairs: [number, number][] = [];
  figures.forEach((first, at) => {
    for (let other = at + 1; other <= at + FARTHEST_PARTNER && other < figures.length; other++)
      if (figures[other].from - first.to <= WIDEST_GAP) pairs.push([at, other]);
  });
  return pairs;
}

/** How a figure is written: "d(d%)", "d.d±d.d", "dmonths". Partners are written alike. */
const formOf = ({ lexemes }: Tokens, { from, to }: Figure): string =>
  lexemes
    .slice(from, to)
    .map(({ kind, word, lemma }) =>
      kind === 'number' || (kind === 'word' && from + 1 === to) ? '#' : kind === 'word' ? lemma : word,
    )
    .join('')
    .replace(/^[-+]/, '');

/** What stands between two figures, with their intervals and P values left out, and how the brackets balance there. */
interface Gap {
  words: string[];
  depth: number;
  dips: boolean;
}

function gapOf({ lexemes }: Tokens, first: TokenRange, second: TokenRange): Gap {
  const words: string[] = [];
  let depth = 0;
  let dips = false;
  for (let index = first.to; index < second.from; index++) {
    const { word, kind } = lexemes[index];
    const step = bracketStep(word);
    depth += step;
    dips ||= depth < 0;
    if (depth <= 0 && kind !== 'number' && step >= 0 && word !== '.') words.push(word);
  }
  return { words, depth, dips };
}

function jointOf({ words }: Gap): string {
  if (words.some((word) => COMPARING.has(word) || word === 'compared')) return 'versus';
  return words.length > 2 ? 'far' : (words.at(-1) ?? 'touching');
}

/** The figures of a sentence, with what is the same for every pair of them. */
interface FigureRow {
  tokens: Tokens;
  figures: readonly Figure[];
  forms: string[];
  /** What joins each figure to the one before it, and at last the end of the row. */
  joints: string[];
}

export function figureRow(tokens: Tokens, figures: readonly Figure[]): FigureRow {
  const joints = figures.map((figure, at) => (at === 0 ? 'none' : jointOf(gapOf(tokens, figures[at - 1], figure))));
  return { tokens, figures, forms: figures.map((figure) => formOf(tokens, figure)), joints: [...joints, 'none'] };
}

export function pairFeatures({ tokens, figures, forms, joints }: FigureRow, [at, other]: [number, number]): Features {
  const { lexemes, words } = tokens;
  const [first, second] = [figures[at], figures[other]];
  const gap = gapOf(tokens, first, second);
  const features = new Features();
  for (let offset = 0; offset < 2; offset++) {
    features.addHash(mix(BEFORE + offset, lexemes[first.from - 1 - offset]?.wordHash ?? 0));
    features.addHash(mix(AFTER + offset, lexemes[second.to + offset]?.wordHash ?? 0));
  }
  for (const word of gap.words.slice(0, GAP_WORDS_READ)) features.addHash(mix(LEFT, hashText(word)), 0.6);
  for (const word of gap.words.slice(-GAP_WORDS_READ)) features.addHash(mix(RIGHT, hashText(word)), 0.6);
  for (const word of new Set(gap.words)) features.addHash(mix(GAP, hashText(word)), 0.3);
  const step = other - at;
  const joint = jointOf(gap);
  const [before, after] = [joints[at], joints[other + 1]];
  const isAlike = forms[at] === forms[other];
  const sizes = [first, second].map(({ value }) => Math.abs(value) + 1);
  return features
    .add(`step ${step} of ${Math.min(figures.length, 6)}`)
    .add(`step ${step} ${joint}`)
    .add(`joints ${before} ${joint} ${after} ${step === 1}`)
    .add(`before ${before} ${step === 1}`)
    .add(`after ${after} ${step === 1}`)
    .add(`in step ${joints[at + 1] === after} ${joints[other] === before} ${step}`)
    .add(`kinds ${first.kind} ${second.kind} ${isAlike}`)
    .add(`alike ${isAlike} ${joint}`)
    .add(`brackets ${Math.sign(gap.depth)} ${gap.dips}`)
    .add(`gap ${Math.round(Math.log2(gap.words.length + 1))}`)
    .add(`same word after ${words[first.to] === words[second.to]}`)
    .add(`same word before ${words[first.from - 1] === words[second.from - 1]}`)
    .add(`ratio ${Math.min(4, Math.round(Math.abs(Math.log2(sizes[0] / sizes[1]))))}`);
}

/** The figures of a sentence that are two arms' results for one outcome, in order. No figure is in two pairs. */
export function pairFigures(tokens: Tokens, figures: readonly Figure[], knowledge: Knowledge): FigurePair[] {
  if (figures.length < 2) return [];
  const row = figureRow(tokens, figures);
  const model = new LinearModel<'pair' | 'other'>(knowledge.weights(PAIR_MODEL));
  const likely = candidatePairs(figures)
    .map((places) => ({ places, chance: model.probabilities(pairFeatures(row, places)).pair }))
    .filter(({ chance }) => chance >= LEAST_PROBABILITY)
    .sort((a, b) => b.chance - a.chance);
  const used = new Set<number>();
  const pairs: FigurePair[] = [];
  for (const { places } of likely) {
    if (places.some((place) => used.has(place))) continue;
    for (const place of places) used.add(place);
    const [first, second] = places.map((place) => figures[place]);
    pairs.push({ from: first.from, to: second.to, first, second });
  }
  return pairs.sort((a, b) => a.from - b.from);
}
