import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Home, jsonLines, type Running } from '../support/curbside.ts';
import { FINDING, MARKUP, QUESTION, TRIALS } from '../support/trials.ts';
import { DESKTOP, launchChromium, PHONE } from './chromium.ts';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

describe.each([
  { name: 'a phone', viewport: PHONE, quotesInView: 2 },
  { name: 'a desktop', viewport: DESKTOP, quotesInView: 3 },
])('on $name', ({ viewport, quotesInView }) => {
  const home = new Home();
  const urls: string[] = [];
  const complaints: string[] = [];
  let server: Running;
  let page: Page;

  beforeAll(async () => {
    server = await home.serve();
    page = await browser.newPage({ viewport, permissions: ['clipboard-read', 'clipboard-write'] });
    page.on('request', (request) => urls.push(request.url()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy|Trusted/.test(message.text()) && complaints.push(message.text()),
    );
    await page.goto(server.link);
    await page.evaluate(axe.source);
  });
  afterAll(() => home.remove());

  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: typeof name === 'string' });
  const textOf = (selector: string) => page.locator(selector).first().innerText();

  /** Does something that asks, and waits until the answer is on the page. */
  async function answered(action: () => Promise<unknown>) {
    await Promise.all([page.waitForResponse('**/api/ask'), action()]);
    await page.locator('[aria-busy=false] > .answer').waitFor();
  }

  async function ask(question: string) {
    await page.getByLabel('Clinical question').fill(question);
    await answered(() => page.keyboard.press('Enter'));
  }

  async function expectAccessible() {
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
      expect(violations.map(({ id, nodes }) => [colorScheme, id, nodes.map(({ html }) => html)])).toEqual([]);
    }
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(viewport.width);
  }

  async function openTools() {
    if (!(await button('Copy').isVisible())) await page.locator('.tools > summary').click();
  }

  async function download(name: string) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    return readFileSync(await file.path(), 'utf8');
  }

  test('an example is answered from the sample, and what matters begins on the first screen', async () => {
    await page.getByText('Searching a sample').waitFor();
    await expectAccessible();
    await answered(() => button(/beta-blockers/).click());
    await page.locator('.result:focus').waitFor();
    expect(await textOf('.notice')).toContain('model-written digests');
    expect(await textOf('.chips')).toMatch(/problem heart failure.*outcome mortality/s);
    expect(await textOf('.searched')).toContain('the bundled sample');
    const last = await page
      .locator('.first .quote')
      .nth(quotesInView - 1)
      .boundingBox();
    expect(last?.y).toBeLessThan(viewport.height);
    await expectAccessible();
  });

  test('copies and downloads mark the digests', async () => {
    await openTools();
    await button('Copy').click();
    await page.getByText('Copied as Markdown.').waitFor();
    expect(await page.evaluate('navigator.clipboard.readText()')).toContain('model-written digest');
    const [header, ...rows] = (await download('Save CSV')).trim().split('\r\n');
    expect(header).toContain('"Result","Direction"');
    expect(rows.length).toBeGreaterThan(2);
    for (const row of rows) expect(row).toContain('model-written digest');
    expect(await download('Save RIS')).toMatch(/^TY {2}- JOUR\r\nTI {2}- .*model-written digest/);
  });

  test('a best-treatment question gets a map, and one about a patient gets questions to ask instead', async () => {
    await ask('What is the best treatment for smoking cessation?');
    expect(await textOf('.map tbody')).toMatch(/varenicline/i);
    await expectAccessible();
    await ask('What is causing her anemia?');
    const general = await textOf('.suggestions button');
    await answered(() => button(general).click());
    expect(await page.getByLabel('Clinical question').inputValue()).toBe(general);
  });

  test('from an empty library, through upload and question, to a highlighted source', async () => {
    await button('Library').click();
    await page.getByText('Your library is empty').waitFor();
    const files = [home.write('paper.pdf', '%PDF-1.7'), home.write('trials.jsonl', jsonLines(TRIALS))];
    await page.getByLabel('Drop export files').setInputFiles(files);
    await expect.poll(() => textOf('.counts')).toMatch(/Records\s+2\s+Newest\s+2015/);
    expect(await textOf('.imported')).toMatch(/New\s+2/);
    expect(await textOf('[role=alert]')).toContain('It is a PDF');
    await expectAccessible();

    await button('Ask').click();
    await ask(QUESTION);
    expect(await textOf('.answer')).not.toContain('digest');
    const quote = page.locator('.quote').first();
    await quote.press('Enter');
    const marked = (await page.locator('dialog mark.quoted').allTextContents()).join('');
    expect(FINDING).toContain(marked);
    expect(marked).toContain('lower with carvedilol');
    expect(await textOf('dialog .prose mark.comparator')).toBe('placebo');
    expect(await page.locator('dialog a').getAttribute('href')).toBe('https://pubmed.ncbi.nlm.nih.gov/90000001/');
    await expectAccessible();
    await page.keyboard.press('Escape');
    await expect.poll(() => quote.evaluate((element) => element === document.activeElement)).toBe(true);
  });

  test('the forest plot has a row for each reported ratio, left of 1', async () => {
    expect(await textOf('.forest')).toMatch(/Hazard ratio.*log scale.*0\.65.*0\.8/s);
    const places = await page
      .locator('.forest')
      .first()
      .locator('rect')
      .evaluateAll((all) => all.map((rect) => Number.parseFloat(rect.getAttribute('x'))));
    expect(places.map(Math.round)).toEqual([19, 34]);
  });

  test('a filter asks again, and markup in an abstract stays text', async () => {
    await openTools();
    await page.getByLabel('Design').selectOption('Observational studies');
    await answered(() => button('Apply filters').click());
    expect(await page.locator('.sources li').allInnerTexts()).toEqual([expect.stringContaining('cohort')]);
    await page.locator('.quote').first().click();
    expect(await textOf('dialog .prose')).toContain(MARKUP);
    expect(await page.locator('dialog :is(img, script)').count()).toBe(0);
    await button('Close').click();
  });

  test('a chip edits its slot', async () => {
    await ask(QUESTION);
    await button(/^outcome/).click();
    await expectAccessible();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type('dizziness');
    await answered(() => page.keyboard.press('Enter'));
    expect(await textOf('.first .quote')).toMatch(/harm.*Dizziness was more frequent/s);
  });

  test('printing shows the question and the evidence, and no controls', async () => {
    await page.emulateMedia({ media: 'print' });
    expect(await textOf('main')).toContain(QUESTION);
    expect(await page.locator(':is(nav, .tools, .question):visible').count()).toBe(0);
    await page.emulateMedia({ media: 'screen' });
  });

  test('a pasted abstract is read', async () => {
    await button('Read').click();
    await page.getByLabel('Title and abstract').fill(TRIALS[0].abstract);
    await button('Read it').click();
    expect(await textOf('.finding')).toMatch(/benefit.*carvedilol v placebo/s);
    await expectAccessible();
  });

  test('no question is in a URL, a log or storage, and nothing came from another host', async () => {
    expect(urls.filter((url) => !url.startsWith(server.origin) || /carvedilol|anemia/i.test(url))).toEqual([]);
    expect(
      await page.evaluate(
        '[location.href, document.title, localStorage.length, sessionStorage.length, document.cookie]',
      ),
    ).toEqual([server.link, 'curbside', 0, 0, '']);
    expect(complaints).toEqual([]);
    expect((await server.stop()).stderr).not.toMatch(/carvedilol|anemia|error/i);
  });
});
