import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ServerStatus } from '../src/shapes/status.ts';
import { DISCLAIMER } from '../src/shapes/wording.ts';
import { get, takeToken } from './api.ts';
import { AskView } from './ask/ask-view.tsx';
import { LibraryView } from './library-view.tsx';
import { Alert } from './parts/alert.tsx';
import { ReadView } from './read-view.tsx';
import { useTask } from './use-task.ts';

const VIEWS = ['Ask', 'Read', 'Library'] as const;

function App(): VNode {
  const [view, setView] = useState<(typeof VIEWS)[number]>('Ask');
  const status = useTask<ServerStatus>();
  const refresh = (): Promise<void> => status.run(get('library'));
  useEffect(() => void refresh(), [view]);
  // Views are hidden and not removed, so that an answer or an import outlasts a look elsewhere.
  return (
    <>
      <header class="masthead">
        <span class="brand">
          <img src="icon.svg" alt="" width="26" height="26" />
          curbside
        </span>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <button key={name} type="button" aria-current={name === view && 'page'} onClick={() => setView(name)}>
              {name}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <Alert message={status.error} />
        <div hidden={view !== 'Ask'}>
          <AskView status={status.value} onOpenLibrary={() => setView('Library')} />
        </div>
        <div hidden={view !== 'Read'}>
          <ReadView />
        </div>
        <div hidden={view !== 'Library'}>{status.value && <LibraryView status={status.value} refresh={refresh} />}</div>
      </main>
      <footer>{DISCLAIMER} Read the source before you act on a quote.</footer>
    </>
  );
}

takeToken();
// A link with a new token, opened in this tab, changes only the fragment.
addEventListener('hashchange', () => takeToken() && location.reload());
render(<App />, document.getElementById('app') as HTMLElement);
