// PMC's full-text XML. The citation and the abstract are kept, and the body is not.
import type { Document } from '../shapes/document.ts';
import { wordSet } from '../text/words.ts';
import { entryAt } from './entry.ts';
import { doiIn, pmidIn } from './ids.ts';
import { sectionLine } from './markup.ts';
import { finishRecord, yearIn } from './record.ts';
import type { XmlFormat } from './xml.ts';
import { childElements, find, findAll, textAt, textOfElement, textsAt, type XmlElement } from './xml-tree.ts';

const NO_ABSTRACTS = wordSet('graphical teaser toc video precis short highlights author-highlights');
/** Dates that JATS files list among those of publication. */
const NOT_PUBLICATION = wordSet('nihms-submitted pmc-release received accepted retracted corrected ecorrected');

const ARTICLE_TYPES = new Map([
  ['retraction', 'Retraction Notice'],
  ['expression-of-concern', 'Expression of Concern'],
  ['abstract', 'Conference Abstract'],
  ['meeting-report', 'Conference Abstract'],
  ['case-report', 'Case Reports'],
  ['review-article', 'Review'],
  ['systematic-review', 'Systematic Review'],
  ['editorial', 'Editorial'],
  ['letter', 'Letter'],
]);

function sectionLines(section: XmlElement): string[] {
  const parts = childElements(section);
  const prose = parts.filter(({ name }) => name === 'p' || name === 'list').map(textOfElement);
  const own = sectionLine(textAt(section, 'title'), prose.join(' '));
  return [own, ...findAll(section, 'sec').flatMap(sectionLines)].filter(Boolean);
}

/** The one without a type is the abstract proper; the others are summaries for lay readers and captions. */
function abstractOf(meta: XmlElement | undefined): string {
  const abstracts = findAll(meta, 'abstract');
  const typeOf = ({ attributes }: XmlElement): string | undefined => attributes['abstract-type'];
  const proper = abstracts.find((one) => !typeOf(one)) ?? abstracts.find((one) => !NO_ABSTRACTS.has(typeOf(one) ?? ''));
  return proper ? sectionLines(proper).join('\n') : '';
}

function authorsOf(meta: XmlElement | undefined): string[] {
  return findAll(meta, 'contrib-group/contrib')
    .filter(({ attributes }) => (attributes['contrib-type'] ?? 'author') === 'author')
    .map((author) => {
      const name = find(author, 'name') ?? find(author, 'name-alternatives/name') ?? find(author, 'string-name');
      const initials = textAt(name, 'given-names').replace(/\P{Lu}/gu, '');
      return `${textAt(name, 'surname')} ${initials}`.trim() || textOfElement(name) || textAt(author, 'collab');
    })
    .filter(Boolean);
}

/** The issue's year, as PubMed gives it, and else that of going online. */
function yearOf(meta: XmlElement | undefined): number | undefined {
  const kindOf = ({ attributes }: XmlElement): string => attributes['pub-type'] ?? attributes['date-type'] ?? '';
  const dates = findAll(meta, 'pub-date').filter((date) => !NOT_PUBLICATION.has(kindOf(date)));
  const inPrint = dates.find((date) => kindOf(date) === 'ppub' || date.attributes['publication-format'] === 'print');
  return yearIn(textAt(inPrint ?? dates[0], 'year'));
}

function related(meta: XmlElement | undefined, ...types: string[]): XmlElement[] {
  return findAll(meta, 'related-article').filter(({ attributes }) =>
    types.includes(attributes['related-article-type']),
  );
}

function idOfLink({ attributes }: XmlElement): string[] {
  const address = attributes['xlink:href'] ?? '';
  const [pmid, doi] = [attributes['ext-link-type'] === 'pubmed' && pmidIn(address), doiIn(address)];
  return pmid ? [`pmid:${pmid}`] : doi ? [`doi:${doi}`] : [];
}

function jatsRecord(article: XmlElement): Document {
  const [meta, journal] = [find(article, 'front/article-meta'), find(article, 'front/journal-meta')];
  const id = (type: string): string =>
    textOfElement(findAll(meta, 'article-id').find(({ attributes }) => attributes['pub-id-type'] === type));
  const type = ARTICLE_TYPES.get(article.attributes['article-type']);
  return finishRecord({
    title: textAt(meta, 'title-group/article-title'),
    abstract: abstractOf(meta),
    pmid: pmidIn(id('pmid')),
    doi: doiIn(id('doi')),
    year: yearOf(meta),
    journal: textAt(find(journal, 'journal-title-group') ?? journal, 'journal-title'),
    volume: textAt(meta, 'volume'),
    issue: textAt(meta, 'issue'),
    pages: [...new Set([...textsAt(meta, 'fpage'), ...textsAt(meta, 'lpage')])].join('-'),
    authors: authorsOf(meta),
    keywords: textsAt(meta, 'kwd-group/kwd'),
    publicationTypes: type ? [type] : [],
    retracted: related(meta, 'retraction-forward').length > 0,
    expressionOfConcern: related(meta, 'expression-of-concern').length > 0,
    retracts: related(meta, 'retracted-article').flatMap(idOfLink),
    concerns: related(meta, 'object-of-concern').flatMap(idOfLink),
  });
}

export const JATS: XmlFormat = {
  readers: new Map([['article', (article, line) => [entryAt(line, 'copy', () => jatsRecord(article))]]]),
  skipped: wordSet('body back floats-group sub-article response fig table-wrap xref fn'),
};
