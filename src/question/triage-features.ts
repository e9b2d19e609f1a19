import { Features } from '../learn/features.ts';
import { contains, type TokenRange } from '../text/tokens.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { opensQuestion, type Part } from './grammar/parts.ts';
import type { QuestionReading } from './read.ts';
import { THEMES } from './themes.ts';
import { conceptsIn, type Wording } from './wording.ts';

/** The three kinds of feature in Yu, Sable and Zhu, each as a bag of names. */
export const BAGS = {
  words: ({ lexemes }: Wording): string[] => lexemes.filter(({ kind }) => kind !== 'sign').map(({ word }) => word),
  concepts: ({ concepts }: Wording): string[] => concepts.flatMap(({ concept }) => concept.id || []),
  types: ({ concepts }: Wording): string[] => concepts.flatMap(({ concept }) => concept.types),
};

const MASKED_GROUPS = ['disease', 'chemical', 'anatomy', 'organism'];
const LONGEST_OPENING = 5;
const LETTERS_A_GRAM = 5;

type Theme = TokenRange & { tag: string };

/** The stems of a range, with a group's name for each run of its concepts, and a theme's for its words: "what is CHEMICAL". */
function masked({ lexemes, conceptAt }: Wording, { from, to }: TokenRange, themes: readonly Theme[] = []): string[] {
  const stems = lexemes.slice(from, to).flatMap(({ kind, stem }, offset) => {
    const index = from + offset;
    const group = conceptAt[index]?.concept.group;
    if (group && MASKED_GROUPS.includes(group)) return group.toUpperCase();
    const theme = themes.find((other) => other.from <= index && index < other.to);
    return theme?.tag ?? (kind === 'sign' ? [] : kind === 'number' ? 'NUMBER' : stem);
  });
  return stems.filter((stem, index) => stem !== stems[index - 1]);
}

export const grams = (items: readonly string[], ...lengths: number[]): string[] =>
  lengths.flatMap((length) => items.slice(length - 1).map((_, index) => items.slice(index, index + length).join(' ')));

/** With no question mark, the question is what follows "I wondered", or else all that was said. */
function askedParts(parts: readonly Part[], themes: readonly Theme[]): readonly TokenRange[] {
  if (parts.some(({ isAsked }) => isAsked)) return parts.filter(({ isAsked }) => isAsked);
  const start = themes.find(({ tag }) => tag === 'asking')?.from ?? 0;
  return parts.filter(({ to }) => to > start);
}

/** The bags, and beside them the wording of the clause that asks: a story before it should not drown it. */
export function triageFeatures({ wording, parse }: QuestionReading, vocabulary: Vocabulary): Features {
  const whole = { from: 0, to: wording.count };
  const themes = THEMES.findAll(wording);
  const asked = askedParts(parse.parts, themes);
  const main = asked.find(({ from }) => opensQuestion(wording, from)) ?? asked.at(-1) ?? whole;
  const topicsOf = (range: TokenRange): string[] => [
    ...themes.filter((theme) => contains(range, theme)).map(({ tag }) => tag),
    ...conceptsIn(wording, range).map(({ concept }) => concept.group),
  ];
  const topics = [...new Set(topicsOf(main))].sort();
  const clause = ['^', ...masked(wording, main), '$'];
  const askedConcepts = asked.flatMap((part) => conceptsIn(wording, part)).map(({ concept }) => concept);
  const askedWords = asked.flatMap(({ from, to }) => wording.words.slice(from, to));
  return weighed([
    [1, wording.lexemes.map(({ kind, stem }) => (kind === 'number' ? 'NUMBER' : stem))],
    [0.4, BAGS.concepts(wording)],
    [0.5, BAGS.types(wording)],
    [0.5, askedConcepts.flatMap(({ id }) => (id ? [...vocabulary.ancestors(id)] : []))],
    [0.6, grams(wording.words, 2)],
    [0.6, grams(masked(wording, whole), 2)],
    [0.5, grams(masked(wording, whole, themes), 2)],
    [1, grams(clause, 1, 2, 3)],
    [0.7, grams(['^', ...masked(wording, main, themes), '$'], 2, 3)],
    [0.5, asked.flatMap((part) => masked(wording, part))],
    [0.4, masked(wording, wording.sentences.at(-1) ?? whole, themes)],
    [0.6, askedWords.flatMap((word) => grams([...`<${word}>`], LETTERS_A_GRAM))],
    [0.5, topics],
    [0.5, asked.flatMap(topicsOf)],
    [0.5, topicsOf(whole)],
    [
      0.6,
      topics.flatMap((topic, index) =>
        [...topics.slice(index + 1), clause[1], `${clause[1]} ${clause[2]}`].map((other) => `${topic} ${other}`),
      ),
    ],
    [
      0.5,
      [
        ...clause.slice(1, LONGEST_OPENING).map((_, index) => clause.slice(0, index + 2).join(' ')),
        `rule ${parse.main?.rule.asks} ${parse.main?.rule.isFragment}`,
        `sentences ${Math.min(wording.sentences.length, 4)} ${Math.min(asked.length, 3)}`,
        `length ${Math.round(Math.log2(wording.count + 1))}`,
      ],
    ],
  ]);
}

/** Each group of names as a vector whose length is the group's weight, however many names it has. */
function weighed(groups: [weight: number, names: string[]][]): Features {
  const features = new Features();
  for (const [group, [weight, names]] of groups.entries()) {
    const distinct = new Set(names);
    for (const name of distinct) features.add(`${group} ${name}`, weight / Math.sqrt(distinct.size));
  }
  return features;
}
