import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Analysis, type Sentence, SLOTS } from '../src/shapes/analysis.ts';
import { describeFinding, describeRelation, describeStudy, slotsOf } from '../src/shapes/analysis-wording.ts';
import { post } from './api.ts';
import { Alert } from './parts/alert.tsx';
import { Badge } from './parts/badge.tsx';
import { Marked, SlotList } from './parts/marked.tsx';
import { useTask } from './use-task.ts';

/** Paste an abstract and see how it is read. */
export function ReadView(): VNode {
  const [text, setText] = useState('');
  const { value: analysis, error, isBusy, run } = useTask<Analysis>();
  function submit(event: Event): void {
    event.preventDefault();
    void run(post('analyze', { text }));
  }
  return (
    <div class="page">
      <h1>Read an abstract</h1>
      <p class="intro">See the design, the slots and each finding as curbside reads them. The text is not kept.</p>
      <form class="fields" onSubmit={submit} autocomplete="off">
        <label>
          Title and abstract
          <textarea
            rows={8}
            required
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          Read it
        </button>
      </form>
      <Alert message={error} />
      <p class="unseen" role="status">
        {analysis && describeStudy(analysis)}
      </p>
      {analysis && (
        <section class="part" aria-busy={isBusy}>
          <h2>{describeStudy(analysis)}</h2>
          <ol class="sentences card">
            {analysis.sentences.map((sentence) => (
              <ReadSentence key={sentence.start} sentence={sentence} />
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}

function ReadSentence({ sentence }: { sentence: Sentence }): VNode {
  const marks = SLOTS.flatMap((kind) => sentence.frame[kind].map(({ start, end }) => ({ start, end, kind })));
  return (
    <li>
      <span class="eyebrow">{sentence.role}</span>
      <p class="prose">
        <Marked text={sentence.text} marks={marks} offset={sentence.start} />
      </p>
      <SlotList slots={slotsOf(sentence.frame)} />
      {sentence.relations.map(describeRelation).map((relation) => (
        <p key={relation} class="quiet">
          {relation}
        </p>
      ))}
      {sentence.findings.map(describeFinding).map(({ label, details }) => (
        <p key={details.join()} class="finding">
          <Badge label={label} /> {details.join(' · ')}
        </p>
      ))}
    </li>
  );
}
