// What the page does beyond its own library. PubMed and NLM's downloads are stand-ins on loopback.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { Home, jsonLines } from '../support/curbside.ts';
import { EutilsServer } from '../support/eutils-server.ts';
import { QUESTION, TRIALS } from '../support/trials.ts';
import { DESKTOP, launchChromium, PHONE } from './chromium.ts';

const DESCRIPTORS = `<DescriptorRecordSet><DescriptorRecord DescriptorClass="1"><DescriptorUI>D006333</DescriptorUI>
<DescriptorName><String>Heart Failure</String></DescriptorName>
<TreeNumberList><TreeNumber>C14.280.434</TreeNumber></TreeNumberList></DescriptorRecord></DescriptorRecordSet>`;
const SUPPLEMENT = `<SupplementalRecordSet><SupplementalRecord SCRClass="1"><SupplementalRecordUI>C000001</SupplementalRecordUI>
<SupplementalRecordName><String>inventolol</String></SupplementalRecordName></SupplementalRecord></SupplementalRecordSet>`;

let browser: Browser;
let home: Home;
beforeAll(async () => {
  browser = await launchChromium();
});
beforeEach(() => {
  home = new Home();
});
afterEach(() => home.remove());
afterAll(() => browser.close());

test('PubMed gets nothing until its terms have been shown and agreed to', async ({ onTestFinished }) => {
  const pubmed = new EutilsServer();
  onTestFinished(() => pubmed.stop());
  pubmed.citations = [{ pmid: 90000003, title: TRIALS[0].title, abstract: TRIALS[0].abstract }];
  const { link } = await home.serve([], { CURBSIDE_EUTILS_URL: await pubmed.start() });
  const page = await browser.newPage({ viewport: DESKTOP });
  await page.goto(link);
  await page.getByLabel('Clinical question').fill(`Mrs Quigley is breathless. ${QUESTION}`);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Search PubMed too' }).click();
  expect(await page.locator('.terms').innerText()).toMatch(/carvedilol/i);
  expect(pubmed.requests).toEqual([]);

  await page.getByRole('button', { name: 'Send these terms' }).click();
  await page.getByRole('link', { name: '90000003' }).waitFor();
  expect(await page.locator('.searched').innerText()).toMatch(/PubMed.*Sent: .*carvedilol/);
  expect(await page.locator('.answer').innerText()).not.toContain('digest');
  expect(pubmed.requests.map(({ raw }) => raw).join()).not.toMatch(/quigley/i);

  const sent = pubmed.requests.length;
  await page.getByRole('button', { name: 'Apply filters' }).click();
  await page.getByText('the bundled sample').waitFor();
  expect(pubmed.requests).toHaveLength(sent);
});

test('MeSH is installed from the library view, and a failed download says why', async ({ onTestFinished }) => {
  let isDown = true;
  const nlm = createServer(({ url }, response) =>
    isDown ? response.writeHead(503).end() : response.end(gzipSync(url?.includes('desc') ? DESCRIPTORS : SUPPLEMENT)),
  );
  onTestFinished(() => nlm.close().closeAllConnections());
  await once(nlm.listen(0, '127.0.0.1'), 'listening');
  await home.run(['import', '-'], jsonLines(TRIALS));
  const { link } = await home.serve([], {
    CURBSIDE_MESH_URL: `http://127.0.0.1:${(nlm.address() as AddressInfo).port}`,
  });
  const page = await browser.newPage({ viewport: PHONE });
  await page.goto(link);
  await page.getByRole('button', { name: 'Library', exact: true }).click();
  await page.getByRole('button', { name: 'Install MeSH' }).click();
  expect(await page.getByRole('alert').innerText()).toContain('503');

  isDown = false;
  await page.getByRole('button', { name: 'Install MeSH' }).click();
  await page.getByRole('button', { name: 'Update MeSH' }).waitFor();
  expect(await page.locator('.counts').innerText()).toMatch(/Records\s+2\s.*Vocabulary\s+MeSH/s);
});

test('over TLS, a link with a token opens a read-only page, and the token leaves the address bar', async () => {
  const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem';
  execFileSync('openssl', selfSigned.split(' '), { cwd: home.path, stdio: 'ignore' });
  const tls = ['--tls-cert', 'cert.pem', '--tls-key', 'key.pem'];
  const { link, origin } = await home.serve(tls, { CURBSIDE_TOKEN: 'a-token-for-this-test' });
  expect(origin).toMatch(/^https:/);
  const page = await browser.newPage({ viewport: PHONE, ignoreHTTPSErrors: true });
  await page.goto(origin);
  expect(await page.getByRole('alert').innerText()).toContain('needs its token');
  await page.goto(link);
  await page.getByRole('button', { name: /beta-blockers/ }).click();
  await page.locator('.bottom-line').waitFor();
  expect(page.url()).toBe(`${origin}/`);
  await page.getByRole('button', { name: 'Library', exact: true }).click();
  await page.getByText('This server is read-only').waitFor();
  expect(await page.locator('input[type=file]').count()).toBe(0);
});
