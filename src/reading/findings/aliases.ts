import type { Passage } from '../../text/passage.ts';
import { PhraseTable } from '../../text/phrases.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { resolveLabels, telling } from './labels.ts';

/** For each token, the stretch that it stands for elsewhere in the text, if it is a short name. */
export type Aliases = readonly (TokenRange | undefined)[];

const ENDPOINTS = new PhraseTable({
  primary: `primary outcome, primary end point, primary endpoint, primary end-point, primary composite outcome,
    primary composite end point, primary composite endpoint, primary efficacy end point, primary efficacy endpoint,
    primary efficacy outcome, primary outcome measure, main outcome, main outcome measure, primary study end point,
    primary-outcome, primary event, composite end point, composite endpoint, composite outcome, combined end point`,
  safety: 'primary safety outcome, primary safety end point, primary safety endpoint, principal safety outcome',
});

/** Resolves abbreviations, the labels of arms ("group A", "the control group") and "the primary outcome". */
export function resolveAliases(passage: Passage): Aliases {
  const aliases = new Array<TokenRange | undefined>(passage.count).fill(undefined);
  for (const use of passage.shortForms) aliases.fill(use.abbreviation.long, use.from, use.to);
  resolveLabels(passage, aliases);
  resolveEndpoints(passage, aliases);
  return aliases;
}

const DEFINES = wordSet('was were is : of ( ,');
const LONGEST_ENDPOINT = 30;

function resolveEndpoints(passage: Passage, aliases: (TokenRange | undefined)[]): void {
  const { words, lexemes } = passage;
  const meanings = new Map<string, TokenRange>();
  for (const sentence of passage.sentences) {
    for (const endpoint of ENDPOINTS.findAll(passage, sentence)) {
      const known = meanings.get(endpoint.tag);
      if (known) aliases.fill(known, endpoint.from, endpoint.to);
      if (known || !DEFINES.has(words[endpoint.to]) || sentence.section === 'results') continue;
      let to = endpoint.to + 1;
      while (
        to < Math.min(sentence.to, endpoint.to + LONGEST_ENDPOINT) &&
        words[to] !== ';' &&
        words[to] !== 'secondary'
      )
        to++;
      const meaning = telling(passage, { from: endpoint.to + 1, to });
      const statesResult = lexemes
        .slice(endpoint.to, to)
        .some(({ word }) => word === 'p' || word === 'occurred' || word === 'than');
      if (meaning && !statesResult) meanings.set(endpoint.tag, meaning);
    }
  }
}

/** Where the range says "the primary outcome" or the like. */
export const endpointsIn = (passage: Passage, range: TokenRange): TokenRange[] => ENDPOINTS.findAll(passage, range);
