import { DRUG_TYPE } from '../semantic-types.ts';
import type { MeshRecord } from './mesh-xml.ts';

/**
 * The branches of the MeSH tree that each semantic type covers. The longest branch that fits a tree number types it.
 * Where a record's tree numbers disagree, the type that stands first here wins.
 */
const BRANCHES: Record<string, string> = {
  T191: 'C04',
  T048: 'F03 C25.775',
  T037: 'C26 C25',
  T019: 'C16.131',
  T184: 'C23.888',
  T047: 'C',
  T046: 'C23.550',
  T190: 'C23.300',
  T074: 'E07',
  T126: 'D08',
  T192: 'D12.776.543.750 D12.776.826',
  T129: 'D12.776.124.486.485 D20.215 D23.050',
  T116: 'D12',
  T114: 'D13',
  T196: 'D01.268 D01.496',
  T109: 'D02 D03 D04 D09 D10',
  T197: 'D01',
  T125: 'D06',
  T122: 'D25',
  T121: 'D26 D27.505',
  T131: 'D27.888',
  T120: 'D27',
  T123: 'D',
  T007: 'B03',
  T005: 'B04',
  T194: 'B02',
  T002: 'B01.650 B01.875 A18',
  T004: 'B01.300',
  T015: 'B01.050.150.900.649',
  T012: 'B01.050.150.900.248',
  T013: 'B01.050.150.900.493',
  T014: 'B01.050.150.900.833',
  T011: 'B01.050.150.900.090',
  T204: 'B01',
  T001: 'B',
  T060: 'E01 F04.711',
  T061: 'E02 E03 E04 E06 F04.754',
  T059: 'E01.370.225 E05',
  T028: 'G05.360.340.024.340',
  T026: 'A11.284',
  T025: 'A11',
  T030: 'A02.835.583',
  T029: 'A01',
  T024: 'A10',
  T031: 'A12',
  T023: 'A',
  T097: 'M01.526',
  T100: 'M01.060',
  T101: 'M01.643',
  T098: 'M',
  T168: 'G07.203.300 J02',
  T045: 'G05',
  T043: 'G04',
  T044: 'G03',
  T039: 'G07 G08 G12',
  T042: 'G09 G10 G11 G14',
  T041: 'F02 F01.470',
  T055: 'F01',
  T058: 'N02.421 E02.760',
  T081: 'E05.318.740',
  T062: 'E05.318',
  T091: 'H02 H01.158 F04',
  T090: 'H',
  T070: 'G',
  T083: 'Z',
  T170: 'V L',
  T073: 'J N02.278',
  T078: 'I K N',
};

const TYPES = Object.keys(BRANCHES);
const BY_BRANCH = new Map(TYPES.flatMap((type) => BRANCHES[type].split(' ').map((branch) => [branch, type])));

const CHEMICAL_TYPE = 'T103';
/** By `SCRClass`: 1 is a chemical, which its headings type more finely, 2 is a protocol, 3 a disease, 4 an organism and 5 a population. */
const BY_KIND: Record<string, string> = { 2: 'T061', 3: 'T047', 4: 'T001', 5: 'T098' };

function typeAt(treeNumber: string): string | undefined {
  for (let end = treeNumber.length; end > 0; end = treeNumber.lastIndexOf('.', end - 1)) {
    const type = BY_BRANCH.get(treeNumber.slice(0, end));
    if (type) return type;
  }
  return BY_BRANCH.get(treeNumber[0]);
}

/** Current MeSH files carry no semantic types. `mapped` is where a supplementary record's headings stand. */
export function meshTypes({ treeNumbers, actions, kind = '' }: MeshRecord, mapped: readonly string[]): string[] {
  const found = [...treeNumbers, ...mapped].map(typeAt);
  const type = BY_KIND[kind] ?? TYPES.find((each) => found.includes(each)) ?? (kind ? CHEMICAL_TYPE : undefined);
  return [...new Set([...(type ? [type] : []), ...(actions.length > 0 ? [DRUG_TYPE] : [])])];
}
