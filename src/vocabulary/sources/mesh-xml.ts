import { SaxesParser } from 'saxes';
import { CurbsideError } from '../../shapes/errors.ts';
import { RANK, type Term } from '../entry.ts';
import { detached } from './detached.ts';

/** A descriptor or a supplementary record, as far as a vocabulary needs it. */
export interface MeshRecord {
  id: string;
  name: string;
  terms: Term[];
  treeNumbers: string[];
  /** The ids of its pharmacological actions. */
  actions: string[];
  /** For a supplementary record, the descriptors under which it is indexed. */
  headings: string[];
  /** A supplementary record's `SCRClass`. */
  kind?: string;
  note?: string;
}

const RECORDS = new Set(['DescriptorRecord', 'SupplementalRecord']);
const FIELDS = new Set(['String', 'DescriptorUI', 'SupplementalRecordUI', 'TreeNumber', 'ScopeNote']);

/** Streams NLM's `desc` or `supp` XML. Throws if it is not well formed, as when it is cut short. */
export async function readMeshXml(chunks: AsyncIterable<string>, take: (record: MeshRecord) => void): Promise<void> {
  const path: string[] = [];
  let record: MeshRecord | undefined;
  let isPreferredConcept = false;

  const store = (into: MeshRecord, field: string, text: string): void => {
    const [grandparent, parent] = [path[path.length - 3], path[path.length - 2]];
    if (field === 'String') {
      if (parent === 'Term') into.terms.push({ text, rank: isPreferredConcept ? RANK.synonym : RANK.related });
      else if (RECORDS.has(grandparent)) into.name = text;
    } else if (field === 'TreeNumber') into.treeNumbers.push(text);
    else if (field === 'ScopeNote') into.note = isPreferredConcept ? text : into.note;
    else if (RECORDS.has(parent)) into.id = text;
    else if (grandparent === 'PharmacologicalAction') into.actions.push(text);
    else if (grandparent === 'HeadingMappedTo') into.headings.push(text.replace('*', ''));
  };

  const parser = new SaxesParser();
  parser.on('error', ({ message }) => {
    throw new CurbsideError(`It is not whole MeSH XML (at ${message.replace(/\.$/, '')}).`);
  });
  parser.on('opentag', ({ name, attributes }) => {
    path.push(name);
    if (name === 'Concept') isPreferredConcept = attributes.PreferredConceptYN === 'Y';
    else if (RECORDS.has(name))
      record = { id: '', name: '', terms: [], treeNumbers: [], actions: [], headings: [], kind: attributes.SCRClass };
  });
  parser.on('text', (text) => {
    const field = path[path.length - 1];
    if (record && FIELDS.has(field)) store(record, field, detached(text.trim()));
  });
  parser.on('closetag', ({ name }) => {
    path.pop();
    if (!RECORDS.has(name)) return;
    if (record?.id && record.name) take(record);
    record = undefined;
  });
  for await (const chunk of chunks) parser.write(chunk);
  parser.close();
}
