// Sources made of other sources, for one question.
import type { Searchable } from '../answer/retrieve.ts';
import type { Filters, Retrieved } from '../library/source.ts';
import type { Document } from '../shapes/document.ts';
import { DESIGN_NAMES, listed } from '../shapes/wording.ts';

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

const isSameRecord = (a: Document, b: Document): boolean =>
  a.id === b.id || (a.pmid && b.pmid ? a.pmid === b.pmid : a.doi !== undefined && a.doi === b.doi);

/** The best of each in turn. A record in both keeps its own id, and is retracted if either says so. */
function interleave(own: Document[], live: Document[]): Document[] {
  const kept = own.map((document) => {
    const twin = live.find((other) => isSameRecord(document, other));
    return twin
      ? {
          ...document,
          ...twin,
          id: document.id,
          abstract: twin.abstract || document.abstract,
          retracted: document.retracted || twin.retracted,
        }
      : document;
  });
  const added = live.filter((document) => !own.some((other) => isSameRecord(document, other)));
  const ranked = [kept, added].flatMap((list) => list.map((document, rank) => ({ document, rank })));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ document }) => document);
}

/** A library and a live service as one source. */
export const together = (own: Searchable, live: Searchable): Searchable => ({
  summary: async () => ({ name: `${(await own.summary()).name} and ${(await live.summary()).name}` }),
  async retrieve(retrieval): Promise<Retrieved> {
    const [here, there] = await Promise.all([own.retrieve(retrieval), live.retrieve(retrieval)]);
    const documents = interleave(here.documents, there.documents);
    const inBoth = here.documents.length + there.documents.length - documents.length;
    return { ...there, documents: documents.slice(0, retrieval.limit), matched: here.matched + there.matched - inBoth };
  },
  get: async (id) => (await own.get(id)) ?? live.get(id),
});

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
