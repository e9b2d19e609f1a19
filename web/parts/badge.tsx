import type { VNode } from 'preact';
import type { Label } from '../../src/shapes/wording.ts';

/** A result in a sign, a shape and words, so that nothing rests on colour. */
export function Badge({ label }: { label?: Label }): VNode | null {
  if (!label) return null;
  return (
    <span class={`badge ${label.tone}`}>
      <span class="sign" aria-hidden="true">
        {label.sign === '-' ? '−' : label.sign}
      </span>
      {label.text}
    </span>
  );
}
