import { z } from 'zod';
import { conditionalRandomField } from '../../src/learn/crf.ts';
import { type LabelledRange, toTags } from '../../src/learn/spans.ts';
import type { Weights } from '../../src/learn/weights.ts';
import { type Clues, gatherClues } from '../../src/reading/concepts/clues.ts';
import { conceptFeatures } from '../../src/reading/concepts/features.ts';
import { ID_BASE, nameKey } from '../../src/reading/concepts/link.ts';
import { TAGGER_MODEL, tagConcepts } from '../../src/reading/concepts/tag.ts';
import { type Passage, parsePassage } from '../../src/text/passage.ts';
import { overlaps, rangeOf, spanOf } from '../../src/text/tokens.ts';
import type { Vocabulary } from '../../src/vocabulary/vocabulary.ts';
import { type DataFolder, spannedText, spanRow } from '../data.ts';
import { bothKnowledges } from '../knowledge.ts';
import type { Recipe } from '../recipe.ts';

const LEAST_AGREEMENT = 0.6;

const linkedText = spannedText.extend({ spans: z.array(spanRow.extend({ concept: z.string().nullish() })) });

interface Example {
  passage: Passage;
  ranges: (LabelledRange & { id?: string | null })[];
}

function examplesOf(data: DataFolder, set: string): Example[] {
  return data.rows(`${set}/train`, linkedText).map(({ text, spans }) => {
    const passage = parsePassage(text);
    return {
      passage,
      ranges: spans.map((span) => ({ ...rangeOf(passage, span), kind: span.label, id: span.concept })),
    };
  });
}

function fit(examples: readonly { clues: Clues; ranges: LabelledRange[] }[], epochs: number): Weights {
  return conditionalRandomField({ bits: 18, epochs, dropout: 0.35 }).fit(
    examples.flatMap(({ clues }) => conceptFeatures(clues)),
    examples.flatMap(({ clues, ranges }) => clues.passage.sentences.map((sentence) => toTags(ranges, sentence))),
  ).weights;
}

/** The concept that most abstracts give to each name. Acronyms are left out: each means something else in the next abstract. */
function learnLinks(examples: readonly Example[], vocabulary: Vocabulary): { names: number[]; ids: number[] } {
  const seen = new Map<number, string[]>();
  const singleWords = new Set<number>();
  for (const { passage, ranges } of examples) {
    const own = new Set<number>();
    for (const { id, ...range } of ranges) {
      if (!id || !vocabulary.concept(id) || !/[a-z]{4}/.test(spanOf(passage, range).text)) continue;
      const key = nameKey(passage, range);
      if (!own.has(key)) seen.set(key, [...(seen.get(key) ?? []), id]);
      own.add(key);
      if (range.to - range.from === 1 && range.kind === 'disease') singleWords.add(key);
    }
  }
  const links = [...seen].flatMap(([name, ids]) => {
    // "Impairment" alone means whatever its abstract is about, and one abstract cannot show that.
    const least = Math.max(singleWords.has(name) ? 2 : 1, ids.length * LEAST_AGREEMENT);
    const id = ids.find((each) => ids.filter((other) => other === each).length >= least);
    return id ? [{ name, id: Number.parseInt(id, ID_BASE) }] : [];
  });
  return { names: links.map(({ name }) => name), ids: links.map(({ id }) => id) };
}

export const concepts: Recipe = {
  name: TAGGER_MODEL,
  async train(data) {
    const { mesh, builtIn } = await bothKnowledges(data);
    const cdr = examplesOf(data, 'bc5cdr');
    const ncbi = examplesOf(data, 'ncbi-disease');
    // The NCBI corpus marks no chemicals, so a first tagger marks them there.
    const first = fit(
      cdr.map(({ passage, ranges }) => ({ clues: gatherClues(passage, mesh), ranges })),
      3,
    );
    for (const { passage, ranges } of ncbi) {
      const chemicals = tagConcepts(gatherClues(passage, mesh), first).filter(
        (range) => range.kind === 'chemical' && /[a-z]{4}/.test(spanOf(passage, range).text),
      );
      ranges.push(...chemicals.filter((chemical) => !ranges.some((range) => overlaps(range, chemical))));
    }
    const examples = [...cdr, ...ncbi];
    const weights = fit(
      examples.flatMap(({ passage, ranges }) =>
        [mesh, builtIn].map((each) => ({ clues: gatherClues(passage, each), ranges })),
      ),
      9,
    );
    return { ...weights, parameters: { ...weights.parameters, ...learnLinks(examples, mesh.vocabulary) } };
  },
};
