// Sources made of other sources, for one question.
import type { Searchable } from '../answer/retrieve.ts';
import type { Filters, Retrieved } from '../library/source.ts';
import type { Document } from '../shapes/document.ts';
import { UsageError } from '../shapes/errors.ts';
import { DESIGN_NAMES, listed } from '../shapes/wording.ts';

/** Years the wrong way round would match nothing, which must not pass for a lack of studies. */
export function checkYears({ fromYear, toYear }: Filters): void {
  if (fromYear && toYear && fromYear > toYear) throw new UsageError(`No year lies from ${fromYear} to ${toYear}.`);
}

/** Every retrieval keeps to the filters. */
export const filtered = (source: Searchable, filters: Filters): Searchable => ({
  summary: () => source.summary(),
  retrieve: (retrieval) => source.retrieve({ ...retrieval, ...filters }),
  get: (id) => source.get(id),
});

/** Says that an answer rests on a part of the library, if it does. */
export function filterNotices({ designs = [], fromYear, toYear }: Filters): string[] {
  const limits = [
    listed(designs.map((design) => DESIGN_NAMES[design].toLowerCase())),
    fromYear !== undefined && `from ${fromYear}`,
    toYear !== undefined && `up to ${toYear}`,
  ].filter(Boolean);
  return limits.length > 0 ? [`Only these studies were searched: ${limits.join(', ')}.`] : [];
}

/** The library's copy of a live record, so that one study is never counted under two ids. */
async function ownCopy(own: Searchable, { id, pmid, doi }: Document): Promise<Document | undefined> {
  const copy = (await own.get(id)) ?? (doi ? await own.get(`doi:${doi}`) : undefined);
  return copy?.pmid && copy.pmid !== pmid ? undefined : copy;
}

/** The best of each list in turn, each record once. */
function interleave(...lists: Document[][]): Document[] {
  const ranked = lists.flatMap((list) => list.map((document, rank) => ({ document, rank })));
  ranked.sort((a, b) => a.rank - b.rank);
  return [...new Map(ranked.map(({ document }) => [document.id, document])).values()];
}

/** A library and a live service as one source. A record in both is retracted if either says so. */
export function together(own: Searchable, live: Searchable): Searchable {
  const joined = new Map<string, Document>();
  async function join(document: Document): Promise<Document> {
    const copy = await ownCopy(own, document);
    if (!copy) return document;
    const abstract = document.abstract || copy.abstract;
    const both = { ...copy, ...document, id: copy.id, abstract, retracted: copy.retracted || document.retracted };
    joined.set(both.id, both);
    return both;
  }
  return {
    summary: async () => ({ name: `${(await own.summary()).name} and ${(await live.summary()).name}` }),
    async retrieve(retrieval): Promise<Retrieved> {
      const [here, there] = await Promise.all([own.retrieve(retrieval), live.retrieve(retrieval)]);
      const fetched = await Promise.all(there.documents.map(join));
      const documents = interleave(
        here.documents.map((document) => joined.get(document.id) ?? document),
        fetched,
      );
      const inBoth = here.documents.length + fetched.length - documents.length;
      return {
        ...there,
        documents: documents.slice(0, retrieval.limit),
        matched: here.matched + there.matched - inBoth,
      };
    },
    get: async (id) => (await own.get(id)) ?? live.get(id),
  };
}

/** Finds nothing, so that a question tries all its queries, and notes the terms that a live service would be sent. */
export function noteShareable(terms: Map<string, string[]>): Searchable {
  return {
    summary: async () => ({ name: '' }),
    async retrieve({ required, preferred }): Promise<Retrieved> {
      for (const { shareable } of [...required, ...preferred]) {
        if (shareable.length > 0) terms.set(shareable.join('\n'), shareable);
      }
      return { documents: [], matched: 0 };
    },
    get: async () => undefined,
  };
}
