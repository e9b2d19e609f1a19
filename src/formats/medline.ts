// PubMed's tagged text: .nbib files, and "Save, Format: PubMed".
import type { Document } from '../shapes/document.ts';
import { meshHeading, type NamedValues } from './citation.ts';
import { BadRecord } from './entry.ts';
import { doiIn, pmidIn } from './ids.ts';
import { plainAbstract, plainText } from './markup.ts';
import { preferredTitle, revisionOf } from './nlm.ts';
import { finishRecord, yearIn } from './record.ts';
import type { TaggedFormat } from './tagged.ts';

function medlineRecord(values: NamedValues): Document {
  const all = (...tags: string[]): string[] => tags.flatMap((tag) => values.get(tag) ?? []).filter(Boolean);
  const first = (...tags: string[]): string => plainText(all(...tags)[0] ?? '');
  const linked = (...tags: string[]): string[] =>
    all(...tags).flatMap((link) => {
      const [pmid, doi] = [/PMID: ?(\d+)/.exec(link)?.[1], doiIn(link)];
      return pmid ? `pmid:${pmid}` : doi ? `doi:${doi}` : [];
    });
  const pmid = pmidIn(first('PMID'));
  if (first('PMID') && !pmid) throw new BadRecord(`"${first('PMID').slice(0, 40)}" is not a PMID.`);
  return finishRecord({
    title: preferredTitle(first('TI'), first('TT', 'BTI')),
    abstract: plainAbstract(all('AB').join('\n')) || plainAbstract(first('OAB')),
    pmid,
    doi: doiIn(all('LID', 'AID').find((id) => id.endsWith('[doi]')) ?? ''),
    year: yearIn(first('DP')),
    journal: first('TA', 'JT', 'BTI'),
    volume: first('VI'),
    issue: first('IP'),
    pages: first('PG'),
    authors: values.has('AU') ? all('AU', 'CN') : all('FAU', 'CN'),
    mesh: [...new Set(all('MH').map(meshHeading))],
    keywords: all('OT').map((keyword) => plainText(keyword.replace(/^\*/, ''))),
    publicationTypes: all('PT'),
    retracted: values.has('RIN') || values.has('RRI'),
    expressionOfConcern: values.has('ECI') || values.has('PRIN'),
    retracts: linked('ROF'),
    concerns: linked('ECF', 'PROF'),
    revision: revisionOf(undefined, first('LR')),
  });
}

export const MEDLINE: TaggedFormat = {
  origin: 'pubmed',
  tag: /^(?=.{4}[-–](?:\s|$))([A-Z]{2,4})\s*[-–]/,
  // PMC's export starts a record at PMC, a tag that PubMed's has near a record's end.
  opens(tag, open) {
    const opener = open?.keys().next().value;
    if (tag === 'PMID') return opener !== 'PMC' || (open?.size ?? 0) > 1;
    return tag === 'PMC' && (opener !== 'PMID' || (open?.has('SO') ?? false));
  },
  isList: () => false,
  build: medlineRecord,
};
