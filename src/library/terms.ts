// What a record is indexed under. Pure, and of plain data, so that it can run in a worker or feed another engine.
import { studyDesign } from '../reading/study/design.ts';

import type { Design, Document } from '../shapes/document.ts';
import { abbreviationUses, findAbbreviations } from '../text/abbreviations.ts';
import { type Lexeme, lexemeOf } from '../text/lexeme.ts';
import { LexemeMemo } from '../text/memo.ts';
import { recordText } from '../text/passage.ts';
import { contains, overlaps, rangeOf, type TokenRange, type Tokens, tokenize } from '../text/tokens.ts';
import type { TermMatch, Vocabulary } from '../vocabulary/vocabulary.ts';

/** Raise this when the terms or the design of a record change: every library then rebuilds its index. */
export const INDEX_VERSION = 2;

/** Longer numbers are counts and identifiers, which nobody searches for as words. */
const LONGEST_NUMBER = 3;
/** Mentions beyond these few hardly move a BM25 score, and only swell the index. */
const MOST_CONCEPT_REPEATS = 4;
/** Capitals up to this length, as in AIDS, are an acronym and not a word typed with the caps lock on. */
const LONGEST_PLAIN_ACRONYM = 4;
/** Of concepts and headings together. */
const MOST_CACHED = 100_000;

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
export interface RecordTerms {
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
const searchable = new LexemeMemo((lexeme) => Number(isSearchable(lexeme)));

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

/** A concept as an index term, and how often it was written in the field that `field` numbers. */
interface ConceptTerm {
  term: string;
  written: number;
  field: number;
}

/** Turns records into index entries. It keeps each concept's ancestors, so use one for many records. */
export class Indexer {
  readonly #vocabulary: Vocabulary;
  readonly #terms = new Map<string, ConceptTerm>();
  /** A concept's term, then those of all that it is a kind of: by its id, and by a MeSH heading. */
  readonly #lineages = new Map<string, ConceptTerm[]>();
  readonly #headings = new Map<string, ConceptTerm[]>();
  #field = 0;

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  entry(document: Document): IndexEntry {
    if (this.#terms.size + this.#headings.size > MOST_CACHED)
      for (const cache of [this.#terms, this.#lineages, this.#headings]) cache.clear();
    const terms = recordTerms(document, this.#vocabulary);
    const design = studyDesign(terms.tokens, document);
    return {
      title: this.#termsIn(terms, { from: 0, to: terms.bodyStart }),
      body: this.#termsIn(terms, { from: terms.bodyStart, to: terms.tokens.count }),
      tags: this.#tags(design, document.mesh ?? []),
      design,
      year: document.year,
      hasAbstract: document.abstract !== '',
      retracted: document.retracted === true,
    };
  }

  #termsIn({ tokens: { lexemes }, concepts }: RecordTerms, range: TokenRange): string {
    const terms: string[] = [];
    for (let index = range.from; index < range.to; index++) {
      if (searchable.of(lexemes[index])) terms.push(lexemes[index].stem);
    }
    this.#field++;
    for (const { from, concept } of concepts) {
      if (from >= range.from && from < range.to) this.#write(this.#lineage(concept.id), MOST_CONCEPT_REPEATS, terms);
    }
    return terms.join(' ');
  }

  #tags(design: Design, headings: string[]): string {
    this.#field++;
    const terms = [designTerm(design)];
    for (const heading of headings) {
      let lineage = this.#headings.get(heading);
      if (!lineage) {
        const [concept] = this.#vocabulary.lookup(heading);
        lineage = concept ? this.#lineage(concept.id) : [];
        this.#headings.set(heading, lineage);
      }
      this.#write(lineage, 1, terms);
    }
    return terms.join(' ');
  }

  #write(lineage: ConceptTerm[], mostRepeats: number, terms: string[]): void {
    for (const each of lineage) {
      if (each.field !== this.#field) {
        each.field = this.#field;
        each.written = 0;
      }
      if (each.written++ < mostRepeats) terms.push(each.term);
    }
  }

  #lineage(id: string): ConceptTerm[] {
    let lineage = this.#lineages.get(id);
    if (!lineage) {
      lineage = [id, ...this.#vocabulary.ancestors(id)].map((each) => this.#term(each));
      this.#lineages.set(id, lineage);
    }
    return lineage;
  }

  #term(id: string): ConceptTerm {
    let term = this.#terms.get(id);
    if (!term) {
      term = { term: conceptTerm(id), written: 0, field: 0 };
      this.#terms.set(id, term);
    }
    return term;
  }
}
