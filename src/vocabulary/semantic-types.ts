import type { SemanticGroup } from './vocabulary.ts';

/** UMLS semantic types by group. A concept with several types takes the first group that has one of them. */
const TYPES_BY_GROUP: [SemanticGroup, string][] = [
  ['disease', 'T019 T020 T037 T046 T047 T048 T049 T050 T184 T190 T191'],
  ['chemical', 'T121 T125 T127 T129 T131 T195 T196 T197 T200'],
  ['device', 'T074 T075 T203'],
  ['chemical', 'T103 T104 T109 T110 T111 T114 T115 T116 T118 T119 T120 T122 T123 T124 T126 T130 T192'],
  ['procedure', 'T058 T059 T060 T061 T063 T065'],
  ['anatomy', 'T017 T018 T021 T022 T023 T024 T025 T026 T029 T030 T031'],
  ['physiology', 'T032 T033 T034 T039 T040 T041 T042 T043 T044 T045 T201'],
  ['people', 'T016 T096 T097 T098 T099 T100 T101'],
  ['organism', 'T001 T002 T003 T004 T005 T006 T007 T008 T009 T010 T011 T012 T013 T014 T015 T194 T204'],
];

export const DRUG_TYPE = 'T121';
export const SYMPTOM_TYPE = 'T184';

export const TREATING_GROUPS: readonly SemanticGroup[] = ['chemical', 'procedure', 'device'];

export function groupOf(types: readonly string[]): SemanticGroup {
  return TYPES_BY_GROUP.find(([, members]) => types.some((type) => members.includes(type)))?.[0] ?? 'other';
}
