// Retakes docs/screenshot.png from the built page and the sample.
import { Home } from '../support/curbside.ts';
import { DESKTOP, launchChromium } from './chromium.ts';

/** Tall enough to reach the first forest plot. */
const HEIGHT = 1180;

const home = new Home();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { ...DESKTOP, height: HEIGHT } });
  await page.goto((await home.serve()).link);
  await page.getByLabel('Clinical question').fill('Do statins prevent stroke?');
  await page.keyboard.press('Enter');
  await page.locator('.forest').first().waitFor();
  await page.getByLabel('Clinical question').blur();
  await page.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await browser.close();
  home.remove();
}
