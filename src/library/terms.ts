// What a record is indexed under. Pure, and of plain data, so that it can run in a worker or feed another engine.
import { studyDesign } from '../reading/study/design.ts';

import type { Design, Document } from '../shapes/document.ts';
import { abbreviationUses, findAbbreviations } from '../text/abbreviations.ts';
import { type Lexeme, lexemeOf } from '../text/lexeme.ts';
import { LexemeMemo } from '../text/memo.ts';
import { recordText } from '../text/passage.ts';
import { contains, overlaps, rangeOf, type TokenRange, type Tokens, tokenize } from '../text/tokens.ts';
import type { Concept, TermMatch, Vocabulary } from '../vocabulary/vocabulary.ts';
import { TermWriter } from './term-writer.ts';

/** Raise this when the terms or the design of a record change: every library then rebuilds its index. */
export const INDEX_VERSION = 3;

/** Longer numbers are counts and identifiers, which nobody searches for as words. */
const LONGEST_NUMBER = 3;
/** Mentions beyond these few hardly move a BM25 score, and only swell the index. */
const MOST_CONCEPT_REPEATS = 4;
/** Capitals up to this length, as in AIDS, are an acronym and not a word typed with the caps lock on. */
const LONGEST_PLAIN_ACRONYM = 4;
/** An indexer starts afresh past these, so that its memory does not grow with the import. */
const MOST_KNOWN = { concepts: 100_000, bytes: 16_000_000 };

/** Terms separated by spaces, and what a record is filtered and ranked by. */
export interface IndexEntry {
  title: string;
  body: string;
  /** The design, and the concepts of the MeSH headings. */
  tags: string;
  design: Design;
  year?: number;
  hasAbstract: boolean;
  retracted: boolean;
}

/** A record's tokens, the concepts named in them, and the token at which its abstract starts. */
interface RecordTerms {
  tokens: Tokens;
  concepts: TermMatch[];
  bodyStart: number;
}

/** No word starts with an underscore, so these never meet one. */
export const conceptTerm = (id: string): string =>
  `_${id.replace(/[^A-Za-z\d]/g, (sign) => `_${sign.charCodeAt(0).toString(36)}`)}`;
export const designTerm = (design: Design): string => `__${design.replace('-', '')}`;

export const isSearchable = ({ isContent, kind, word, value }: Lexeme): boolean =>
  isContent && (kind === 'word' || (word.length <= LONGEST_NUMBER && Number.isInteger(value)));

/** What a typed word may be indexed as. An acronym is not stemmed, and "ards" may be typed for "ARDS". */
export function stemsOf({ text, stem, word }: Lexeme): string[] {
  const otherCase = text === text.toUpperCase() ? text.toLowerCase() : text.toUpperCase();
  const isCaseInDoubt = text === word || text.length > LONGEST_PLAIN_ACRONYM;
  return isCaseInDoubt ? [...new Set([stem, lexemeOf(otherCase).stem])] : [stem];
}

/** A short form that the text defines stands for the concepts of its long form, whatever the vocabulary takes it for. */
function conceptsIn(tokens: Tokens, vocabulary: Vocabulary): TermMatch[] {
  const matches = vocabulary.match(tokens);
  const abbreviations = findAbbreviations(tokens, [{ from: 0, to: tokens.count }]);
  if (abbreviations.length === 0) return matches;
  const meanings = new Map(abbreviations.map((one) => [one, matches.filter((match) => overlaps(one.long, match))]));
  const concepts: TermMatch[] = [];
  let next = 0;
  for (const use of abbreviationUses({ lexemes: tokens.lexemes, count: tokens.count, abbreviations })) {
    const meant = meanings.get(use.abbreviation) ?? [];
    for (; next < matches.length && matches[next].from < use.to; next++) {
      if (!contains(use, matches[next])) concepts.push(matches[next]);
    }
    for (const { concept } of meant) concepts.push({ from: use.from, to: use.to, concept });
  }
  return concepts.concat(matches.slice(next));
}

export function recordTerms(document: Document, vocabulary: Vocabulary): RecordTerms {
  const tokens = tokenize(recordText(document));
  const bodyStart = rangeOf(tokens, { start: 0, end: document.title.length }).to;
  return { tokens, concepts: conceptsIn(tokens, vocabulary), bodyStart };
}

/** The numbers that a writer has given to terms so far. */
class KnownTerms {
  readonly writer = new TermWriter();
  /** 0 for a word that is not searchable. */
  readonly stems = new LexemeMemo((lexeme) => (isSearchable(lexeme) ? this.writer.add(lexeme.stem) : 0));
  readonly #vocabulary: Vocabulary;
  readonly #concepts = new Map<string, number>();
  readonly #lineages = new Map<Concept, number>();
  readonly #headings = new Map<string, number>();

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  get isFull(): boolean {
    const known = Math.max(this.#concepts.size, this.#lineages.size) + this.#headings.size;
    return known > MOST_KNOWN.concepts || this.writer.bytesUsed > MOST_KNOWN.bytes;
  }

  /** The list of a concept's term, then those of all that it is a kind of. */
  lineage(concept: Concept): number {
    let lineage = this.#lineages.get(concept);
    if (lineage === undefined) {
      const terms = [this.#concept(concept.id)];
      for (const { id } of this.#vocabulary.allBroader(concept.id)) terms.push(this.#concept(id));
      lineage = this.writer.addList(terms);
      this.#lineages.set(concept, lineage);
    }
    return lineage;
  }

  lineageOfHeading(heading: string): number {
    let lineage = this.#headings.get(heading);
    if (lineage === undefined) {
      const [concept] = this.#vocabulary.lookup(heading);
      lineage = concept ? this.lineage(concept) : 0;
      this.#headings.set(heading, lineage);
    }
    return lineage;
  }

  #concept(id: string): number {
    let term = this.#concepts.get(id);
    if (term === undefined) {
      term = this.writer.add(conceptTerm(id));
      this.#concepts.set(id, term);
    }
    return term;
  }
}

/** Turns records into index entries. It keeps each concept's ancestors, so use one for many records. */
export class Indexer {
  readonly #vocabulary: Vocabulary;
  #known: KnownTerms;

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
    this.#known = new KnownTerms(vocabulary);
  }

  entry(document: Document): IndexEntry {
    if (this.#known.isFull) this.#known = new KnownTerms(this.#vocabulary);
    const terms = recordTerms(document, this.#vocabulary);
    const design = studyDesign(terms.tokens, document);
    return {
      title: this.#termsIn(terms, { from: 0, to: terms.bodyStart }),
      body: this.#termsIn(terms, { from: terms.bodyStart, to: terms.tokens.count }),
      tags: `${designTerm(design)} ${this.#headingTerms(document.mesh ?? [])}`.trimEnd(),
      design,
      year: document.year,
      hasAbstract: document.abstract !== '',
      retracted: document.retracted === true,
    };
  }

  #termsIn({ tokens: { lexemes }, concepts }: RecordTerms, range: TokenRange): string {
    const { writer, stems } = this.#known;
    writer.write(stems.ofEach(lexemes, range.from, range.to));
    const lineages: number[] = [];
    for (const { from, concept } of concepts) {
      if (from >= range.from && from < range.to) lineages.push(this.#known.lineage(concept));
    }
    writer.writeUpTo(MOST_CONCEPT_REPEATS, lineages);
    return writer.take();
  }

  #headingTerms(headings: string[]): string {
    const { writer } = this.#known;
    const lineages: number[] = [];
    for (const heading of headings) lineages.push(this.#known.lineageOfHeading(heading));
    writer.writeUpTo(1, lineages);
    return writer.take();
  }
}
