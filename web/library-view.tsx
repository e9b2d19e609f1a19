import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../src/shapes/errors.ts';
import type { ImportReport } from '../src/shapes/library.ts';
import type { Activity, ServerStatus } from '../src/shapes/status.ts';
import { counted, formatCount } from '../src/shapes/wording.ts';
import { get, post, upload } from './api.ts';
import { Alert } from './parts/alert.tsx';
import { useTask } from './use-task.ts';

const POLL_MS = 400;
const FAILURES_SHOWN = 5;

interface Props {
  status: ServerStatus;
  refresh(): Promise<void>;
}

interface Imported {
  name: string;
  report?: ImportReport;
  error?: string;
}

export function LibraryView({ status, refresh }: Props): VNode {
  const { isSample, size = 0, newest, vocabulary, writable } = status;
  const holdings = isSample ? { Records: 0 } : { Records: size, Newest: String(newest ?? 'unknown') };
  return (
    <div class="page">
      <h1>Library</h1>
      <p class="intro">
        {isSample
          ? `Your library is empty, so answers come from a sample of ${counted(size, 'model-written digest')}. Your first import takes its place.`
          : 'The records that answers come from.'}
      </p>
      <section class="card">
        <Counts counts={{ ...holdings, Vocabulary: vocabulary }} />
        {!writable && <p class="notice">This server is read-only. Records are added with curbside import.</p>}
      </section>
      {writable && <Importer refresh={refresh} />}
      {writable && <MeshInstaller status={status} refresh={refresh} />}
    </div>
  );
}

function Counts({ counts }: { counts: Record<string, number | string | undefined> }): VNode {
  return (
    <dl class="counts">
      {Object.entries(counts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{typeof value === 'number' ? formatCount(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Follows the server's running job for as long as it is shown. */
function JobProgress(): VNode {
  const [{ progress }, setActivity] = useState<Activity>({});
  useEffect(() => {
    // A poll that fails changes nothing: the job's own request reports what went wrong.
    const timer = setInterval(() => get<Activity>('activity').then(setActivity, () => {}), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  const { label = 'Starting', records, fraction } = progress ?? {};
  return (
    <label class="quiet">
      {records ? `${label}: ${counted(records, 'record')}` : label}
      <progress key={fraction === undefined} value={fraction} />
    </label>
  );
}

function Importer({ refresh }: Pick<Props, 'refresh'>): VNode {
  const [imported, setImported] = useState<Imported[]>([]);
  const [isBusy, setBusy] = useState(false);
  const [skipBad, setSkipBad] = useState(false);

  async function importFiles(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    input.value = '';
    setBusy(true);
    for (const file of files) {
      const query = new URLSearchParams({ name: file.name, skipBad: String(skipBad) });
      const outcome = await upload<ImportReport>(`import?${query}`, file).then(
        (report) => ({ report }),
        (error: unknown) => ({ error: messageOf(error) }),
      );
      setImported((earlier) => [...earlier, { name: file.name, ...outcome }]);
      await refresh();
    }
    setBusy(false);
  }

  return (
    <section class="card">
      <h2>Add records</h2>
      <label class="drop">
        <strong>Drop export files here, or choose them</strong>
        <span class="quiet">PubMed, RIS, CSV, PMC articles, JSON Lines or notes, gzipped or not</span>
        <input type="file" multiple disabled={isBusy} onChange={(event) => importFiles(event.currentTarget)} />
      </label>
      <label class="check">
        <input type="checkbox" checked={skipBad} onChange={() => setSkipBad(!skipBad)} /> Skip broken records, and keep
        the rest of their file
      </label>
      {isBusy && <JobProgress />}
      <div role="log">
        {imported.map((outcome, index) => (
          <ImportOutcome key={index} {...outcome} />
        ))}
      </div>
    </section>
  );
}

function ImportOutcome({ name, report, error }: Imported): VNode {
  if (!report) return <Alert message={error} />;
  const failures = report.failures.slice(0, FAILURES_SHOWN).map(({ place, cause }) => `${place}: ${cause}`);
  const { read, withoutAbstract, updated, duplicate, failed, deleted } = report;
  const counts = {
    Read: read,
    New: report.new,
    'No abstract': withoutAbstract,
    Updated: updated,
    Duplicate: duplicate,
  };
  return (
    <div class="imported">
      <h3>{name}</h3>
      <Counts counts={{ ...counts, Failed: failed, ...(deleted > 0 && { Deleted: deleted }) }} />
      {[...report.warnings, ...failures].map((warning) => (
        <p key={warning} class="notice">
          {warning}
        </p>
      ))}
    </div>
  );
}

function MeshInstaller({ status, refresh }: Props): VNode {
  const { error, isBusy, run } = useTask<void>();
  return (
    <section class="card">
      <h2>Vocabulary</h2>
      <p class="quiet">
        MeSH knows many more names, brands and drug classes than the built-in vocabulary. Installing downloads it from
        the US National Library of Medicine, then indexes the library again.
      </p>
      <button type="button" disabled={isBusy} onClick={() => run(post('vocabulary', {}).then(refresh))}>
        {status.vocabulary.includes('MeSH') ? 'Update MeSH' : 'Install MeSH'}
      </button>
      {isBusy && <JobProgress />}
      <Alert message={error} />
    </section>
  );
}
