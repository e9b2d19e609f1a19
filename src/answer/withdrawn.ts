// An abstract cannot tell what became of its drug, and older trials of these read as plain successes.
import type { Mention } from '../shapes/analysis.ts';
import { listed } from '../shapes/wording.ts';
import { PhraseTable } from '../text/phrases.ts';
import { overlaps, spanOf, tokenize } from '../text/tokens.ts';
import type { Excerpt } from './excerpts.ts';

/** Taken off the US or a European market for safety, each with its brands. Drugs that came back are not listed. */
const WITHDRAWN = new PhraseTable({
  astemizole: 'astemizole, hismanal',
  cerivastatin: 'cerivastatin, baycol',
  cisapride: 'cisapride, propulsid',
  dexfenfluramine: 'dexfenfluramine',
  efalizumab: 'efalizumab, raptiva',
  flosequinan: 'flosequinan',
  grepafloxacin: 'grepafloxacin, raxar',
  lumiracoxib: 'lumiracoxib',
  mibefradil: 'mibefradil, posicor',
  nomifensine: 'nomifensine',
  pemoline: 'pemoline, cylert',
  pergolide: 'pergolide',
  phenformin: 'phenformin',
  phenylpropanolamine: 'phenylpropanolamine',
  propoxyphene: 'propoxyphene, dextropropoxyphene, darvon',
  rapacuronium: 'rapacuronium',
  remoxipride: 'remoxipride',
  rimonabant: 'rimonabant',
  rofecoxib: 'rofecoxib, vioxx',
  sibutramine: 'sibutramine',
  temafloxacin: 'temafloxacin',
  terfenadine: 'terfenadine, seldane',
  terodiline: 'terodiline',
  tolrestat: 'tolrestat',
  troglitazone: 'troglitazone, rezulin',
  trovafloxacin: 'trovafloxacin',
  valdecoxib: 'valdecoxib, bextra',
  ximelagatran: 'ximelagatran',
});

export const withdrawnIn = (text: string): string[] => WITHDRAWN.findAll(tokenize(text)).map(({ tag }) => tag);

/** A caveat on the withdrawn drugs that some texts name, if they name any. */
export function withdrawnNotes(texts: readonly string[]): string[] {
  const names = [...new Set(texts.flatMap(withdrawnIn))];
  return names.length > 0
    ? [
        `Withdrawn for safety in the US or Europe: ${listed(names)} (from curbside's own short list, not from these studies).`,
      ]
    : [];
}

/** The same, on the drugs that a question names, and those that its quotes name as one of them. */
export const withdrawnAmong = (drugs: readonly Mention[], quoted: readonly Excerpt[]): string[] =>
  withdrawnNotes([
    ...drugs.map(({ text, concept }) => concept?.name ?? text),
    ...quoted.flatMap(({ record: { reading, topics }, sentence }) =>
      topics.intervention
        .filter((place) => overlaps(place, reading.sentences[sentence]))
        .map((place) => spanOf(reading.passage, place).text),
    ),
  ]);
