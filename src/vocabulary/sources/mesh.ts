import { type Entry, RANK, type Term } from '../entry.ts';
import { saltBase } from '../salts.ts';
import { meshTypes } from './mesh-types.ts';
import type { MeshRecord } from './mesh-xml.ts';

/** "Diabetes Mellitus, Type 2" as it is said. */
const uninverted = (heading: string): string => heading.split(', ').reverse().join(' ');

const parentNumber = (treeNumber: string): string => treeNumber.slice(0, Math.max(0, treeNumber.lastIndexOf('.')));

function termsOf({ id, name, terms }: MeshRecord): Term[] {
  // A supplementary record yields to a descriptor, and its name may be a trade name that is an ordinary word.
  const own: Term[] = [{ text: name, rank: id.startsWith('D') ? RANK.name : RANK.synonym }];
  for (const term of terms) if (!term.text.includes(', ')) own.push(term);
  if (name.includes(', ')) {
    own.push({ text: uninverted(name), rank: RANK.synonym }, { text: name.replaceAll(', ', ' '), rank: RANK.related });
  }
  return own;
}

/** MeSH names a family in the plural, and gives actions to its members. */
const isOneDrug = ({ name, actions }: MeshRecord): boolean => actions.length > 0 && !/s(?:,|$)/.test(name);

/**
 * The tree files a drug under the one that it was derived from: simvastatin under lovastatin, amoxicillin under
 * ampicillin. Neither is a kind of the other. A salt or a form that keeps the name is: betamethasone valerate.
 */
function isKindOf(child: MeshRecord, parent: MeshRecord): boolean {
  return (
    !isOneDrug(parent) || ` ${child.name} `.toLowerCase().replaceAll(',', '').includes(` ${parent.name.toLowerCase()} `)
  );
}

/** Descriptors and supplementary records as entries, with tree parents and pharmacological actions above them. */
export function meshEntries(records: readonly MeshRecord[]): Entry[] {
  const byId = new Map(records.map((record) => [record.id, record]));
  const byTreeNumber = new Map(records.flatMap((record) => record.treeNumbers.map((number) => [number, record])));
  const drugIds = new Map(records.filter(isOneDrug).map(({ id, name }) => [name.toLowerCase(), id]));

  /** The nearest record at or above a place in the tree that this one is a kind of. */
  const kindAt = (record: MeshRecord, treeNumber: string): string[] => {
    if (!treeNumber) return [];
    const candidate = byTreeNumber.get(treeNumber);
    return candidate && isKindOf(record, candidate) ? [candidate.id] : kindAt(record, parentNumber(treeNumber));
  };

  return Array.from(byId.values(), (record) => {
    const mapped = record.headings.flatMap((id) => byId.get(id)?.treeNumbers ?? []);
    const above = [...record.treeNumbers.map(parentNumber), ...mapped];
    const base = drugIds.get(saltBase(record.name) ?? '');
    return {
      id: record.id,
      name: record.name,
      types: meshTypes(record, mapped),
      terms: termsOf(record),
      parents: [
        ...(base ? [base] : []),
        ...record.actions,
        ...above.flatMap((treeNumber) => kindAt(record, treeNumber)),
      ],
      definition: record.note,
    };
  });
}
