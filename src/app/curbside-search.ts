import type { Source, SearchOptions as SourceOptions } from '../library/source.ts';
import { toAnalysis } from '../reading/analysis.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import { readDocument, readText } from '../reading/read.ts';
import type { Analysis, Span } from '../shapes/analysis.ts';
import type { Document } from '../shapes/document.ts';
import { isWithin } from '../vocabulary/vocabulary.ts';

const USUAL_LIMIT = 10;
/** Relations are not indexed, so this many of the best records are read for them. */
const MOST_READ = 300;

/** How to narrow a search. */
export interface SearchOptions extends SourceOptions {
  /** Only records that compare what the query names with this. */
  comparedWith?: string;
  /** Only records that combine what the query names with this. */
  combinedWith?: string;
}

type Names = (span: Span, analysis: Analysis) => boolean;

/** A span names a term if it holds its words, one of its concepts, or a member of its class. */
function namer(term: string, knowledge: Knowledge): Names {
  const wanted = toAnalysis(readText(term, knowledge)).concepts.flatMap(({ id }) => id || []);
  const isWanted = (id: string): boolean => wanted.some((other) => isWithin(id, other, knowledge.vocabulary));
  return ({ start, end, text }, { concepts }) =>
    text.toLowerCase().includes(term.toLowerCase()) ||
    concepts.some((concept) => concept.start < end && start < concept.end && isWanted(concept.id));
}

/** Every relation but a combination, and a naming of the same thing, sets one treatment against another. */
function pairsOf({ sentences }: Analysis, isCombined: boolean): [Span, Span][] {
  return sentences
    .flatMap(({ relations }) => relations)
    .filter(({ kind }) => kind !== 'specification' && (kind === 'combination') === isCombined)
    .flatMap(({ from, to }): [Span, Span][] => [
      [from, to],
      [to, from],
    ]);
}

/** Ranked records, kept to those that state the relations asked for. */
export async function searchSource(
  source: Source,
  knowledge: Knowledge,
  query: string,
  { comparedWith, combinedWith, limit = USUAL_LIMIT, ...filters }: SearchOptions,
): Promise<Document[]> {
  const partners = [
    { term: comparedWith, isCombined: false },
    { term: combinedWith, isCombined: true },
  ].flatMap(({ term, isCombined }) => (term ? [{ term, isCombined, names: namer(term, knowledge) }] : []));
  if (partners.length === 0) return source.search(query, { ...filters, limit });
  const namesQuery = namer(query, knowledge);
  const words = [query, ...partners.map(({ term }) => term)].join(' ');
  const candidates = await source.search(words, { ...filters, limit: Math.max(limit, MOST_READ) });
  const related = candidates.filter((document) => {
    const analysis = toAnalysis(readDocument(document, knowledge));
    return partners.every(({ isCombined, names }) =>
      pairsOf(analysis, isCombined).some(([one, other]) => namesQuery(one, analysis) && names(other, analysis)),
    );
  });
  return related.slice(0, limit);
}
