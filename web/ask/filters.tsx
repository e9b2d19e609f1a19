import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AskOptions } from '../../src/shapes/answer.ts';
import type { Design } from '../../src/shapes/document.ts';

const REVIEWS: Design[] = ['guideline', 'meta-analysis', 'systematic-review'];
const DESIGN_CHOICES: Record<string, Design[] | undefined> = {
  'Any design': undefined,
  'Reviews and guidelines': REVIEWS,
  'Reviews and randomised trials': [...REVIEWS, 'randomised-trial'],
  'Randomised trials': ['randomised-trial'],
  'Observational studies': ['cohort', 'case-control', 'cross-sectional'],
};
const YEAR_FIELDS = [
  ['fromYear', 'From year'],
  ['toYear', 'To year'],
] as const;

/** A filter asks again, so that the bottom line always speaks of the studies shown. */
export function Filters({ options, onChange }: { options: AskOptions; onChange(change: AskOptions): void }): VNode {
  const [draft, setDraft] = useState(options);
  useEffect(() => setDraft(options), [options]);
  function submit(event: Event): void {
    event.preventDefault();
    onChange({ designs: draft.designs, fromYear: draft.fromYear, toYear: draft.toYear });
  }
  return (
    <form class="fields filters" onSubmit={submit} autocomplete="off">
      <h2 class="eyebrow">Narrow the evidence</h2>
      <label class="wide">
        Design
        <select
          value={Object.keys(DESIGN_CHOICES).find((name) => DESIGN_CHOICES[name] === draft.designs)}
          onChange={(event) => setDraft({ ...draft, designs: DESIGN_CHOICES[event.currentTarget.value] })}
        >
          {Object.keys(DESIGN_CHOICES).map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {YEAR_FIELDS.map(([name, label]) => (
        <label key={name}>
          {label}
          <input
            inputMode="numeric"
            pattern="\d{4}"
            title="Four digits"
            value={draft[name] ?? ''}
            onInput={(event) =>
              setDraft({ ...draft, [name]: Number.parseInt(event.currentTarget.value, 10) || undefined })
            }
          />
        </label>
      ))}
      <button type="submit" class="wide">
        Apply filters
      </button>
    </form>
  );
}
