import { LexemeMemo } from '../../text/memo.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { isJoined, type TokenRange, type Tokens } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { PValue } from '../layers.ts';
import { CLOSING, numeralAt, OPENING, skipping } from './numerals.ts';

type Test = NonNullable<PValue['test']>;
type Bound = 'below' | 'above' | 'exactly';

const ALPHA = 0.05;

const NAMES = wordSet('p ps 2p pvalue padj ptrend pinteraction pint phet pheterogeneity');
const AFTER_NAME = wordSet("- value values level 's");
const NOT_SIGNIFICANT = wordSet('ns n.s. nonsignificant');
const mayStartPValue = new LexemeMemo(({ word }) => Number(NAMES.has(word) || NOT_SIGNIFICANT.has(word)));

const BOUNDS = new PhraseTable<Bound>({
  below: `<, <=, < =, = <, < or =, < / =, & lt ;, less than, less than or equal to, below, \\ textbackslashtextless,
    was <, were <, of <, : <, was less than, of less than, ≦`,
  above: `>, >=, > =, = >, > or =, > / =, & gt ;, greater than, more than, above, \\ textbackslashtextgreater, was >,
    were >, : >, ≧`,
  exactly: '=, :, : =, = =, ~, ≈, was, were, of, is, equals, equal to',
});

const TESTS = new PhraseTable<Test>({
  'non-inferiority': 'noninferiority, non-inferiority, non inferiority, equivalence',
  interaction: 'interaction, interactions, pinteraction, pint, subgroup differences, subgroup difference',
  trend: 'trend, ptrend',
  heterogeneity: 'heterogeneity, homogeneity, phet, pheterogeneity',
  baseline: `baseline, pretreatment, pre-treatment, within group, within-group, within groups, intragroup, pretest,
    preoperative values`,
});

/** What may join a P value to the name of its test, which keeps "HbA1c fell from baseline, P=0.01" apart. */
const TEST_AFTER = wordSet('for vs . versus compared with to from the test of linear a change ,');
const TEST_BEFORE = wordSet(', : test');
const OPENS_TEST = wordSet('( [ ; , for vs . versus');

/** The longest stretch such as "for the difference between groups" that may part a P from its value. */
const LONGEST_LABEL = 9;

/** Every P value of a sentence, and every bare "NS". */
export function findPValues(tokens: Tokens, sentence: TokenRange): PValue[] {
  const found: PValue[] = [];
  for (let index = sentence.from; index < sentence.to; index++) {
    if (!mayStartPValue.of(tokens.lexemes[index])) continue;
    const pValue = NAMES.has(tokens.words[index]) ? namedAt(tokens, index, sentence) : bareAt(tokens, index);
    if (!pValue) continue;
    found.push(pValue);
    index = pValue.to - 1;
  }
  return found;
}

/** "NS" is also normal saline, and the name of many an arm; as a verdict it ends a remark. */
function bareAt(tokens: Tokens, index: number): PValue | undefined {
  const { words, lexemes } = tokens;
  const before = words[index - 1];
  const endsRemark = CLOSING.has(words[index + 1]) || words[index + 1] === ';';
  const followsFigure = lexemes.slice(Math.max(0, index - 5), index).some(({ kind }) => kind === 'number');
  const isVerdict = before === ',' || before === ';' || (OPENING.has(before) && followsFigure);
  return endsRemark && isVerdict && words[index - 2] !== 'saline'
    ? { from: index, to: index + 1, significant: false }
    : undefined;
}

function namedAt(tokens: Tokens, from: number, sentence: TokenRange): PValue | undefined {
  const { words } = tokens;
  const afterName = skipping(tokens, from + 1, AFTER_NAME, 2);
  const boundAt = boundStart(tokens, afterName, sentence.to);
  const bound = BOUNDS.at(tokens, boundAt, sentence.to);
  const at = bound?.to ?? boundAt;
  if (at < sentence.to && NOT_SIGNIFICANT.has(words[at])) return { from, to: at + 1, significant: false };
  const probability = probabilityAt(tokens, at, sentence.to);
  if (!probability || (!bound && !words[at].includes('.'))) return undefined;
  // "Group P: 0.4 ± 0.1" names an arm.
  if (words[from - 1] === 'group' && !words[at - 1].match(/[<=>]/)) return undefined;
  const range = { from, to: probability.to };
  const significant = isSignificant(probability.value, bound?.tag ?? 'exactly');
  return { from, to: range.to, value: probability.value, significant, test: testOf(tokens, range, sentence) };
}

/** Passes over a label such as "for trend" or "(interaction)". */
function boundStart(tokens: Tokens, from: number, limit: number): number {
  const { words, lexemes } = tokens;
  const isLabelled =
    words[from] === 'for' || (OPENING.has(words[from]) && lexemes[from + 1]?.kind === 'word') || TESTS.at(tokens, from);
  if (!isLabelled) return from;
  for (let at = from + 1; at < Math.min(limit, from + LONGEST_LABEL); at++) {
    if (lexemes[at].shape.includes('.d') || (words[at] !== 'of' && BOUNDS.at(tokens, at, limit))) return at;
  }
  return from;
}

/** "0.03", ". 03", "3 × 10-5" or "3e-5". */
function probabilityAt(tokens: Tokens, at: number, limit: number): { value: number; to: number } | undefined {
  const { words } = tokens;
  if (at >= limit) return undefined;
  const stop = words[at] === '0' ? at + 1 : at;
  if (words[stop] === '.' && stop + 1 < limit && tokens.lexemes[stop + 1].shape === 'd')
    return { value: Number(`0.${words[stop + 1]}`), to: stop + 2 };
  const numeral = words[at] === '-' ? undefined : numeralAt(tokens, at, limit);
  if (!numeral || numeral.isPercent) return undefined;
  const power = exponentAt(tokens, numeral.to, limit);
  const value = numeral.value / 10 ** -(power?.value ?? 0);
  return value <= 1 ? { value, to: power?.to ?? numeral.to } : undefined;
}

const TIMES = wordSet('× x * 10 x10 e ( ^');

function exponentAt(tokens: Tokens, from: number, limit: number): { value: number; to: number } | undefined {
  if (tokens.words[from] === '(' || (tokens.words[from] === 'e' && !isJoined(tokens, from))) return undefined;
  const at = skipping(tokens, from, TIMES, 3);
  return at > from && tokens.words[at] === '-' ? numeralAt(tokens, at, limit) : undefined;
}

function isSignificant(value: number, bound: Bound): boolean | undefined {
  if (bound === 'below') return value <= ALPHA ? true : undefined;
  if (bound === 'above') return value >= ALPHA ? false : undefined;
  // "P = 0.05" was rounded, from either side.
  return value === ALPHA ? undefined : value < ALPHA;
}

function testOf(tokens: Tokens, range: TokenRange, sentence: TokenRange): Test | undefined {
  const inside = TESTS.findAll(tokens, range)[0];
  if (inside) return inside.tag;
  const afterAt = skipping(tokens, range.to, TEST_AFTER, 5);
  const after = afterAt < sentence.to ? TESTS.at(tokens, afterAt, sentence.to) : undefined;
  if (after && (tokens.words[range.to] !== ',' || afterAt > range.to + 1)) return after.tag;
  const before = TESTS.findAll(tokens, { from: Math.max(sentence.from, range.from - 5), to: range.from }).at(-1);
  const isLabel = before && skipping(tokens, before.to, TEST_BEFORE, 2) >= range.from;
  return isLabel && (before.tag !== 'baseline' || OPENS_TEST.has(tokens.words[before.from - 1]))
    ? before.tag
    : undefined;
}
