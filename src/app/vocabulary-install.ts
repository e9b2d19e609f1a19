import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { textOf } from '../formats/bytes.ts';
import { linesOf, type TextChunks } from '../formats/lines.ts';
import { CurbsideError, messageOf, UsageError } from '../shapes/errors.ts';
import type { InstalledVocabulary } from '../shapes/vocabulary.ts';
import { compileVocabulary } from '../vocabulary/compile.ts';
import { mergeSources, type Source } from '../vocabulary/merge.ts';
import { meshEntries } from '../vocabulary/sources/mesh.ts';
import { type MeshRecord, readMeshXml } from '../vocabulary/sources/mesh-xml.ts';
import { type RrfTable, readRows, type ScanTable } from '../vocabulary/sources/rrf.ts';
import { readRxNorm } from '../vocabulary/sources/rxnorm.ts';
import { readUmls } from '../vocabulary/sources/umls.ts';
import { homeFolder } from './home.ts';
import { BASE_PATH, installedPath } from './knowledge.ts';
import type { InstallOptions } from './vocabulary.ts';
import { inputsAt, meshDownloads, NLM_MESH_URL, type VocabularyInput } from './vocabulary-inputs.ts';
import { writeAtomically } from './write-atomically.ts';

/** The table without which each of these means nothing. */
const NEEDS: Partial<Record<RrfTable, RrfTable>> = {
  RXNREL: 'RXNCONSO',
  MRCONSO: 'MRSTY',
  MRSTY: 'MRCONSO',
  MRREL: 'MRCONSO',
  MRDEF: 'MRCONSO',
};

/** Runs `parse` on an input's text. `parse` calls `count` for each record, and its errors get the input's name. */
async function read(
  input: VocabularyInput,
  { onProgress }: InstallOptions,
  parse: (text: TextChunks, count: () => void) => Promise<void>,
): Promise<void> {
  let records = 0;
  async function* reported(): AsyncGenerator<Uint8Array> {
    const { bytes, size } = await input.open();
    let done = 0;
    for await (const chunk of bytes) {
      done += chunk.length;
      onProgress?.({ label: `Reading ${basename(input.name)}`, records, fraction: size ? done / size : undefined });
      yield chunk;
    }
  }
  try {
    await parse(textOf(reported()), () => records++);
    if (records === 0) throw new CurbsideError(`It holds no ${input.table ?? 'MeSH'} records.`);
  } catch (cause) {
    throw new CurbsideError(`Cannot install ${input.name}: ${messageOf(cause)} The vocabulary is unchanged.`, {
      cause,
    });
  }
}

/** Most trusted first. */
async function readSources(inputs: readonly VocabularyInput[], options: InstallOptions): Promise<Source[]> {
  const given = (table?: RrfTable): VocabularyInput[] => inputs.filter((input) => input.table === table);
  for (const { name, table } of inputs) {
    const needed = table && NEEDS[table];
    if (needed && given(needed).length === 0) throw new UsageError(`${name} needs ${needed}.RRF: give both.`);
  }
  const scan: ScanTable = async (table, take) => {
    for (const input of given(table))
      await read(input, options, (text, count) =>
        readRows(table, linesOf(text), (fields) => {
          count();
          take(fields);
        }),
      );
  };
  const records: MeshRecord[] = [];
  for (const input of given(undefined))
    await read(input, options, (text, count) =>
      readMeshXml(text, (record) => {
        count();
        records.push(record);
      }),
    );
  const sources: Source[] = [];
  if (records.length > 0) sources.push({ name: 'MeSH', entries: meshEntries(records) });
  if (given('MRCONSO').length > 0) sources.push({ name: 'UMLS', entries: await readUmls(scan) });
  if (given('RXNCONSO').length > 0) sources.push({ name: 'RxNorm', entries: await readRxNorm(scan) });
  const empty = sources.find(({ entries }) => entries.length === 0);
  if (empty) throw new CurbsideError(`The ${empty.name} files hold no English clinical concepts.`);
  return sources;
}

export async function install(files: readonly string[], options: InstallOptions): Promise<InstalledVocabulary> {
  const meshUrl = options.meshUrl ?? (process.env.CURBSIDE_MESH_URL || NLM_MESH_URL);
  const inputs = files.length > 0 ? files.flatMap(inputsAt) : await meshDownloads(meshUrl);
  const contents = mergeSources(await readSources(inputs, options), JSON.parse(readFileSync(BASE_PATH, 'utf8')));
  const path = installedPath(options.home ?? homeFolder());
  writeAtomically(path, compileVocabulary(contents));
  return { name: contents.name, concepts: contents.entries.length, path };
}
