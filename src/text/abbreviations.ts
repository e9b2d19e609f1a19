import { fold } from './fold.ts';
import type { Lexeme } from './lexeme.ts';
import { isJoined, spanOf, type TokenRange, type Tokens } from './tokens.ts';
import { STOP_WORDS, wordSet } from './words.ts';

/** A short form that the text defines, with its long form. */
export interface Abbreviation {
  short: TokenRange;
  long: TokenRange;
}

const LONGEST_SHORT_FORM = 12;
const LONGEST_BRACKET = 16;
const NOT_SHORT_FORMS = wordSet('i ii iii iv vi vii viii n p and or the mean range see all both each yes no none');
const ENDS_LONG_FORM = wordSet('; : = < > ± % was were is are that which we than');

/** What it costs to explain a letter of the short form in each way; the cheapest reading wins. */
const COST = {
  insideWord: 0.6,
  nextLetter: 0.25,
  skippedWord: 1.1,
  skippedPart: 0.5,
  skippedStopWord: 0.15,
  skippedBracket: 1,
  skippedComma: 0.5,
  unmatched: 2.2,
};

/** Definitions written as "long form (SF)" or "SF (long form)". */
export function findAbbreviations(tokens: Tokens, sentences: readonly TokenRange[]): Abbreviation[] {
  const found: Abbreviation[] = [];
  for (const sentence of sentences) {
    for (let open = sentence.from + 1; open < sentence.to - 2; open++) {
      const { kind, word } = tokens.lexemes[open];
      if (kind !== 'sign' || (word !== '(' && word !== '[')) continue;
      const inside = bracketHead(tokens, open, sentence.to);
      const definition =
        inside && (shortInside(tokens, inside, sentence.from) ?? longInside(tokens, inside, sentence.from));
      if (definition) found.push(definition);
    }
  }
  return found;
}

/** What a bracket holds, up to its first "; " or ", ". */
function bracketHead(tokens: Tokens, open: number, limit: number): TokenRange | undefined {
  let depth = 0;
  for (let to = open + 1; to < Math.min(limit, open + LONGEST_BRACKET); to++) {
    const word = tokens.words[to];
    const closes = word === ')' || word === ']';
    const pauses = (word === ';' || word === ',' || word === ':') && to + 1 < limit && !isJoined(tokens, to + 1);
    if (depth === 0 && (closes || pauses)) return to > open + 1 ? { from: open + 1, to } : undefined;
    if (closes) depth--;
    else if (word === '(' || word === '[') depth++;
  }
  return undefined;
}

function shortInside(tokens: Tokens, short: TokenRange, sentenceStart: number): Abbreviation | undefined {
  const open = short.from - 1;
  if (!isShortForm(tokens, short) || (isJoined(tokens, open) && tokens.lexemes[short.from].shape !== 'XX'))
    return undefined;
  const to = tokens.words[open - 1] === '"' ? open - 1 : open;
  const long = longFormOf(tokens, short, { from: Math.max(sentenceStart, to - 20), to });
  return long && { short, long };
}

function longInside(tokens: Tokens, inside: TokenRange, sentenceStart: number): Abbreviation | undefined {
  const to = inside.from - 1;
  let from = to - 1;
  while (from > Math.max(sentenceStart, to - 5) && isJoined(tokens, from) && !'(['.includes(tokens.words[from - 1]))
    from--;
  const short = { from, to };
  // Most brackets follow a plain word.
  if (to - from === 1 && !tokens.lexemes[from].hasCapital && tokens.lexemes[from].kind === 'word') return undefined;
  if (!isShortForm(tokens, short) || !/\p{Lu}.*[\p{Lu}\d]|\p{Ll}\p{Lu}/u.test(spanOf(tokens, short).text))
    return undefined;
  const long = longFormOf(tokens, short, inside);
  return long?.from === inside.from ? { short, long } : undefined;
}

function isShortForm(tokens: Tokens, range: TokenRange): boolean {
  if (tokens.ends[range.to - 1] - tokens.starts[range.from] > LONGEST_SHORT_FORM) return false;
  const { text } = spanOf(tokens, range);
  if (!/^[\p{L}\d]/u.test(text) || /[=<>%±]|\s.*\s/.test(text)) return false;
  if (!/\p{L}/u.test(text) || /^\d[\d.]*\s|^\p{Ll}{6,}$/u.test(text)) return false;
  if (NOT_SHORT_FORMS.has(text) || /^(?:I{2,3})$/.test(text)) return false;
  return /\p{Lu}/u.test(text) || (text.length > 1 && !/\s/.test(text));
}

/** The cheapest way to spell the short form from the words that end the window. */
function longFormOf(tokens: Tokens, short: TokenRange, window: TokenRange): TokenRange | undefined {
  const shortText = spanOf(tokens, short).text;
  const letters = fold(shortText.replace(/(?<=\p{Lu}{2})s$/u, '')).replace(/[^a-z\d]/g, '');
  if (!letters) return undefined;
  // cost[k]: of spelling the letters from k onwards with the words seen so far, right to left.
  const cost = new Array<number>(letters.length + 1).fill(Number.POSITIVE_INFINITY);
  cost[letters.length] = 0;
  let best: { from: number; cost: number } | undefined;
  for (let index = window.to - 1; index >= window.from; index--) {
    const { word, kind, text } = tokens.lexemes[index];
    if (ENDS_LONG_FORM.has(word) || (text === shortText && short.to - short.from === 1)) break;
    if (kind === 'sign') {
      if ('()[]'.includes(word) && !isJoined(tokens, index) && !isJoined(tokens, index + 1)) break;
      if (word === ')' && !isJoined(tokens, index + 1) && index < window.to - 1) raise(cost, COST.skippedBracket);
      if (word === ',' && !isJoined(tokens, index + 1)) raise(cost, COST.skippedComma);
      continue;
    }
    const skip = skipCost(tokens, index);
    const whole = spellingCost(word, letters, 0, cost);
    if (whole < (best?.cost ?? costLimit(letters)) && !isWeakStart(tokens, index)) best = { from: index, cost: whole };
    let least = Number.POSITIVE_INFINITY;
    // In place, since each cost depends only on those after it.
    for (let k = 1; k < cost.length; k++) {
      cost[k] = Math.min(spellingCost(word, letters, k, cost), cost[k] + skip);
      least = Math.min(least, cost[k]);
    }
    // Costs only grow from here, so no earlier word can do better.
    if (least >= (best?.cost ?? costLimit(letters))) break;
  }
  if (!best) return undefined;
  const long = { from: wholeWordStart(tokens, best.from, window.from), to: window.to };
  const longText = spanOf(tokens, long).text;
  const isBalanced = longText.match(/[([]/g)?.length === longText.match(/[)\]]/g)?.length;
  return isBalanced && longText.length > shortText.length + 1 ? long : undefined;
}

function raise(costs: number[], by: number): void {
  for (let k = 0; k < costs.length; k++) costs[k] += by;
}

const costLimit = (letters: string): number => (letters.length === 1 ? 0.1 : 1.2 + 0.42 * letters.length);

const isWeakStart = (tokens: Tokens, index: number): boolean =>
  STOP_WORDS.has(tokens.words[index]) &&
  tokens.words[index + 1] !== '-' &&
  tokens.lexemes[index].shape === 'x' &&
  tokens.words[index] !== 'in';

function skipCost(tokens: Tokens, index: number): number {
  if (STOP_WORDS.has(tokens.words[index])) return COST.skippedStopWord;
  const isPart = isJoined(tokens, index) || tokens.lexemes[index].kind === 'number' || tokens.words[index].length === 1;
  return isPart ? COST.skippedPart : COST.skippedWord;
}

/** The least cost if this word gives letter k with its initial, and perhaps the next ones from inside. */
function spellingCost(word: string, letters: string, k: number, after: readonly number[]): number {
  let least = Number.POSITIVE_INFINITY;
  // "5-fluorouracil" spells FU from its start; "intra|venous" may give a later word's letters only from inside.
  let at = k < letters.length ? word.indexOf(letters[k]) : -1;
  if (at < 0 || (at > 0 && k === 0)) return least;
  let spent = at === 0 ? 0 : COST.insideWord + COST.skippedPart;
  for (let next = k + 1; ; next++) {
    least = Math.min(least, spent + after[next]);
    if (next === letters.length) return least;
    const found = word.indexOf(letters[next], at + 1);
    if (found >= 0) {
      spent += found === at + 1 ? COST.nextLetter : COST.insideWord;
      at = found;
    } else spent += letters[next] <= '9' ? COST.skippedWord : COST.unmatched;
  }
}

/** A locant belongs to its chemical name: "5-fluorouracil (FU)". */
function wholeWordStart(tokens: Tokens, start: number, limit: number): number {
  let from = start;
  const isLocant = (index: number): boolean =>
    tokens.lexemes[index].kind === 'number' || tokens.words[index].length === 1;
  while (
    from - 2 >= limit &&
    isJoined(tokens, from) &&
    isJoined(tokens, from - 1) &&
    '-,'.includes(tokens.words[from - 1]) &&
    isLocant(from - 2)
  )
    from -= 2;
  return from;
}

export type AbbreviationUse = TokenRange & { abbreviation: Abbreviation };

/** More than any abstract defines; the limit keeps the search for uses linear. */
const MOST_DEFINITIONS = 200;

/** "AEs" is a use of "AE", and "ae" is not. */
const isSameToken = (a: Lexeme, b: Lexeme): boolean =>
  a.lemmaHash === b.lemmaHash &&
  (a.text === b.text ||
    (a.shape.includes('XX') && b.shape.includes('XX') && (a.text.startsWith(b.text) || b.text.startsWith(a.text))));

/** Every later or earlier use of a defined short form, plurals included, with the definition that it stands for. */
export function abbreviationUses({
  lexemes,
  count,
  abbreviations,
}: Pick<Tokens, 'lexemes' | 'count'> & { abbreviations: readonly Abbreviation[] }): AbbreviationUse[] {
  const uses: AbbreviationUse[] = [];
  if (abbreviations.length === 0) return uses;
  const lengthOf = ({ short }: Abbreviation): number => short.to - short.from;
  const longestFirst = abbreviations.slice(0, MOST_DEFINITIONS).sort((a, b) => lengthOf(b) - lengthOf(a));
  // One bit for each first token, to pass over nearly every token at a glance.
  const firstTokens = longestFirst.reduce((bits, { short }) => bits | (1 << lexemes[short.from].lemmaHash), 0);
  const isUsedAt = ({ short }: Abbreviation, from: number): boolean => {
    for (let index = short.from, at = from; index < short.to; index++, at++) {
      if (at >= count || !isSameToken(lexemes[index], lexemes[at])) return false;
    }
    return true;
  };
  const usedAt = (from: number): Abbreviation | undefined => longestFirst.find((one) => isUsedAt(one, from));
  for (let from = 0; from < count; from++) {
    if (!(firstTokens & (1 << lexemes[from].lemmaHash))) continue;
    const abbreviation = usedAt(from);
    if (!abbreviation) continue;
    uses.push({ from, to: from + lengthOf(abbreviation), abbreviation });
    from += lengthOf(abbreviation) - 1;
  }
  return uses;
}
