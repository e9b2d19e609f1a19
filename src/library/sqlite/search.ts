import type { Document } from '../../shapes/document.ts';
import { tokenize } from '../../text/tokens.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import type { SearchOptions } from '../source.ts';
import { conceptTerm, isSearchable, stemsOf } from '../terms.ts';
import type { Database } from './database.ts';
import { anyTerm } from './expressions.ts';
import { Records } from './records.ts';
import { filterValues, MATCHING, RELEVANCE } from './retrieve.ts';

export function searchRecords(
  database: Database,
  vocabulary: Vocabulary,
  query: string,
  options: SearchOptions,
): Document[] {
  const tokens = tokenize(query);
  const concepts = vocabulary.match(tokens).map(({ concept }) => conceptTerm(concept.id));
  const expression = anyTerm([...tokens.lexemes.filter(isSearchable).flatMap(stemsOf), ...concepts].slice(0, 100));
  if (!expression) return [];
  const sql = `SELECT number FROM ${MATCHING} ORDER BY ${RELEVANCE} DESC, number LIMIT ?5`;
  const rows = database.rows<[number]>(sql, expression, ...filterValues(options), options.limit ?? 10);
  return new Records(database).each(rows.map(([number]) => number)).map(({ document }) => document);
}
