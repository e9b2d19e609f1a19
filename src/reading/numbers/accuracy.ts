import type { Accuracy } from '../../shapes/analysis.ts';
import { type PhraseMatch, PhraseTable } from '../../text/phrases.ts';
import { isJoined, spanOf, type TokenRange, type Tokens } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { type Numeral, numeralAround } from './numerals.ts';

type Name = PhraseMatch<Accuracy['measure'] | 'other'>;

const NAMES = new PhraseTable<Name['tag']>({
  sensitivity: 'sensitivity, sensitivities, sensitive',
  specificity: 'specificity, specificities, specific',
  PPV: 'ppv, positive predictive value, positive predictive values',
  NPV: 'npv, negative predictive value, negative predictive values',
  'LR+': 'lr+, +lr, plr, positive likelihood ratio, positive lr, likelihood ratio positive',
  'LR-': 'lr-, nlr, negative likelihood ratio, negative lr, likelihood ratio negative',
  AUC: `auroc, roc auc, area under the roc curve, area under the receiver, areas under the receiver, c statistic,
    c-statistic, auc, area under the curve`,
  other: `accuracy, insulin sensitivity, sensitivity analysis, sensitivity analyses, contrast sensitivity, high-sensitivity,
    baroreflex sensitivity, pain sensitivity, anxiety sensitivity, salt sensitivity, sensitivity to`,
});

const ADJECTIVES = wordSet('sensitive specific');
const DIAGNOSTIC = wordSet('specificity roc receiver diagnostic diagnosis predicting discrimination auroc');
/** How many tokens may part a name from its value. */
const REACH = 20;

/** Sensitivity, specificity and their kin, each with its value as written. */
export function findAccuracy(tokens: Tokens, sentence: TokenRange, isTaken: (index: number) => boolean): Accuracy[] {
  const found: Accuracy[] = [];
  // Names wait for values in order, which reads "sensitivity and specificity were 91% and 84%".
  let waiting: Name[] = [];
  let hasValues = false;
  let unclaimed: Numeral | undefined;
  const add = (name: Name, value: Numeral): void => {
    if (name.tag === 'other' || !isPlausible(tokens, name.tag, value, sentence)) return;
    const range = { from: Math.min(name.from, value.from), to: Math.max(name.to, value.to) };
    found.push({ ...spanOf(tokens, range), measure: name.tag, value: value.value });
  };
  for (let index = sentence.from; index < sentence.to; index++) {
    const name = NAMES.screenedAt(tokens, index, sentence.to);
    if (name) {
      if (hasValues) [waiting, hasValues] = [[], false];
      if (unclaimed?.to === name.from) add(name, unclaimed);
      else if (!ADJECTIVES.has(tokens.words[index]) && !isAlias(tokens, name, waiting.at(-1))) waiting.push(name);
      index = name.to - 1;
      continue;
    }
    const value = isTaken(index) ? undefined : numeralAround(tokens, index, sentence);
    if (!value || !isFraction(tokens, value)) continue;
    const claimant = NAMES.at(tokens, value.to, sentence.to) ? undefined : waiting.shift();
    if (claimant && value.from - (waiting.at(-1) ?? claimant).to <= REACH) add(claimant, value);
    [unclaimed, hasValues] = [claimant ? undefined : value, true];
  }
  return found;
}

/** The "(PPV)" of "positive predictive value (PPV)". */
const isAlias = (tokens: Tokens, name: Name, previous: Name | undefined): boolean =>
  previous?.tag === name.tag && '(['.includes(tokens.words[name.from - 1]);

const isFraction = (tokens: Tokens, value: Numeral): boolean =>
  value.isPercent ||
  (tokens.words[value.to - 1].includes('.') && !(isJoined(tokens, value.to) && tokens.words[value.to] === '-'));

function isPlausible(tokens: Tokens, measure: Accuracy['measure'], value: Numeral, sentence: TokenRange): boolean {
  if (value.value < 0) return false;
  if (measure === 'LR+' || measure === 'LR-') return !value.isPercent && (measure === 'LR+' || value.value <= 1);
  if (value.value > (value.isPercent ? 100 : 1)) return false;
  if (measure !== 'AUC') return true;
  // Most areas under a curve are a drug's concentration over time.
  const around = tokens.words.slice(Math.max(sentence.from, value.from - 2 * REACH), value.to + REACH);
  return !value.isPercent && around.some((word) => DIAGNOSTIC.has(word) || word === 'statistic');
}
