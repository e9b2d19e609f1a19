// When two records are one study, and what the one record then says.
import type { Origin } from '../formats/entry.ts';
import { idsOf, plainWords, titleId } from '../formats/ids.ts';
import { canonical } from '../formats/record.ts';
import type { Document } from '../shapes/document.ts';

/** Lists to which each copy adds. Of the others, such as authors, one copy's is taken whole. */
const POOLED = ['mesh', 'keywords', 'publicationTypes', 'retracts', 'concerns'] as const;
const KEPT_THROUGH_REVISION: readonly string[] = ['retracts', 'concerns'];

const differ = (a: string | undefined, b: string | undefined): boolean => a !== undefined && b !== undefined && a !== b;

export const pmidsDiffer = (a: Document, b: Document): boolean => differ(a.pmid, b.pmid);

/** The surname in "van der Meulen, M.", "van der Meulen MJ" and "M. J. van der Meulen" is taken to be "meulen". */
function surnameOf(author: string): string | undefined {
  const beforeComma = author.split(',')[0].trim();
  const names = beforeComma.split(/\s+/).filter((name, index) => index === 0 || !/^(?:\p{Lu}\.?-?){1,3}$/u.test(name));
  return plainWords(names.join(' ')).at(-1);
}

/** Title, year and first author as one key, which starts with the title's id. Records that lack one of them never match. */
export function titleKey({ title, year, authors }: Document): string | undefined {
  const id = titleId(title);
  return id && `${id} ${year ?? ''} ${surnameOf(authors?.[0] ?? '') ?? ''}`;
}

export const titleIdIn = (key: string): string => key.split(' ')[0];

/** Whether two records with one title key may be one study. A conference abstract is not the paper that follows it. */
export function mayMergeByTitle(a: Document, b: Document): boolean {
  if (!a.year || !a.authors?.length) return false;
  return !pmidsDiffer(a, b) && !differ(a.doi, b.doi) && a.conferenceAbstract === b.conferenceAbstract;
}

/** An id that the user chose outlasts a PMID, which outlasts a DOI, which outlasts a hash. */
const idRank = (id: string): number => ['pmid:', 'doi:', 'hash:'].findIndex((prefix) => id.startsWith(prefix));

/** PubMed says when it has cut an abstract. What another copy adds to one that it has not is a copyright line. */
function isCutShort({ abstract, revision }: Document, other: string): boolean {
  const start = abstract.replace(/ ?(?:\.\.\.|…|\(ABSTRACT TRUNCATED[^)]*\))$/, '');
  return (!revision || start !== abstract) && start.length < other.length && other.startsWith(start);
}

/** Whether the incoming record is a later version of the stored one, and not just another copy of it. */
function supersedes(incoming: Document, origin: Origin, stored: Document): boolean {
  if (incoming.revision && stored.revision) return incoming.revision >= stored.revision;
  return origin !== 'copy';
}

function betterAbstract(leader: Document, other: Document, isVersion: boolean): string {
  if (!leader.abstract) return other.abstract;
  // PubMed's revisions, and the edits of a note, may well take text away.
  const isRevision = differ(leader.revision, other.revision) || leader.id.startsWith('hash:');
  if (isVersion && isRevision) return leader.abstract;
  if (isCutShort(leader, other.abstract)) return other.abstract;
  return isVersion || leader.abstract.length >= other.abstract.length ? leader.abstract : other.abstract;
}

/** One record from two. It keeps every id and every flag, and no field is ever emptied. */
export function merge(stored: Document, incoming: Document, origin: Origin): Document {
  if (JSON.stringify(stored) === JSON.stringify(incoming)) return stored;
  const incomingLeads = supersedes(incoming, origin, stored);
  const [leader, other] = incomingLeads ? [incoming, stored] : [stored, incoming];
  const isVersion = incomingLeads || stored.revision !== undefined;
  const merged: Document = {
    ...other,
    ...leader,
    id: idRank(other.id) < idRank(leader.id) ? other.id : leader.id,
    title: leader.title || other.title,
    abstract: betterAbstract(leader, other, isVersion),
  };
  if (!isVersion && (other.authors?.length ?? 0) > (leader.authors?.length ?? 0)) merged.authors = other.authors;
  for (const name of POOLED) {
    const isRevised = differ(leader.revision, other.revision) && leader[name] && !KEPT_THROUGH_REVISION.includes(name);
    if (!isRevised) merged[name] = [...new Set([...(stored[name] ?? []), ...(incoming[name] ?? [])])];
  }
  const ownIds = idsOf({ ...merged, otherIds: [] });
  merged.otherIds = [...new Set([...idsOf(stored), ...idsOf(incoming)])].filter((id) => !ownIds.includes(id)).sort();
  return canonical(merged);
}
