// A stand-in for NCBI's E-utilities on loopback, with the behaviour seen in its recorded replies.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Citation {
  pmid: number;
  title: string;
  abstract?: string;
  /** As `2020/01/31`. */
  entered?: string;
  revised?: string;
  retracted?: boolean;
}

const MOST_IDS = 9999;
const escaped = (value: string) => value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function articleXml({ pmid, title, abstract = 'Pain fell.', revised = '2020/01/01', retracted }: Citation): string {
  const [year, month, day] = revised.split('/');
  const types = ['Randomized Controlled Trial', ...(retracted ? ['Retracted Publication'] : [])];
  return `<PubmedArticle><MedlineCitation><PMID Version="1">${pmid}</PMID>
    <DateRevised><Year>${year}</Year><Month>${month}</Month><Day>${day}</Day></DateRevised>
    <Article><ArticleTitle>${escaped(title)}</ArticleTitle><Abstract><AbstractText>${escaped(abstract)}</AbstractText></Abstract>
    <PublicationTypeList>${types.map((type) => `<PublicationType>${type}</PublicationType>`).join('')}</PublicationTypeList>
    </Article></MedlineCitation></PubmedArticle>`;
}

export class EutilsServer {
  citations: Citation[] = [];
  /** Terms that are dropped from a query, which is then run without them. */
  unknownTerms: string[] = [];
  /** Each answers one request in place of the service; `undefined` lets one through. */
  mishaps: (((response: ServerResponse) => void) | undefined)[] = [];
  /** `raw` is everything that was sent: address, headers and body. */
  requests: { utility: string; parameters: URLSearchParams; raw: string; at: number }[] = [];

  readonly #server = createServer(async (request, response) => {
    const [at, body] = [performance.now(), await text(request)];
    const utility = /(\w+)\.fcgi/.exec(request.url ?? '')?.[1] ?? '';
    const parameters = new URLSearchParams(body);
    this.requests.push({ utility, parameters, raw: [request.url, request.rawHeaders, ...parameters].join(' '), at });
    const mishap = this.mishaps.shift();
    if (mishap) mishap(response);
    else response.end(utility === 'esearch' ? this.#search(parameters) : this.#fetch(parameters));
  });

  async start(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }

  /** Any query finds every citation in its range of dates, except that for retractions. */
  #search(parameters: URLSearchParams): string {
    const term = parameters.get('term') ?? '';
    const [from, to] = [parameters.get('mindate') ?? '0', parameters.get('maxdate') ?? '9'];
    const hits = this.citations.filter(({ retracted, entered = '2020/01/01', revised = entered }) => {
      const day = parameters.get('datetype') === 'mdat' ? revised : entered;
      return day >= from && day <= to && (retracted || !term.includes('hasretractionin'));
    });
    const idlist = hits
      .slice(0, Math.min(MOST_IDS, Number(parameters.get('retmax') ?? 20)))
      .map(({ pmid }) => `${pmid}`);
    const errorlist = {
      phrasesnotfound: this.unknownTerms.filter((unknown) => term.includes(unknown)),
      fieldsnotfound: [],
    };
    return JSON.stringify({ esearchresult: { count: `${hits.length}`, idlist, errorlist } });
  }

  #fetch(parameters: URLSearchParams): string {
    const pmids = new Set(parameters.get('id')?.split(',').map(Number));
    const articles = this.citations.filter(({ pmid }) => pmids.has(pmid)).map(articleXml);
    return `<?xml version="1.0" ?>\n<PubmedArticleSet>\n${articles.join('\n')}</PubmedArticleSet>`;
  }
}
