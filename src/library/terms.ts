// What a record is indexed under. Pure, and of plain data, so that it can run in a worker or feed another engine.
import { studyDesign } from '../reading/study/design.ts';

import type { Design, Document } from '../shapes/document.ts';
import { abbreviationUses, findAbbreviations } from '../text/abbreviations.ts';
import { type Lexeme, lexemeOf } from '../text/lexeme.ts';
import { recordText } from '../text/passage.ts';
import { contains, overlaps, rangeOf, type TokenRange, type Tokens, tokenize } from '../text/tokens.ts';
import type { TermMatch, Vocabulary } from '../vocabulary/vocabulary.ts';

/** Raise this when the terms or the design of a record change: every library then rebuilds its index. */
export const INDEX_VERSION = 1;

/** Longer numbers are counts and identifiers, which nobody searches for as words. */
const LONGEST_NUMBER = 3;
/** Mentions beyond these few hardly move a BM25 score, and only swell the index. */
const MOST_CONCEPT_REPEATS = 4;
/** Capitals up to this length, as in AIDS, are an acronym and not a word typed with the caps lock on. */
const LONGEST_PLAIN_ACRONYM = 4;
const MOST_CACHED_HEADINGS = 100_000;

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
  for (const use of abbreviationUses({ ...tokens, abbreviations })) {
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

/** A concept as an index term, linked to the terms of all that it is a kind of. */
interface TermNode {
  spaced: string;
  lineage?: TermNode[];
  /** How often it was written in the field that `field` numbers. */
  written: number;
  field: number;
}

/** Turns records into index entries. It keeps each concept's ancestors, so use one for many records. */
export class Indexer {
  readonly #vocabulary: Vocabulary;
  readonly #nodes = new Map<string, TermNode>();
  readonly #headings = new Map<string, string | undefined>();
  #field = 0;

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  entry(document: Document): IndexEntry {
    const terms = recordTerms(document, this.#vocabulary);
    const design = studyDesign(terms.tokens, document);
    return {
      title: this.#termsIn(terms, { from: 0, to: terms.bodyStart }),
      body: this.#termsIn(terms, { from: terms.bodyStart, to: terms.tokens.count }),
      tags: designTerm(design) + this.#headingTerms(document.mesh ?? []),
      design,
      year: document.year,
      hasAbstract: document.abstract !== '',
      retracted: document.retracted === true,
    };
  }

  #termsIn({ tokens, concepts }: RecordTerms, range: TokenRange): string {
    const stems: string[] = [];
    for (let index = range.from; index < range.to; index++) {
      if (isSearchable(tokens.lexemes[index])) stems.push(tokens.lexemes[index].stem);
    }
    let terms = stems.join(' ');
    this.#field++;
    for (const { from, concept } of concepts) {
      if (from >= range.from && from < range.to) terms += this.#withAncestors(concept.id, MOST_CONCEPT_REPEATS);
    }
    return terms;
  }

  #headingTerms(headings: string[]): string {
    if (this.#headings.size > MOST_CACHED_HEADINGS) this.#headings.clear();
    this.#field++;
    let terms = '';
    for (const heading of headings) {
      if (!this.#headings.has(heading)) this.#headings.set(heading, this.#vocabulary.lookup(heading)[0]?.id);
      const id = this.#headings.get(heading);
      if (id) terms += this.#withAncestors(id, 1);
    }
    return terms;
  }

  #withAncestors(id: string, mostRepeats: number): string {
    const node = this.#node(id);
    node.lineage ??= [id, ...this.#vocabulary.ancestors(id)].map((each) => this.#node(each));
    let terms = '';
    for (const each of node.lineage) {
      if (each.field !== this.#field) {
        each.field = this.#field;
        each.written = 0;
      }
      if (each.written++ < mostRepeats) terms += each.spaced;
    }
    return terms;
  }

  #node(id: string): TermNode {
    let node = this.#nodes.get(id);
    if (!node) {
      node = { spaced: ` ${conceptTerm(id)}`, written: 0, field: 0 };
      this.#nodes.set(id, node);
    }
    return node;
  }
}
