import type { Knowledge } from '../../../src/reading/knowledge.ts';
import { lexemeOf } from '../../../src/text/lexeme.ts';
import { tokenize } from '../../../src/text/tokens.ts';
import { type DataFolder, spannedText } from '../../data.ts';
import { toSlotExample } from '../../slot-examples.ts';
import { type Candidate, findCandidates } from './candidates.ts';

/** Enough for about as many candidates as the thesis had. */
const ABSTRACTS = 25;
/** The thesis set its thresholds by eye. These are the shares of the candidates that they removed (Table 4.3). */
const REMOVED_BY_TF_IDF = 1 - 1330 / 1977;
const REMOVED_BY_SPECIFICITY = 1 - 1414 / 1977;

type Counts = Map<string, number>;

/** For each lemma, how many documents hold it, and its most uses in one. */
function survey(documents: readonly string[][]): { holders: Counts; most: Counts } {
  const holders: Counts = new Map();
  const most: Counts = new Map();
  for (const lemmas of documents) {
    const uses: Counts = new Map();
    for (const lemma of lemmas) uses.set(lemma, (uses.get(lemma) ?? 0) + 1);
    for (const [lemma, count] of uses) {
      holders.set(lemma, (holders.get(lemma) ?? 0) + 1);
      most.set(lemma, Math.max(most.get(lemma) ?? 0, count));
    }
  }
  return { holders, most };
}

function generalDocuments(data: DataFolder): string[][] {
  const documents = data.text('syntax/ewt-train.conllu').split('# newdoc').slice(1);
  return documents.map((document) =>
    [...document.matchAll(/^\d+\t([^\t]+)/gm)].map(([, form]) => lexemeOf(form).lemma),
  );
}

function without(candidates: Candidate[], share: number, score: (noun: string) => number): Candidate[] {
  const scores = candidates.map(({ noun }) => score(noun));
  const threshold = scores.toSorted((a, b) => a - b)[Math.floor(scores.length * share)];
  return candidates.filter((_, index) => scores[index] >= threshold);
}

/** The candidates of the first abstracts of EBM-NLP's dev part: all of them, and those that each filter keeps. */
export function candidateSets(
  data: DataFolder,
  knowledge: Knowledge,
): Record<'none' | 'tf-idf' | 'p(c|n)', Candidate[]> {
  const rows = data.rows('ebm-nlp/dev', spannedText);
  const all = rows
    .slice(0, ABSTRACTS)
    .flatMap((row, number) => findCandidates(toSlotExample(row, knowledge), number, knowledge));
  const others = generalDocuments(data);
  const abstracts = rows.slice(0, Math.max(ABSTRACTS, others.length));
  const medical = survey(abstracts.map(({ text }) => tokenize(text).lexemes.map(({ lemma }) => lemma)));
  const general = survey(others);
  const holders = (noun: string): number => medical.holders.get(noun) ?? 1;
  const tfIdf = (noun: string): number =>
    (1 + Math.log(medical.most.get(noun) ?? 1)) * Math.log(abstracts.length / holders(noun));
  const specificity = (noun: string): number => holders(noun) / (holders(noun) + (general.holders.get(noun) ?? 0));
  return {
    none: all,
    'tf-idf': without(all, REMOVED_BY_TF_IDF, tfIdf),
    'p(c|n)': without(all, REMOVED_BY_SPECIFICITY, specificity),
  };
}
