import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Fails on whatever axe-core finds in the part of the page that `selector` picks, in either theme. */
export async function expectAccessible(page: Page, selector: string): Promise<void> {
  const setTheme = (theme) => page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
  const own = await page.evaluate(() => document.documentElement.dataset.theme);
  for (const theme of ['light', 'dark']) {
    await setTheme(theme);
    // The usual mode opens a second page, which the desktop app does not allow.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(selector).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `what axe-core finds in the ${theme} theme`).toEqual([]);
  }
  await setTheme(own);
}
