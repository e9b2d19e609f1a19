import { z } from 'zod';
import { findConcepts } from '../../../src/reading/concepts/find.ts';
import { findRelations, relate } from '../../../src/reading/relations/find.ts';
import { describeName } from '../../../src/reading/relations/names.ts';
import { tagSlots } from '../../../src/reading/slots/tag.ts';
import { tagSyntax } from '../../../src/reading/syntax/tag.ts';
import type { Relation } from '../../../src/shapes/analysis.ts';
import { type Passage, parsePassage } from '../../../src/text/passage.ts';
import { PhraseTable } from '../../../src/text/phrases.ts';
import { matchBrackets } from '../../../src/text/sentences.ts';
import { type TokenRange, tokenize } from '../../../src/text/tokens.ts';
import type { Experiment, Setting } from '../harness/experiment.ts';
import { percent, section, table } from '../harness/markdown.ts';
import { bootstrap, type Counts, f1, precision, recall, totalCounts } from '../harness/metrics.ts';
import { relationsByCues } from './cue-words.ts';

const labelledRelation = z.object({ kind: z.string(), from: z.string(), to: z.string() });
const relationRow = z.object({ text: z.string(), relations: z.array(labelledRelation) });
type Labelled = z.infer<typeof labelledRelation>;

/** How many words one name may have over another that it holds, and still be the same name. */
const SLACK = 4;

/** `given` holds, for each sentence, the interventions that the labels name. */
type Method = (passage: Passage, given: TokenRange[][], setting: Setting) => Relation[];

const METHODS: Record<string, Method> = {
  'Cue words, with parentheses': (passage, given) => given.flatMap((names) => relationsByCues(passage, names, true)),
  'Cue words, without parentheses': (passage, given) =>
    given.flatMap((names) => relationsByCues(passage, names, false)),
  Shipped(passage, given, { knowledge }) {
    const place = { passage, tags: tagSyntax(passage, knowledge).tags, closeOf: matchBrackets(passage) };
    return passage.sentences.flatMap((sentence, number) =>
      relate(
        { ...place, sentence },
        given[number].map((range) => describeName(passage, range)),
      ),
    );
  },
  'Shipped, finding the interventions itself'(passage, _, { knowledge }) {
    const concepts = findConcepts(passage, knowledge);
    const syntax = tagSyntax(passage, knowledge);
    return findRelations(passage, concepts, syntax, tagSlots(passage, concepts, syntax, knowledge)).flat();
  },
};

function isSameName(a: string, b: string): boolean {
  const [short, long] = [a, b].map((name) => tokenize(name).words).sort((x, y) => x.length - y.length);
  return long.length - short.length <= SLACK && ` ${long.join(' ')} `.includes(` ${short.join(' ')} `);
}

const isSamePair = (a: Labelled, b: Labelled): boolean =>
  (isSameName(a.from, b.from) && isSameName(a.to, b.to)) || (isSameName(a.from, b.to) && isSameName(a.to, b.from));

/** `wrong` counts the labelled pairs that were found under another kind. */
function count(wanted: Labelled[], relations: Relation[]): Counts & { wrong: number } {
  const stated = relations.map(({ kind, from, to }) => ({ kind, from: from.text, to: to.text }));
  const left = [...new Map(stated.map((relation) => [JSON.stringify(relation), relation])).values()];
  const found = left.length;
  const take = (matches: (other: Labelled) => boolean): boolean => {
    const at = left.findIndex(matches);
    return at >= 0 && left.splice(at, 1).length > 0;
  };
  const missed = wanted.filter((label) => !take((other) => other.kind === label.kind && isSamePair(label, other)));
  const wrong = missed.filter((label) => take((other) => isSamePair(label, other))).length;
  return { hits: wanted.length - missed.length, found, wanted: wanted.length, wrong };
}

function tableRow(rows: ReturnType<typeof count>[], seed: number): (string | number)[] {
  const { hits, found, wanted } = totalCounts(rows);
  const wrong = rows.reduce((sum, row) => sum + row.wrong, 0);
  const scores = [precision, recall, f1].map((score) => bootstrap(rows, (drawn) => score(totalCounts(drawn)), seed));
  return [hits, wrong, wanted - hits - wrong, found - hits - wrong, ...scores.map(percent)];
}

/** Niu, section 3.2: cue words with priorities, against the shipped method. */
export const relations: Experiment = {
  name: 'relations',
  run(setting) {
    const rows = setting.data.rows('relations/dev', relationRow).map((row) => {
      const passage = parsePassage(row.text);
      const names = new PhraseTable({ name: row.relations.flatMap(({ from, to }) => [from, to]).join(',') });
      return {
        passage,
        wanted: row.relations,
        given: passage.sentences.map((sentence) => names.findAll(passage, sentence)),
      };
    });
    const results = Object.entries(METHODS).map(([name, method]) => [
      name,
      ...tableRow(
        rows.map(({ passage, given, wanted }) => count(wanted, method(passage, given, setting))),
        setting.seed,
      ),
    ]);
    return section(
      `relations/dev: ${rows.flatMap(({ wanted }) => wanted).length} relations (Table 3.4)`,
      'As in the thesis, the interventions are given, except in the last row.',
      table(['Method', 'Correct', 'Wrong', 'Missing', 'False positive', 'Precision', 'Recall', 'F'], results),
    );
  },
};
