import type { Document } from '../shapes/document.ts';
import { wordSet } from '../text/words.ts';
import { BadRecord, type Entry, entryAt } from './entry.ts';
import { doiIn, pmidIn } from './ids.ts';
import { isPlaceholder, sectionLine } from './markup.ts';
import { preferredTitle, revisionOf } from './nlm.ts';
import { finishRecord, yearIn } from './record.ts';
import type { XmlFormat } from './xml.ts';
import { find, findAll, textAt, textOfElement, textsAt, type XmlElement } from './xml-tree.ts';

function abstractIn(abstract: XmlElement | undefined): string {
  const sections = findAll(abstract, 'AbstractText').map((part) =>
    sectionLine(part.attributes.Label, textOfElement(part)),
  );
  const text = sections.filter(Boolean).join('\n');
  return isPlaceholder(text) ? '' : text;
}

/** A translated abstract stands in for a missing one: the English, if there is one. */
function abstractOf(citation: XmlElement, article: XmlElement): string {
  const others = findAll(citation, 'OtherAbstract');
  const standIn = others.find(({ attributes }) => (attributes.Language ?? 'eng') === 'eng') ?? others[0];
  return abstractIn(find(article, 'Abstract')) || abstractIn(standIn);
}

function authorsOf(holder: XmlElement | undefined): string[] {
  return findAll(holder, 'AuthorList')
    .filter(({ attributes }) => attributes.Type !== 'editors')
    .flatMap((list) => findAll(list, 'Author'))
    .filter(({ attributes }) => attributes.ValidYN !== 'N')
    .map(
      (author) =>
        textAt(author, 'CollectiveName') || `${textAt(author, 'LastName')} ${textAt(author, 'Initials')}`.trim(),
    );
}

/** Only the record's own lists are looked in: the ids in its references are other papers'. */
function doiOf(record: XmlElement, article: XmlElement): string | undefined {
  const ids = ['PubmedData', 'PubmedBookData', 'BookDocument'].flatMap((part) =>
    findAll(record, `${part}/ArticleIdList/ArticleId`),
  );
  const own = [...ids, ...findAll(article, 'ELocationID')].find(
    ({ attributes }) => (attributes.IdType ?? attributes.EIdType) === 'doi' && attributes.ValidYN !== 'N',
  );
  return doiIn(textOfElement(own));
}

function noticesOf(citation: XmlElement): Partial<Document> {
  const links = findAll(citation, 'CommentsCorrectionsList/CommentsCorrections');
  const ofType = (...types: string[]): XmlElement[] =>
    links.filter(({ attributes }) => types.includes(attributes.RefType));
  const targets = (...types: string[]): string[] =>
    ofType(...types).flatMap((link) => {
      const [pmid, doi] = [pmidIn(textAt(link, 'PMID')), doiIn(textAt(link, 'RefSource'))];
      return pmid ? `pmid:${pmid}` : doi ? `doi:${doi}` : [];
    });
  return {
    retracted: ofType('RetractionIn', 'RetractedandRepublishedIn').length > 0,
    expressionOfConcern: ofType('ExpressionOfConcernIn', 'PartialRetractionIn').length > 0,
    retracts: targets('RetractionOf'),
    concerns: targets('ExpressionOfConcernFor', 'PartialRetractionOf'),
  };
}

function revisionIn(citation: XmlElement): string {
  const day = ['Year', 'Month', 'Day'].map((part) => textAt(citation, `DateRevised/${part}`).padStart(2, '0'));
  return revisionOf(find(citation, 'PMID')?.attributes.Version, day.join(''));
}

/** An article keeps in `MedlineCitation` and `Article` what a book keeps in `BookDocument`. */
function pubmedRecord(record: XmlElement): Document {
  const citation = find(record, 'MedlineCitation') ?? find(record, 'BookDocument') ?? record;
  const article = find(citation, 'Article') ?? citation;
  const [issue, book] = [find(article, 'Journal/JournalIssue'), find(citation, 'Book')];
  const pmid = pmidIn(textAt(citation, 'PMID'));
  if (!pmid) throw new BadRecord('It has no PMID.');
  const authors = authorsOf(article);
  return finishRecord({
    title: preferredTitle(
      textAt(article, 'ArticleTitle'),
      textAt(article, 'VernacularTitle') || textAt(book, 'BookTitle'),
    ),
    abstract: abstractOf(citation, article),
    pmid,
    doi: doiOf(record, article),
    year:
      yearIn(textAt(issue ?? book, 'PubDate/Year')) ??
      yearIn(textAt(issue ?? book, 'PubDate/MedlineDate')) ??
      yearIn(textAt(article, 'ArticleDate/Year')),
    journal:
      textAt(citation, 'MedlineJournalInfo/MedlineTA') || textAt(article, 'Journal/Title') || textAt(book, 'BookTitle'),
    volume: textAt(issue, 'Volume'),
    issue: textAt(issue, 'Issue'),
    pages: textAt(article, 'Pagination/MedlinePgn'),
    authors: authors.length > 0 ? authors : authorsOf(book),
    mesh: textsAt(citation, 'MeshHeadingList/MeshHeading/DescriptorName'),
    keywords: textsAt(citation, 'KeywordList/Keyword'),
    publicationTypes: textsAt(find(article, 'PublicationTypeList') ?? citation, 'PublicationType'),
    ...noticesOf(citation),
    revision: revisionIn(citation),
  });
}

const readRecord = (element: XmlElement, line: number): Entry[] => [
  entryAt(line, 'pubmed', () => pubmedRecord(element)),
];

/** Deleting one later version of a citation leaves the citation in PubMed. */
const readDeletions = (element: XmlElement): Entry[] =>
  findAll(element, 'PMID')
    .filter(({ attributes }) => (attributes.Version ?? '1') === '1')
    .map((pmid) => ({ kind: 'deletion', pmid: textOfElement(pmid) }));

export const PUBMED_XML: XmlFormat = {
  readers: new Map([
    ['PubmedArticle', readRecord],
    ['PubmedBookArticle', readRecord],
    // Until 2016, NLM's files held citations without a wrapper.
    ['MedlineCitation', readRecord],
    ['DeleteCitation', readDeletions],
    ['DeleteDocument', readDeletions],
  ]),
  skipped: wordSet('ReferenceList AffiliationInfo GrantList History InvestigatorList ChemicalList Sections'),
};
