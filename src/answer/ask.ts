import { understand } from '../question/understand.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import { bySlot } from '../shapes/analysis.ts';
import type { Answer, AskRequest } from '../shapes/answer.ts';
import { composeWithBackground } from './background.ts';
import { ageOf } from './caveats.ts';
import { classesOf } from './classes.ts';
import { type Composition, citedIn } from './inquiry.ts';
import { exclusionOf, readRecord } from './records.ts';
import { fetchNamed, retrieve, type Searchable } from './retrieve.ts';
import { shortlisting } from './shortlist.ts';
import { strategyOf } from './strategies/choose.ts';
import { topicsOf } from './topic.ts';

/** Answers a question from the records of one source. */
export async function answerQuestion(request: AskRequest, source: Searchable, knowledge: Knowledge): Promise<Answer> {
  const question = understand(request.question, request.frame ?? {}, knowledge);
  const strategy = strategyOf(question, knowledge, !!request.docs);
  const found = await (request.docs
    ? fetchNamed(request.docs, source)
    : retrieve(question, strategy, shortlisting(source, question, strategy, knowledge)));
  const read = found.documents.map((document) => readRecord(document, knowledge));
  const records = read
    .filter((record) => !exclusionOf(record))
    .map((record) => ({ ...record, topics: topicsOf(question.frame, record.reading, knowledge) }));
  const inquiry = { question, records, areChosen: !!request.docs, knowledge };
  const { composition, heeded } = composeWithBackground(strategy, inquiry);
  const parts = withDefaults(composition);
  const evidence = citedIn(parts);
  const { name, size, newest } = await source.summary();
  const age = request.docs ? undefined : ageOf([...parts.summary, ...parts.nearMisses], newest);
  // A list of treatments or of harms misleads most when it is old, so there the warning comes first.
  const isList = (strategy === 'best-treatment' || strategy === 'safety') && parts.summary.length > 0;
  const lines = isList ? [age, parts.bottomLine] : [parts.bottomLine, age];
  const { text, triage, frame, asWritten, corrections, notUnderstood } = question;
  const unused = question.unused.filter((words) => !heeded.some((mention) => mention.text === words));
  const shown = { ...asWritten, population: [...asWritten.population, ...heeded] };
  return {
    question: text,
    triage,
    frame: bySlot((slot) =>
      shown[slot].filter((mention) => heeded.includes(mention) || !question.unused.includes(mention.text)),
    ),
    strategy,
    ...parts,
    bottomLine: lines.filter(Boolean).join(' '),
    classes: classesOf(frame, evidence, knowledge.vocabulary),
    corrections: corrections.map(({ typed, readAs }) => ({ from: typed, to: readAs })),
    notUnderstood,
    unused,
    notices: found.warnings,
    documents: [...new Set(evidence.map(({ doc }) => doc))].flatMap(
      (doc) => found.documents.find(({ id }) => id === doc) ?? [],
    ),
    searched: {
      source: name,
      size,
      newest,
      matched: found.matched,
      read: read.length,
      sent: found.sent.length > 0 ? found.sent : undefined,
    },
    excluded: read.flatMap((record) => {
      const reason = exclusionOf(record);
      return reason ? [{ doc: record.document.id, reason }] : [];
    }),
  };
}

type Parts = Composition & Pick<Answer, 'summary' | 'groups' | 'harms' | 'nearMisses' | 'treatments' | 'caveats'>;

const withDefaults = (composition: Composition): Parts => ({
  summary: [],
  groups: [],
  harms: [],
  nearMisses: [],
  treatments: [],
  caveats: [],
  ...composition,
});
