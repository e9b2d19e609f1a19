import { wordSet } from '../../text/words.ts';
import { type Entry, RANK } from '../entry.ts';
import { groupOf } from '../semantic-types.ts';
import { detached } from './detached.ts';
import { ATOM, isCurrentEnglish, LINK, type ScanTable } from './rrf.ts';

// The whole Metathesaurus is mostly genes, species, laboratory codes and packs of tablets. Only its clinical part is
// kept, which also bounds the memory that an install needs.
const SOURCES = wordSet('MSH SNOMEDCT_US RXNORM NCI MDR ICD10CM HPO ATC MEDLINEPLUS');
/** The sources whose "child of" means "is a kind of". */
const HIERARCHIES = wordSet('MSH SNOMEDCT_US NCI ICD10CM HPO ATC');
const CLINICAL_DRUG = 'T200';
/** The term types of a MeSH descriptor's heading and of a supplementary record's name. */
const MESH_NAMES = wordSet('MH NM');
const DEFINITION = { concept: 0, source: 4, text: 5 };

async function readTypes(scan: ScanTable): Promise<Map<string, string[]>> {
  const types = new Map<string, string[]>();
  await scan('MRSTY', ([concept, type]) => {
    if (type !== CLINICAL_DRUG && groupOf([type]) !== 'other')
      types.set(concept, [...(types.get(concept) ?? []), type]);
  });
  return types;
}

/** By CUI. A concept that MeSH has takes its id and name from there. */
async function readConcepts(scan: ScanTable): Promise<Map<string, Entry>> {
  const typesOf = await readTypes(scan);
  const entries = new Map<string, Entry>();
  await scan('MRCONSO', (atom) => {
    const id = atom[ATOM.concept];
    const types = typesOf.get(id);
    if (!types || !SOURCES.has(atom[ATOM.source]) || !isCurrentEnglish(atom)) return;
    const text = detached(atom[ATOM.text]);
    const entry = entries.get(id) ?? { id, name: text, types, terms: [], parents: [] };
    entries.set(id, entry);
    const isHeading = atom[ATOM.source] === 'MSH' && MESH_NAMES.has(atom[ATOM.type]);
    if (isHeading) Object.assign(entry, { id: atom[ATOM.code], name: text });
    if (isHeading || !entry.terms.some((term) => term.text === text))
      entry.terms.push({ text, rank: isHeading ? RANK.name : atom[ATOM.status] === 'P' ? RANK.synonym : RANK.related });
  });
  return entries;
}

export async function readUmls(scan: ScanTable): Promise<Entry[]> {
  const entries = await readConcepts(scan);
  await scan('MRREL', (link) => {
    if (link[LINK.relation] !== 'CHD' || !HIERARCHIES.has(link[LINK.source])) return;
    const [parent, child] = [entries.get(link[LINK.first]), entries.get(link[LINK.second])];
    // MeSH files a drug under the one that it was derived from.
    if (!parent || !child || (link[LINK.source] === 'MSH' && groupOf(child.types) === 'chemical')) return;
    child.parents.push(parent.id);
  });
  await scan('MRDEF', (row) => {
    const entry = entries.get(row[DEFINITION.concept]);
    if (entry && SOURCES.has(row[DEFINITION.source])) entry.definition ??= detached(row[DEFINITION.text]);
  });
  return [...entries.values()];
}
