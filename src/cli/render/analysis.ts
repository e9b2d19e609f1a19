import type { Analysis, Frame, Sentence } from '../../shapes/analysis.ts';
import { describeFinding, describeRelation, describeStudy, slotsOf } from '../../shapes/analysis-wording.ts';
import type { Triage } from '../../shapes/question.ts';
import { neutralise, type Terminal, wrap } from '../terminal.ts';
import { signed } from './answer.ts';

const NAME_WIDTH = 14;
const INDENT = '    ';

const LEAVES: Record<Triage['leaf'], string> = {
  'non-clinical': 'not a clinical question',
  specific: 'about one patient, so studies cannot answer it as it stands',
  'no-evidence': 'general, but for a reference book and not for studies',
  intervention: 'studies can answer it, and it is about an intervention',
  'no-intervention': 'studies can answer it, and it is not about an intervention',
};

const field = (name: string, text: string, { paint, width }: Terminal, indent: string = ''): string =>
  wrap(text, width, indent + paint('dim', name.padEnd(NAME_WIDTH)));

function sentenceLines(sentence: Sentence, terminal: Terminal): string[] {
  const line = (name: string, text: string): string => field(name, neutralise(text), terminal, INDENT);
  const findings = sentence.findings.map(describeFinding).map(({ label, details }) => {
    const text = [...signed(label, terminal), ...details.map(neutralise)].join(' · ');
    return field('finding', text, terminal, INDENT);
  });
  return [
    '',
    wrap(`${terminal.paint('cyan', `[${sentence.role}]`)} ${neutralise(sentence.text)}`, terminal.width),
    ...slotsOf(sentence.frame).map(({ slot, text }) => line(slot, text)),
    ...sentence.relations.map((relation) => line('relation', describeRelation(relation))),
    ...sentence.accuracy.map(({ measure, value }) => line('accuracy', `${measure} ${value}`)),
    ...findings,
  ];
}

/** A text's design and size, then each sentence with its slots, relations and findings. */
export function renderAnalysis(analysis: Analysis, terminal: Terminal): string {
  const abbreviations = analysis.abbreviations.map(({ short, long }) => `${short} = ${long}`).join('; ');
  return [
    field('study', terminal.paint('bold', neutralise(describeStudy(analysis))), terminal),
    ...(abbreviations ? [field('abbreviations', neutralise(abbreviations), terminal)] : []),
    ...analysis.sentences.flatMap((sentence) => sentenceLines(sentence, terminal)),
  ].join('\n');
}

/** Where a question falls, and its slots. */
export function renderTriage({ triage, frame }: { triage: Triage; frame: Frame }, terminal: Terminal): string {
  const rows = [
    ['kind', `${triage.leaf}: ${LEAVES[triage.leaf]}`],
    ['type', triage.type],
    ['confidence', triage.confidence.toFixed(2)],
    ...slotsOf(frame).map(({ slot, text }) => [slot, text]),
    ...triage.reformulations.map((question) => ['ask instead', question]),
  ];
  return rows.map(([name, text]) => field(name, neutralise(text), terminal)).join('\n');
}
