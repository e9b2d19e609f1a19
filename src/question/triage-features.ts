import { Features } from '../learn/features.ts';
import type { TokenRange } from '../text/tokens.ts';
import { opensQuestion } from './grammar/parts.ts';
import type { QuestionReading } from './read.ts';
import type { Wording } from './wording.ts';

/** The three kinds of feature in Yu, Sable and Zhu, each as a bag of names. */
export const BAGS = {
  words: ({ lexemes }: Wording): string[] =>
    lexemes.filter(({ kind }) => kind !== 'sign').map(({ word }) => `w ${word}`),
  concepts: ({ concepts }: Wording): string[] =>
    concepts.filter(({ concept }) => concept.id).map(({ concept }) => `c ${concept.id}`),
  types: ({ concepts }: Wording): string[] =>
    concepts.flatMap(({ concept }) => concept.types.map((type) => `t ${type}`)),
};

const MASKED_GROUPS = ['disease', 'chemical', 'anatomy', 'organism'];
const LONGEST_OPENING = 5;

/** The stems of a range, with a group's name for each run of its concepts: "what is CHEMICAL". */
function masked({ lexemes, conceptAt }: Wording, { from, to }: TokenRange): string[] {
  const stems = lexemes.slice(from, to).flatMap(({ kind, stem }, offset) => {
    const group = conceptAt[from + offset]?.concept.group;
    if (group && MASKED_GROUPS.includes(group)) return group.toUpperCase();
    return kind === 'sign' ? [] : kind === 'number' ? 'NUMBER' : stem;
  });
  return stems.filter((stem, index) => stem !== stems[index - 1]);
}

const grams = (prefix: string, stems: readonly string[], length: number): string[] =>
  stems.slice(length - 1).map((_, index) => `${prefix} ${stems.slice(index, index + length).join(' ')}`);

/** The bags, and beside them the wording of the part that asks: a story before it should not drown it. */
export function triageFeatures({ wording, parse }: QuestionReading): Features {
  const asked = parse.parts.filter(({ isAsked }) => isAsked);
  const main = asked.find(({ from }) => opensQuestion(wording, from)) ?? asked.at(-1) ?? parse.parts.at(-1);
  const clause = main ? ['^', ...masked(wording, main), '$'] : [];
  const whole = masked(wording, { from: 0, to: wording.count });
  const groups: [weight: number, names: string[]][] = [
    [1, [...wording.lexemes.map(({ stem }) => `s ${stem}`), ...BAGS.concepts(wording)]],
    [0.5, BAGS.types(wording)],
    [0.8, grams('b', whole, 2)],
    [1, [...grams('q', clause, 1), ...grams('q', clause, 2), ...grams('q', clause, 3)]],
    [0.5, asked.flatMap((part) => grams('a', masked(wording, part), 1))],
    [
      0.5,
      [
        ...clause.slice(1, LONGEST_OPENING).map((_, index) => `o ${clause.slice(0, index + 2).join(' ')}`),
        `rule ${parse.main?.rule.asks} ${parse.main?.rule.isFragment}`,
        `sentences ${Math.min(wording.sentences.length, 4)} ${Math.min(asked.length, 3)}`,
        `length ${Math.round(Math.log2(wording.count + 1))}`,
      ],
    ],
  ];
  const features = new Features();
  for (const [weight, names] of groups) {
    const distinct = new Set(names);
    for (const name of distinct) features.add(name, weight / Math.sqrt(distinct.size));
  }
  return features;
}
