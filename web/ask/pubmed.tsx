import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, AskOptions } from '../../src/shapes/answer.ts';
import { post } from '../api.ts';
import { Alert } from '../parts/alert.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { useTask } from '../use-task.ts';

/** Nothing goes to PubMed until its terms have been shown and the user has agreed. */
export function PubMedButton(props: { answer: Answer; options: AskOptions; onSend(): void }): VNode {
  const { answer, options, onSend } = props;
  const [isOpen, setOpen] = useState(false);
  const { value, error, run } = useTask<{ terms: string[][] }>();
  async function preview(): Promise<void> {
    await run(post('pubmed-terms', { question: answer.question, ...options }));
    setOpen(true);
  }
  function send(): void {
    setOpen(false);
    onSend();
  }
  return (
    <div class="tool">
      <h2 class="eyebrow">Look further</h2>
      <button type="button" aria-haspopup="dialog" onClick={preview}>
        Search PubMed too…
      </button>
      {isOpen && (
        <Dialog title="Search PubMed too" onClose={() => setOpen(false)}>
          <Alert message={error} />
          {value && <Terms terms={value.terms} onSend={send} />}
        </Dialog>
      )}
    </div>
  );
}

function Terms({ terms, onSend }: { terms: string[][]; onSend(): void }): VNode {
  if (terms.length === 0) return <p>This question has no terms that may be sent. Type some into a slot with Edit.</p>;
  return (
    <>
      <p>
        These terms may go to the US National Library of Medicine, with filters for design and year. The question's own
        wording will not.
      </p>
      <ul class="lines terms">
        {terms.map((alternatives) => (
          <li key={alternatives.join()}>{alternatives.join(' OR ')}</li>
        ))}
      </ul>
      <button type="button" class="primary" onClick={onSend}>
        Send these terms
      </button>
    </>
  );
}
