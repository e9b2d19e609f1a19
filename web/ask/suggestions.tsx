import type { VNode } from 'preact';

/** Questions to ask with one tap. */
export function Suggestions({ questions, onAsk }: { questions: string[]; onAsk(question: string): void }): VNode {
  return (
    <ul class="suggestions">
      {questions.map((question) => (
        <li key={question}>
          <button type="button" onClick={() => onAsk(question)}>
            {question}
          </button>
        </li>
      ))}
    </ul>
  );
}
