// A library's name is an alias. Behind it stands one index, which reindexing replaces with another.
import { randomBytes } from 'node:crypto';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import { stampOf } from '../stamp.ts';
import { refuseNewerFormat } from '../store.ts';
import { type Cluster, isMissingIndex } from './cluster.ts';
import { FORMAT_VERSION, MAPPINGS } from './documents.ts';

const SUFFIX_BYTES = 6;

interface Meta {
  format: number;
  stamp: string;
  /** Its name. */
  vocabulary: string;
  /** The index that this one was copied from. */
  replaces?: string;
}

export interface Generation extends Meta {
  index: string;
}

export interface Layout {
  number_of_shards?: number | string;
  number_of_replicas?: number | string;
  auto_expand_replicas?: string;
}

/** Writes go through an alias that ends with its index, so terms of one stamp never reach an index of another. */
export const writeAliasOf = ({ index }: Generation): string => `${index}.write`;

/** The indices that a name or a pattern stands for. One that curbside did not make is undefined. */
export async function generationsAt(cluster: Cluster, name: string): Promise<(Generation | undefined)[]> {
  type Mappings = Record<string, { mappings?: { _meta?: { curbside?: Meta } } }>;
  try {
    const found = await cluster.send<Mappings>({ method: 'GET', path: `/${name}/_mapping` });
    if (typeof found !== 'object') throw cluster.error('is at an address that does not answer as OpenSearch does.');
    return Object.entries(found).map(([index, about]) => {
      const meta = about?.mappings?._meta?.curbside;
      return meta && { ...meta, index };
    });
  } catch (error) {
    if (isMissingIndex(error)) return [];
    throw error;
  }
}

/** Anything under the library's name but one index of this format is refused, and left as it is. */
export async function currentGeneration(cluster: Cluster): Promise<Generation | undefined> {
  const { name, place } = cluster.settings;
  const found = await generationsAt(cluster, name);
  if (found.length === 0) return undefined;
  const [generation] = found;
  if (!generation || found.length > 1) throw cluster.error('is not a curbside library. Choose another name.');
  refuseNewerFormat(place, generation.format, FORMAT_VERSION);
  return generation;
}

/** Without `previous`, it is the library at once. If another importer has made that meanwhile, this fails. */
export async function createGeneration(
  cluster: Cluster,
  vocabulary: Vocabulary,
  previous?: { index: string; layout: Layout },
): Promise<Generation> {
  const { name, shards, replicas } = cluster.settings;
  const meta = {
    format: FORMAT_VERSION,
    stamp: stampOf(vocabulary),
    vocabulary: vocabulary.name,
    replaces: previous?.index,
  };
  const generation = { ...meta, index: `${name}.${randomBytes(SUFFIX_BYTES).toString('hex')}` };
  const settings = {
    // A replica as soon as there is a second node to hold it.
    ...(previous?.layout ?? { auto_expand_replicas: '0-1' }),
    ...(shards !== undefined && { number_of_shards: shards }),
    ...(replicas !== undefined && { number_of_replicas: replicas, auto_expand_replicas: 'false' }),
  };
  // An alias can have only one write index, which is what makes the second of two first importers fail.
  const aliases = { [writeAliasOf(generation)]: {}, ...(!previous && { [name]: { is_write_index: true } }) };
  const body = { settings, aliases, mappings: { ...MAPPINGS, _meta: { curbside: meta } } };
  await cluster.sendOnce({ method: 'PUT', path: `/${generation.index}`, body });
  return generation;
}
