// What `analyze` prints for one text or record of a file, on whichever thread.
import { analyze, type Document } from '../index.ts';
import { renderAnalysis } from './render/analysis.ts';
import { renderCitation } from './render/documents.ts';
import { jsonText, type Output, terminalOf } from './terminal.ts';

interface AnalysisFormat {
  json?: boolean;
  /** Of the main thread, since another has no terminal. */
  output: Output;
}

export function analysisWriter({ json, output }: AnalysisFormat): (input: string | Document) => string {
  const terminal = terminalOf(output);
  return (input) => {
    const analysis = analyze(input);
    if (typeof input === 'string') return json ? jsonText(analysis, output) : renderAnalysis(analysis, terminal);
    if (json) return jsonText({ id: input.id, digestOf: input.digestOf, ...analysis }, output);
    return `${renderCitation(input, terminal)}\n${renderAnalysis(analysis, terminal)}\n`;
  };
}
