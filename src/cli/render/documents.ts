import type { Document } from '../../shapes/document.ts';
import { citationOf, linkOf } from '../../shapes/wording.ts';
import { neutralise, type Terminal, wrap } from '../terminal.ts';

/** A record's citation, with its id and link beneath. */
export function renderCitation(document: Document, { paint, width }: Terminal, first: string = ''): string {
  const citation = [document.retracted && paint('red', 'RETRACTED'), neutralise(citationOf(document))];
  const address = neutralise([document.id, linkOf(document)].filter(Boolean).join('  '));
  return `${wrap(citation.filter(Boolean).join(' '), width, first)}\n${' '.repeat(first.length)}${paint('dim', address)}`;
}

/** Ranked records. */
export function renderDocuments(documents: Document[], terminal: Terminal): string {
  const digits = String(documents.length).length;
  return documents
    .map((document, index) => renderCitation(document, terminal, `${String(index + 1).padStart(digits)}. `))
    .join('\n');
}
