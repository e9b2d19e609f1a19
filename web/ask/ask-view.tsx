import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Answer, AskOptions } from '../../src/shapes/answer.ts';
import { EXAMPLE_QUESTIONS } from '../../src/shapes/sample.ts';
import type { ServerStatus } from '../../src/shapes/status.ts';
import { counted } from '../../src/shapes/wording.ts';
import { post } from '../api.ts';
import { Alert } from '../parts/alert.tsx';
import { useTask } from '../use-task.ts';
import { AnswerView, type Asked } from './answer-view.tsx';
import { Suggestions } from './suggestions.tsx';

const EXAMPLES_SHOWN = 6;

interface Props {
  status?: ServerStatus;
  onOpenLibrary(): void;
}

export function AskView({ status, onOpenLibrary }: Props): VNode {
  const [draft, setDraft] = useState('');
  const { value: asked, error, isBusy, run } = useTask<Asked>();
  const box = useRef<HTMLTextAreaElement>(null);
  const result = useRef<HTMLDivElement>(null);
  // An example or a reformulation is gone once it is answered, and the keyboard must not be left nowhere.
  useEffect(() => {
    if (asked && document.activeElement === document.body) result.current?.focus({ preventScroll: true });
  }, [asked]);

  async function ask(question: string, options: AskOptions = {}): Promise<void> {
    setDraft(question);
    // On a phone this puts the keyboard away, which would cover the answer.
    if (matchMedia('(pointer: coarse)').matches) box.current?.blur();
    await run(post<Answer>('ask', { question, ...options }).then((answer) => ({ answer, options })));
    scrollTo({ top: 0 });
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (draft.trim()) void ask(draft);
  }

  return (
    <div class={asked ? 'ask' : 'ask welcome'}>
      <h1 class={asked && 'unseen'}>What did the studies find?</h1>
      {!asked && (
        <p class="intro">Ask as you would ask a colleague. Every finding is quoted word for word and cited.</p>
      )}
      <form class="question" onSubmit={submit} autocomplete="off">
        {/* A browser's spelling check may send the text to its maker. */}
        <textarea
          ref={box}
          aria-label="Clinical question"
          placeholder="Ask a clinical question"
          rows={1}
          spellcheck={false}
          enterkeyhint="search"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && !event.isComposing && submit(event)}
        />
        <button type="submit" class="primary">
          Ask
        </button>
      </form>
      <p class="unseen" role="status">
        {isBusy ? 'Reading the studies.' : asked?.answer.bottomLine}
      </p>
      <Alert message={error} />
      <div ref={result} class="result" tabIndex={-1} aria-busy={isBusy}>
        {asked ? (
          <AnswerView {...asked} onAsk={ask} onOpenLibrary={onOpenLibrary} />
        ) : (
          <Welcome {...{ status, onOpenLibrary }} onAsk={ask} />
        )}
      </div>
    </div>
  );
}

function Welcome({ status, onOpenLibrary, onAsk }: Props & { onAsk(question: string): void }): VNode {
  return (
    <>
      <h2 class="eyebrow">Examples</h2>
      <Suggestions questions={EXAMPLE_QUESTIONS.slice(0, EXAMPLES_SHOWN)} onAsk={onAsk} />
      {status && (
        <p class="holdings">
          {status.isSample
            ? `Searching a sample of ${counted(status.size ?? 0, 'model-written digest')}.`
            : `Searching ${counted(status.size ?? 0, 'record')}.`}{' '}
          Questions are not logged or stored.{' '}
          <button type="button" class="link" onClick={onOpenLibrary}>
            {status.isSample ? 'Add your own literature' : 'See the library'}
          </button>
        </p>
      )}
    </>
  );
}
