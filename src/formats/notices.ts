// Retractions, expressions of concern and conference abstracts, from what any database says of a record.
import type { Document } from '../shapes/document.ts';
import { doiIn, titleId } from './ids.ts';

type Draft = Omit<Document, 'id'>;

const TYPES = {
  retracted: /^retracted(?: (?:publication|article))?$/i,
  retraction: /^(?:retraction(?: of publication| notice| note)?|notice of retraction)$/i,
  conference: /^(?:conference|meeting)[ -](?:abstract|proceedings?|review)$/i,
};

/** The clinical word, as in "Retracted eardrums", has no colon or bracket beside it. */
const TITLES = {
  retracted: /^\W?retracted(?: article| chapter)?(?: ?:|[\])]| [-–—] )|[([]retracted(?: article\b| in\b|[\])])/i,
  retraction:
    /^\W?(?:(?:notice|statement) of )?retraction(?: note| notice| statement)?(?: (?:to|of|for|on))?(?: ?:|(?= ?["“‘]))/i,
  concern: /^\W?(?:editorial )?expression of concern(?: (?:to|for|on|regarding|about))?(?: ?:|(?= ?["“‘]))/i,
};

/** The paper that a notice names in its title, by the DOI or the title that it quotes. */
function namedInTitle(title: string, opening: RegExp): string[] | undefined {
  if (!opening.test(title)) return undefined;
  const rest = title.replace(opening, '');
  const doi = doiIn(rest.replace(/[\])\s.]{1,8}$/, ''));
  const quoted = /^ ?["“]([^"”]+)["”]/.exec(rest)?.[1] ?? rest.split(/ [([](?=.{0,200}?(?:19|20)\d\d)/, 1)[0];
  const id = doi ? `doi:${doi}` : titleId(quoted);
  return id ? [id] : undefined;
}

/** Sets the flags that a record's publication types and title call for. A flag is never cleared. */
export function withNotices(record: Draft): Draft {
  const { title, publicationTypes = [] } = record;
  const isOfType = (type: RegExp): boolean => publicationTypes.some((name) => type.test(name));
  const isNotice = isOfType(TYPES.retraction) || Boolean(record.retracts?.length);
  const flagged = { ...record };
  if (isOfType(TYPES.retracted) || (!isNotice && TITLES.retracted.test(title))) flagged.retracted = true;
  if (isOfType(TYPES.conference)) flagged.conferenceAbstract = true;
  if (!record.retracts?.length) {
    flagged.retracts =
      namedInTitle(title, TITLES.retraction) ?? (isNotice ? namedInTitle(title, TITLES.retracted) : undefined);
  }
  if (!record.concerns?.length) flagged.concerns = namedInTitle(title, TITLES.concern);
  return flagged;
}
