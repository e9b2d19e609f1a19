// What every engine of a library must do. `npm test` holds SQLite to it, and `npm run test:opensearch` OpenSearch.
import { Readable } from 'node:stream';
import { builtInKnowledge } from '../../src/app/knowledge.ts';
import { openFile } from '../../src/formats/read.ts';
import type { Change } from '../../src/library/changes.ts';
import { Import } from '../../src/library/importing.ts';
import type { TermGroup } from '../../src/library/source.ts';
import type { Store } from '../../src/library/store.ts';
import type { Document } from '../../src/shapes/document.ts';

export interface Engine {
  /** An empty library. */
  create(): Promise<Store>;
  rollsBack: boolean;
  propertyRuns: number;
}

export const knowledge = builtInKnowledge();

export const given = (document: Document): Change => ({ kind: 'record', document, origin: 'given', place: '' });

export async function holding(engine: Engine, documents: Document[]): Promise<Store> {
  const library = await engine.create();
  await library.write((writer) => writer.apply(documents.map(given)));
  return library;
}

export async function all(library: Store, required: TermGroup[] = []): Promise<Document[]> {
  const documents: Document[] = [];
  for await (const document of library.scan(required)) documents.push(document);
  return documents;
}

export async function importInto(library: Store, files: string[], skipBad = false) {
  const run = new Import(library, { skipBad });
  for (const [index, content] of files.entries()) {
    const name = `file ${index + 1}`;
    await run.add({ name, open: () => openFile(Readable.from([Buffer.from(content)]), { name }) });
  }
  return run.report;
}
