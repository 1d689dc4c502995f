import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** By its command, and not by its button, so that the focus stays and a dialog may be open. */
const toggleTheme = (page: Page): Promise<string> =>
  page.evaluate(async () => {
    const commands = globalThis.commandList.getState();
    commands.find(({ id }) => id === 'theme.toggle').run();
    await new Promise(requestAnimationFrame);
    return document.documentElement.dataset.theme;
  });

/** Fails on whatever axe-core finds in the part of the page that `selector` picks, in either theme. */
export async function expectAccessible(page: Page, selector: string): Promise<void> {
  for (let turn = 0; turn < 2; turn++) {
    const theme = await toggleTheme(page);
    // The usual mode opens a second page, which the desktop app does not allow.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(selector).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `what axe-core finds in the ${theme} theme`).toEqual([]);
  }
}
