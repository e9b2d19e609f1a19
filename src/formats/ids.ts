import type { Document } from '../shapes/document.ts';

const HASH_DIGITS = 16;
/** "Reply" and "Editorial comment" head many different pieces by one author in one year. */
const SHORTEST_TELLING_TITLE = 3;

export const digest = (...parts: unknown[]): string =>
  // Not imported, since every answer loads this file and none needs the module.
  process
    .getBuiltinModule('node:crypto')
    .createHash('sha256')
    .update(JSON.stringify(parts))
    .digest('hex')
    .slice(0, HASH_DIGITS);

/** The DOI in a field or a link, bare and in lower case. */
export function doiIn(text: string): string | undefined {
  const unescaped = text.includes('%') ? text.replace(/%2f/gi, '/').replace(/%28/g, '(').replace(/%29/g, ')') : text;
  return /(?<![\d.])10\.\d{4,9}\/\S+/
    .exec(unescaped)?.[0]
    .replace(/[.,;]$/, '')
    .toLowerCase();
}

/** The PMID that a field holds, also as spreadsheets and databases dress it: `PMID: 123`, `1,234`, `1.23E+02`. */
export function pmidIn(text: string): string | undefined {
  const bare = text
    .normalize('NFKC')
    .trim()
    .replace(/^(?:pmid|pubmed|medline|nlm)\s*:?\s*/i, '');
  const [, first, decimals, exponent] = /^(\d)[.,](\d+)E\+?(\d+)$/i.exec(bare) ?? [];
  // With fewer decimals than that, digits have been rounded away.
  if (exponent) return decimals.length === Number(exponent) ? first + decimals : undefined;
  const digits = /^\d{1,3}(?:[,.'\s]\d{3})+$/.test(bare) ? bare.replace(/\D/g, '') : bare.replace(/[.,]00?$/, '');
  return /^0*([1-9]\d{0,8})$/.exec(digits)?.[1];
}

/** The id of a record that was given none. */
export function derivedId({ pmid, doi, title, abstract, year, authors }: Omit<Document, 'id'>): string {
  if (pmid) return `pmid:${pmid}`;
  return doi ? `doi:${doi}` : `hash:${digest(title, abstract, year, authors?.[0])}`;
}

/** Every id that a record is found under. */
export function idsOf({ id, pmid, doi, otherIds = [] }: Document): string[] {
  return [...new Set([id, ...(pmid ? [`pmid:${pmid}`] : []), ...(doi ? [`doi:${doi}`] : []), ...otherIds])];
}

/** The ids that a typed one may stand for: itself, or a bare or linked PMID or DOI. */
export function readingsOfId(typed: string): string[] {
  const pmid = pmidIn(typed.replace(/^https?:\/\/pubmed\.ncbi\.nlm\.nih\.gov\/(\d+)\/?$/, '$1'));
  const doi = doiIn(typed);
  return [typed, ...(pmid ? [`pmid:${pmid}`] : []), ...(doi ? [`doi:${doi}`] : [])];
}

export const plainWords = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** A title as an id, blind to case, accents and punctuation. A title too short to tell studies apart has none. */
export function titleId(title: string): string | undefined {
  const words = plainWords(title);
  return words.length < SHORTEST_TELLING_TITLE ? undefined : `title:${digest(words.join(''))}`;
}
