import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, AskOptions, Evidence } from '../../src/shapes/answer.ts';
import { FIRST_QUOTES } from '../../src/shapes/outline.ts';
import { SAMPLE_NOTICE, SAMPLE_WARNING } from '../../src/shapes/sample.ts';
import { citationOf, definitionLines, HEADINGS, linkOf, searchedOf } from '../../src/shapes/wording.ts';
import { Filters } from './filters.tsx';
import { Outcomes } from './outcomes.tsx';
import { PubMedButton } from './pubmed.tsx';
import { Quotes } from './quotes.tsx';
import { Reading } from './reading.tsx';
import { Share } from './share.tsx';
import { SourceDialog } from './source-dialog.tsx';
import { Suggestions } from './suggestions.tsx';
import { TreatmentMap } from './treatment-map.tsx';

/** An answer with the options that it was asked with. */
export interface Asked {
  answer: Answer;
  options: AskOptions;
}

type OnAsk = (question: string, options?: AskOptions) => void;

export function AnswerView(props: Asked & { onAsk: OnAsk; onOpenLibrary(): void }): VNode {
  const { answer, options, onAsk, onOpenLibrary } = props;
  const [opened, setOpened] = useState<Evidence>();
  // A changed question has new terms, and those go to PubMed only after they have been shown.
  const refine = (change: AskOptions): void => onAsk(answer.question, { ...options, pubmed: false, ...change });
  const [isWide] = useState(matchMedia('(width >= 60rem)').matches);
  const shared = { answer, onOpen: setOpened };
  return (
    <div class="answer">
      <div class="first">
        <p class="printed-question">{answer.question}</p>
        {answer.notices.map((notice) => (
          <Notice key={notice} text={notice} onOpenLibrary={onOpenLibrary} />
        ))}
        <Reading answer={answer} onChange={(frame) => refine({ frame: { ...options.frame, ...frame } })} />
        <p class="searched">
          {HEADINGS.searched} {searchedOf(answer)}
        </p>
        <BottomLine text={answer.bottomLine} />
        <Section title={HEADINGS.summary} isShown={answer.summary.length > 0}>
          <Quotes {...shared} evidence={answer.summary.slice(0, FIRST_QUOTES)} />
        </Section>
        <Remarks answer={answer} onAsk={onAsk} />
      </div>
      <details class="tools" open={isWide}>
        <summary>Filter, search PubMed, copy or save</summary>
        <Filters options={options} onChange={refine} />
        {!options.pubmed && <PubMedButton answer={answer} options={options} onSend={() => refine({ pubmed: true })} />}
        <Share answer={answer} />
      </details>
      <div class="rest">
        <Section title={HEADINGS.treatments} isShown={answer.treatments.length > 0}>
          <TreatmentMap {...shared} />
        </Section>
        <Section title="Evidence by outcome" isShown={answer.groups.length > 0}>
          <Outcomes {...shared} />
        </Section>
        <Section title={HEADINGS.harms} isShown={answer.harms.length > 0 || Boolean(answer.harmsNote)}>
          <Quotes {...shared} evidence={answer.harms} />
          {answer.harmsNote && <p class="quiet">{answer.harmsNote}</p>}
        </Section>
        <Section title={HEADINGS.nearMisses} isShown={answer.nearMisses.length > 0}>
          <Quotes {...shared} evidence={answer.nearMisses} />
        </Section>
        <Sources answer={answer} />
      </div>
      {opened && <SourceDialog answer={answer} evidence={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

/** The sample's notice speaks of commands; here the library is a tap away. */
function Notice({ text, onOpenLibrary }: { text: string; onOpenLibrary(): void }): VNode {
  if (text !== SAMPLE_NOTICE) return <p class="notice">{text}</p>;
  return (
    <p class="notice">
      {SAMPLE_WARNING}{' '}
      <button type="button" class="link" onClick={onOpenLibrary}>
        Add a real library
      </button>
    </p>
  );
}

/** The first sentence is the verdict, and stands out. */
function BottomLine({ text }: { text: string }): VNode {
  const [verdict] = text.split(/(?<=\.) (?=[A-Z])/);
  return (
    <section class="bottom-line">
      <h2 class="unseen">Bottom line</h2>
      <p>
        <strong>{verdict}</strong>
        {text.slice(verdict.length)}
      </p>
    </section>
  );
}

function Section(props: { title: string; isShown: boolean; children: ComponentChildren }): VNode | null {
  if (!props.isShown) return null;
  return (
    <section class="part">
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

const Lines = ({ lines }: { lines: string[] }): VNode => (
  <ul class="lines">
    {lines.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

function Remarks({ answer: { caveats, definition, triage }, onAsk }: { answer: Answer; onAsk: OnAsk }): VNode {
  return (
    <>
      <Section title={HEADINGS.caveats} isShown={caveats.length > 0}>
        <Lines lines={caveats} />
      </Section>
      {definition && (
        <Section title={definition.name} isShown>
          <Lines lines={definitionLines(definition)} />
        </Section>
      )}
      <Section title={HEADINGS.reformulations} isShown={triage.reformulations.length > 0}>
        <Suggestions questions={triage.reformulations} onAsk={onAsk} />
      </Section>
    </>
  );
}

function Sources({ answer: { documents, excluded } }: { answer: Answer }): VNode {
  return (
    <>
      <Section title={HEADINGS.excluded} isShown={excluded.length > 0}>
        <Lines lines={excluded.map(({ doc, reason }) => `${doc}: ${reason}`)} />
      </Section>
      <Section title={HEADINGS.sources} isShown={documents.length > 0}>
        <ol class="sources">
          {documents.map((document) => (
            <li key={document.id}>
              {citationOf(document)}{' '}
              {linkOf(document) && (
                <a href={linkOf(document)} target="_blank" rel="noreferrer">
                  {linkOf(document)}
                </a>
              )}
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}
