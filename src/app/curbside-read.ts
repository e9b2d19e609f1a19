import { checkQuestion, understand } from '../question/understand.ts';
import { toAnalysis } from '../reading/analysis.ts';
import { readDocument, readText } from '../reading/read.ts';
import type { Analysis, Frame } from '../shapes/analysis.ts';
import type { Document } from '../shapes/document.ts';
import type { Triage } from '../shapes/question.ts';
import { currentKnowledge } from './curbside-knowledge.ts';
import { shippedEncoder } from './encoder.ts';

interface HomeOption {
  /** The folder of the installed vocabulary, in place of `CURBSIDE_HOME`. */
  home?: string;
}

/**
 * Reads a text, or a record as its title, a blank line and its abstract. It needs no library.
 *
 * @example
 * const { sentences } = analyze('Mortality was lower with carvedilol than with placebo (3.2% vs 7.8%).');
 * console.log(sentences[0].findings[0].polarity);
 */
export function analyze(input: string | Document, { home }: HomeOption = {}): Analysis {
  const knowledge = currentKnowledge(home);
  return toAnalysis(typeof input === 'string' ? readText(input, knowledge) : readDocument(input, knowledge));
}

/**
 * Says what kind of question this is, and reads its slots. It needs no library.
 *
 * @example
 * const { frame } = await triage('Do statins prevent stroke?');
 * console.log(frame.intervention[0].text);
 */
export async function triage(question: string, { home }: HomeOption = {}): Promise<{ triage: Triage; frame: Frame }> {
  checkQuestion(question);
  const encoder = await shippedEncoder();
  const { triage, asWritten: frame } = understand(
    question,
    {},
    currentKnowledge(home),
    await encoder.scoreLeaves(question),
  );
  return { triage, frame };
}
