// Retakes docs/screenshot.png from the built page and the sample.
import { Home } from '../support/curbside.ts';
import { DESKTOP, launchChromium } from './chromium.ts';

const home = new Home();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: DESKTOP });
  await page.goto((await home.serve()).link);
  await page.getByLabel('Clinical question').fill('Do statins prevent stroke?');
  await page.keyboard.press('Enter');
  const plot = await page.locator('.forest').first().boundingBox();
  if (plot) await page.setViewportSize({ ...DESKTOP, height: Math.floor(plot.y + plot.height) });
  await page.getByLabel('Clinical question').blur();
  await page.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await browser.close();
  home.remove();
}
