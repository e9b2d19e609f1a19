const TOKEN_KEY = 'curbside-token';

/** The token comes in the link's fragment, which no server sees. It is kept for this tab alone, so that a reload works. */
export function takeToken(): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (!token) return false;
  sessionStorage.setItem(TOKEN_KEY, token);
  history.replaceState(null, '', location.pathname);
  return true;
}

async function call<T>(path: string, init: RequestInit = {}): Promise<T> {
  const headers = new Headers(init.headers);
  const token = sessionStorage.getItem(TOKEN_KEY);
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const response = await fetch(`api/${path}`, { ...init, headers }).catch(() => {
    throw new Error('The curbside server cannot be reached. Is it still running?');
  });
  const body = await response.json().catch(() => undefined);
  if (response.ok && body) return body;
  throw new Error(body?.error ?? `The server answered with status ${response.status}.`);
}

export const get = <T>(path: string): Promise<T> => call(path);

/** Questions and texts travel in the body, so that they stay out of URLs, history and logs. */
export const post = <T>(path: string, body: object): Promise<T> =>
  call(path, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) });

export const upload = <T>(path: string, file: File): Promise<T> =>
  call(path, { method: 'POST', headers: { 'Content-Type': 'application/octet-stream' }, body: file });
