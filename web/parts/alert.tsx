import type { VNode } from 'preact';

/** An error, which a screen reader announces. */
export function Alert({ message }: { message?: string }): VNode | null {
  if (!message) return null;
  return (
    <p class="error" role="alert">
      {message}
    </p>
  );
}
