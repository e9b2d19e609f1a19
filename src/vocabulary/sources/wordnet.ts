import { fold, singular } from '../../text/fold.ts';
import { type Entry, RANK, type Term } from '../entry.ts';

/** WordNet's files, as text. */
interface WordNetFiles {
  /** `data.noun` */
  nouns: string;
  /** `index.sense` */
  senses: string;
}

interface Synset {
  offset: string;
  words: string[];
  parents: string[];
  gloss: string;
}

/** The medical parts, by the first two words of their top synsets. The nearest top above a synset types it. */
const TOPS: Record<string, string> = {
  'tumor tumour': 'T191',
  'malignancy malignance': 'T191',
  'cancer malignant_neoplastic_disease': 'T191',
  'mental_disorder mental_disturbance': 'T048',
  'mental_illness mental_disease': 'T048',
  'injury hurt': 'T037',
  'birth_defect congenital_anomaly': 'T019',
  symptom: 'T184',
  pathological_state: 'T047',
  'disorder upset': 'T047',
  'abnormality abnormalcy': 'T046',
  'disability disablement': 'T047',
  'antibiotic antibiotic_drug': 'T195',
  drug: 'T121',
  'hormone endocrine': 'T125',
  vitamin: 'T127',
  enzyme: 'T126',
  'vaccine vaccinum': 'T129',
  protein: 'T116',
  organic_compound: 'T109',
  'chemical_element element': 'T196',
  'diagnostic_procedure diagnostic_technique': 'T060',
  medical_procedure: 'T061',
  'medical_care medical_aid': 'T061',
  medical_instrument: 'T074',
  'prosthesis prosthetic_device': 'T074',
  body_part: 'T023',
  body_substance: 'T031',
  'bodily_process body_process': 'T039',
  'bacteria bacterium': 'T007',
  virus: 'T005',
  'sick_person diseased_person': 'T101',
  'health_professional primary_care_provider': 'T097',
};

/** Where the pointers' count stands after a synset's words, and how many fields each word and pointer takes. */
const FIELDS = { beforeWords: 4, word: 2, pointer: 4 };

function parseSynset(line: string): Synset {
  const [head, gloss] = line.split(' | ');
  const fields = head.split(' ');
  const pointersAt = FIELDS.beforeWords + FIELDS.word * Number.parseInt(fields[FIELDS.beforeWords - 1], 16);
  const words = fields.slice(FIELDS.beforeWords, pointersAt).filter((_, index) => index % FIELDS.word === 0);
  const parents: string[] = [];
  for (let at = pointersAt + 1; at < fields.length; at += FIELDS.pointer) {
    if (fields[at] === '@') parents.push(fields[at + 1]);
  }
  return { offset: fields[0], words, parents, gloss: gloss.split('; "')[0].trim() };
}

/** Each word's commonest sense in any part of speech; '' where that is not a noun. */
function usualSenses(index: string): Map<string, string> {
  const best = new Map<string, { offset: string; score: number }>();
  for (const line of index.split('\n')) {
    const [key, offset, number, count] = line.split(' ');
    if (number !== '1') continue;
    const [word, position] = key.split('%');
    const isNoun = position.startsWith('1');
    // With no counts to go by, the noun is preferred.
    const score = Number(count) + (isNoun ? 0.5 : 0);
    if (score > (best.get(word)?.score ?? -1)) best.set(word, { offset: isNoun ? offset : '', score });
  }
  return new Map(Array.from(best, ([word, { offset }]) => [word, offset]));
}

function medicalTypes(synsets: ReadonlyMap<string, Synset>): Map<string, string> {
  const typeOf = (synset: Synset | undefined): string | undefined =>
    synset &&
    (TOPS[synset.words.slice(0, 2).join(' ')] ?? synset.parents.map((id) => typeOf(synsets.get(id))).find(Boolean));
  const types = new Map<string, string>();
  for (const synset of synsets.values()) {
    const type = typeOf(synset);
    if (typeof type === 'string') types.set(synset.offset, type);
  }
  return types;
}

/** WordNet's medical concepts, and the English words whose usual sense is none of them. */
export function readWordNet(files: WordNetFiles): { entries: Entry[]; ordinary: string[] } {
  const lines = files.nouns.split('\n').filter((line) => /^\d/.test(line));
  const synsets = new Map(lines.map(parseSynset).map((synset) => [synset.offset, synset]));
  const types = medicalTypes(synsets);
  const usual = usualSenses(files.senses);
  const entries = Array.from(types, ([offset, type]): Entry => {
    const { words, parents, gloss } = synsets.get(offset) as Synset;
    const terms = words.map((word): Term => {
      const text = word.replaceAll('_', ' ');
      const isTrusted = usual.get(word.toLowerCase()) === offset && !/^[A-Z]{1,3}$/.test(word);
      return isTrusted ? { text, rank: RANK.general } : { text, rank: RANK.general + 1, reach: 'alone' };
    });
    const above = parents.map((parent) => `wn:${parent}`);
    return { id: `wn:${offset}`, name: terms[0].text, types: [type], terms, parents: above, definition: gloss };
  });
  const ordinary = [...usual].filter(([word, offset]) => /^[a-z]+$/.test(word) && !types.has(offset));
  return { entries, ordinary: ordinary.map(([word]) => singular(fold(word))) };
}
