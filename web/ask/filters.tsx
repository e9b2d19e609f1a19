import type { VNode } from 'preact';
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
  const chosen = Object.keys(DESIGN_CHOICES).find((name) => DESIGN_CHOICES[name] === options.designs);
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const year = (name: string): number | undefined => Number(form.get(name)) || undefined;
    onChange({
      designs: DESIGN_CHOICES[String(form.get('design'))],
      fromYear: year('fromYear'),
      toYear: year('toYear'),
    });
  }
  return (
    <form class="fields filters" onSubmit={submit} autocomplete="off">
      <h2 class="eyebrow">Narrow the evidence</h2>
      <label class="wide">
        Design
        <select name="design">
          {Object.keys(DESIGN_CHOICES).map((name) => (
            <option key={name} defaultSelected={name === chosen}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {YEAR_FIELDS.map(([name, label]) => (
        <label key={name}>
          {label}
          <input name={name} inputMode="numeric" pattern="\d{4}" title="Four digits" defaultValue={options[name]} />
        </label>
      ))}
      <button type="submit" class="wide">
        Apply filters
      </button>
    </form>
  );
}
