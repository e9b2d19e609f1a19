// What is timed inside a process. Each probe gets one of its own, so that none inherits another's heap or caches.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import Libsql from 'libsql';
import MiniSearch from 'minisearch';
import { packageFile } from '../../src/app/package-files.ts';
import type * as Api from '../../src/index.ts';
import { STOP_WORDS } from '../../src/text/words.ts';
import type { Abstract } from './corpus.ts';
import { msOf, timeEach } from './measure.ts';

const MOST_READ = 50;
const ABSTRACTS_A_BATCH = 1000;

/** Those to warm a process up with are never timed. */
export interface Workload<Item> {
  warmUp: Item[];
  timed: Item[];
}

interface PeerJob {
  corpus: string;
  database: string;
  questions: Workload<string>;
}

export interface PeerTimes {
  /** Of indexing alone, without reading the file. */
  importMs: number;
  searchMs: number[];
}

/** The built package, as users get it. */
const built = (): Promise<typeof Api> => import(pathToFileURL(packageFile('dist', 'index.js')).href);

async function timeIndexing(corpus: string, add: (abstracts: Abstract[]) => void): Promise<number> {
  const batch: Abstract[] = [];
  let ms = 0;
  for await (const line of createInterface({ input: createReadStream(corpus) })) {
    if (batch.push(JSON.parse(line)) === ABSTRACTS_A_BATCH) ms += await msOf(() => add(batch.splice(0)));
  }
  return ms + (await msOf(() => add(batch)));
}

export async function warmThenTime<Item>(
  { warmUp, timed }: Workload<Item>,
  work: (item: Item) => unknown,
): Promise<number[]> {
  await timeEach(warmUp, work);
  return timeEach(timed, work);
}

/** With its defaults, on title and abstract. */
async function miniSearch({ corpus, questions }: PeerJob): Promise<PeerTimes> {
  const index = new MiniSearch({ fields: ['title', 'abstract'] });
  const importMs = await timeIndexing(corpus, (abstracts) => index.addAll(abstracts));
  return { importMs, searchMs: await warmThenTime(questions, (question) => index.search(question)) };
}

/** One table with Porter stems, searched for the best records that have any word of the question but a stop word. */
async function fts5({ corpus, database, questions }: PeerJob): Promise<PeerTimes> {
  const connection = new Libsql(database);
  connection.exec(`CREATE VIRTUAL TABLE texts USING fts5(title, abstract, tokenize=porter); BEGIN`);
  const insert = connection.prepare('INSERT INTO texts VALUES (?, ?)');
  const insertMs = await timeIndexing(corpus, (abstracts) => {
    for (const { title, abstract } of abstracts) insert.run([title, abstract]);
  });
  const importMs = insertMs + (await msOf(() => connection.exec('COMMIT')));
  const select = connection.prepare(`SELECT rowid FROM texts WHERE texts MATCH ? ORDER BY rank LIMIT ${MOST_READ}`);
  const searchMs = await warmThenTime(questions, (question) => {
    const words = (question.toLowerCase().match(/\w+/g) ?? []).filter((word) => !STOP_WORDS.has(word));
    return select.all([words.map((word) => `"${word}"`).join(' OR ')]);
  });
  return { importMs, searchMs };
}

export interface ApiTimes {
  newMs: number[];
  /** Of the same question asked again at once. */
  repeatMs: number[];
  read: number[];
}

async function api({ library, questions }: { library: string; questions: Workload<string> }): Promise<ApiTimes> {
  const curbside = await (await built()).open({ library });
  await timeEach(questions.warmUp, (question) => curbside.ask(question));
  const times: ApiTimes = { newMs: [], repeatMs: [], read: [] };
  for (const question of questions.timed) {
    times.newMs.push(await msOf(async () => times.read.push((await curbside.ask(question)).searched.read)));
    times.repeatMs.push(await msOf(() => curbside.ask(question)));
  }
  curbside.close();
  return times;
}

async function reading(texts: Workload<string>): Promise<number[]> {
  const { analyze } = await built();
  return warmThenTime(texts, (text) => analyze(text));
}

export const PROBES = { miniSearch, fts5, api, reading };
