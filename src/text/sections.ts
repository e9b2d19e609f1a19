import type { Role } from '../shapes/analysis.ts';
import type { TokenRange, Tokens } from './tokens.ts';
import { wordSet } from './words.ts';

/** A heading inside an abstract, such as "RESULTS:". */
interface SectionLabel extends TokenRange {
  /** Absent for a heading that says nothing of what follows, such as "ABSTRACT" or "METHODS AND RESULTS". */
  role?: SectionRole;
}

export type SectionRole = Exclude<Role, 'title'>;

/** By lemma. The first role that any word of a heading names wins: "MAIN OUTCOME RESULTS" are results. */
const ROLE_WORDS: [SectionRole, ReadonlySet<string>][] = [
  [
    'conclusion',
    wordSet('conclusion interpretation discussion implication recommendation opinion limitation relevance'),
  ],
  ['results', wordSet('result finding synthesis')],
  ['aim', wordSet('objective aim aims purpose goal hypothesis question')],
  ['background', wordSet('background introduction context importance rationale')],
  [
    'methods',
    wordSet(`method methodology design setting participant patient subject intervention measure measurement material
      population sample procedure outcome endpoint analysis source selection criterion extraction collection search
      strategy registration funding exposure animal eligibility ethic dissemination`),
  ],
];

const OTHER_HEADING_WORDS = wordSet(`
  abstract summary unlabelled significance main principal primary secondary major key study trial data research clinical
  author reviewer statistical experimental practice expert number evidence level case report review area covered
  and of the & / , ( ) s ' 's -
`);

const LONGEST_HEADING = 10;

const isUpperCase = (text: string): boolean => text === text.toUpperCase();
const roleOfWord = (lemma: string): SectionRole | undefined => ROLE_WORDS.find(([, words]) => words.has(lemma))?.[0];

/** The heading that starts at this token, if one does. Call it only where a sentence could start. */
export function sectionLabelAt(tokens: Tokens, from: number): SectionLabel | undefined {
  const { lexemes, words, count } = tokens;
  if (!lexemes[from].shape.startsWith('X')) return undefined;
  let known = from;
  while (known < count && known - from < LONGEST_HEADING && isHeadingWord(words[known])) {
    if (known > from && startsLine(tokens, known)) break;
    known++;
  }
  if (known > from) {
    const standsAlone = startsLine(tokens, from) && known < count && startsLine(tokens, known);
    const label = labelOver(tokens, from, known);
    if (words[known] === ':')
      return { ...label, to: words[known + 1] === '-' && !lexemes[known + 2]?.value ? known + 2 : known + 1 };
    if (label.role && words[known] === '.' && known + 1 < count) return { ...label, to: known + 1 };
    if (label.role && standsAlone) return label;
  }
  return capitalLabelAt(tokens, from);
}

/** An unforeseen heading in capitals before a colon, or a known one whose colon was lost. */
function capitalLabelAt(tokens: Tokens, from: number): SectionLabel | undefined {
  const { lexemes, words, count } = tokens;
  let to = from;
  while (to < count && to - from < LONGEST_HEADING && words[to] !== ':' && isUpperCase(lexemes[to].text)) to++;
  if (to === from || to === count || lexemes[from].text.length < 3) return undefined;
  if (words[to] === ':') {
    const isHeading = words.slice(from, to).some((word) => word.length > 3 && isHeadingWord(word));
    return isHeading ? { ...labelOver(tokens, from, to), to: to + 1 } : undefined;
  }
  let known = from;
  while (known < to && words[known].length > 1 && lexemes[known].kind === 'word' && isHeadingWord(words[known]))
    known++;
  if (known === from || words[from] === 'aids' || !/^[Xd]/.test(lexemes[known].shape)) return undefined;
  const label = labelOver(tokens, from, known);
  return label.role ? label : undefined;
}

const lemmaOf = (word: string): string => (word === 'criteria' ? 'criterion' : word.replace(/(?<=[^is'])s$/, ''));

function isHeadingWord(word: string): boolean {
  const lemma = lemmaOf(word);
  return OTHER_HEADING_WORDS.has(lemma) || roleOfWord(lemma) !== undefined;
}

function labelOver(tokens: Tokens, from: number, to: number): SectionLabel {
  const lemmas = tokens.words.slice(from, to).map(lemmaOf);
  const role = ROLE_WORDS.find(([, words]) => lemmas.some((lemma) => words.has(lemma)))?.[0];
  const holdsMethodsToo = role === 'results' && lemmas.some((lemma) => lemma.startsWith('method'));
  return { from, to, role: holdsMethodsToo ? undefined : role };
}

function startsLine(tokens: Tokens, index: number): boolean {
  return index === 0 || lineBreaksBefore(tokens, index) > 0;
}

export function lineBreaksBefore({ text, starts, ends }: Tokens, index: number): number {
  let breaks = 0;
  for (let at = ends[index - 1]; at < starts[index]; at++) if (text.charCodeAt(at) === 10) breaks++;
  return breaks;
}
