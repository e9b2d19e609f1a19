// Plain text from what exports hold: stray HTML, superscripts, placeholders and run-together sections.
import { stripVTControlCharacters } from 'node:util';
import { decodeHTMLStrict } from 'entities/decode';

/** Only known tags are taken out: "P<a" and "<5 years" are text. */
const INLINE_TAG =
  /<\/?(?:jats:)?(?:i|b|u|em|strong|italic|bold|sub|inf|sc|scp|small|span|font|a)(?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'))*\s*>/gi;
const BLOCK_TAG = /<\/?(?:jats:)?(?:p|br|div|sec|li|ul|ol)(?:\s+[\w:-]+="[^"<>]*")*\s*\/?>/gi;
const HEADING = /<(?:jats:)?(?:h[1-6]|title)>([^<]{1,80})<\/(?:jats:)?(?:h[1-6]|title)>(?:\s*<(?:jats:)?p>)?/gi;
const SUPERSCRIPT = /<(?:jats:)?sup>([^<]{0,80})<\/(?:jats:)?sup>/gi;

const PLACEHOLDER =
  /^\W*(?:no abstract(?: is)?(?: available| provided| found)?(?: for this (?:article|item|record))?|(?:abstract )?(?:not available|unavailable)|publisher: abstract available from the publisher|n\/?a|null|none|nan|)\W*$/i;

/** A heading in capitals after the end of a sentence, where an export has put all sections on one line. */
const RUN_IN_HEADING = /(?<=[.?!)\]%]) (?=[A-Z]{4}[A-Z ,/&'()-]{2,50}: )/g;

/** White space as single spaces, and no control characters. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ').trim();

/** "10^5", so that it cannot be read as 105. A charge, a mark such as ®, or the "th" of 95th needs no caret. */
export const superscript = (text: string): string =>
  /^\s*[-−–+]?[\d.](?![+−]\s*$)/.test(text) ? `^${text.trim()}` : text;

export function sectionLine(label: string | undefined, text: string): string {
  const heading = label?.replace(/[\s:.]{1,5}$/, '').toUpperCase();
  return heading && text && !/^(?:UNLABELL?ED|ABSTRACT)$/.test(heading) ? `${heading}: ${text}` : text;
}

/** Text that was copied from a terminal may hold its colour codes. */
export const withoutColours = (text: string): string => (text.includes('\x1b') ? stripVTControlCharacters(text) : text);

function withoutHtml(text: string): string {
  const decoded = withoutColours(text.includes('&') ? decodeHTMLStrict(text) : text);
  if (!decoded.includes('<')) return decoded;
  return decoded
    .replace(INLINE_TAG, '')
    .replace(SUPERSCRIPT, (_, inside: string) => superscript(inside))
    .replace(HEADING, (_, label: string) => `\n${sectionLine(label, ' ')}`)
    .replace(BLOCK_TAG, '\n');
}

export const plainText = (text: string): string => oneLine(withoutHtml(text));

export const isPlaceholder = (text: string): boolean =>
  text.length < 100 && PLACEHOLDER.test(text) && !/\P{ASCII}{2}/u.test(text);

/** An abstract with its sections one to a line. A line that was broken in mid-sentence is joined again. */
export function plainAbstract(text: string): string {
  const lines = withoutHtml(text)
    .split(/[\r\n]+/)
    .map(oneLine)
    .filter(Boolean);
  const joined = lines.map(
    (line, index) =>
      (index === 0 ? '' : /[.?!]$/.test(lines[index - 1]) || /^[A-Z ]{4,}:/.test(line) ? '\n' : ' ') + line,
  );
  const abstract = joined.join('').replace(RUN_IN_HEADING, '\n');
  return isPlaceholder(abstract) ? '' : abstract;
}
