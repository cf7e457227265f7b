import AXE from 'axe-core/axe.min.js?raw';

/** What axe finds in this part of the page as it stands, in each theme. */
export async function axeViolations(page, part = 'html') {
  // Loading axe costs more than running it, so it stays for as long as the document does.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async (part) => {
    const found = [];
    for (const theme of ['light', 'dark', 'classic']) {
      document.documentElement.dataset.theme = theme;
      // Only colours differ between the themes.
      const rules = theme === 'light' ? {} : { runOnly: ['color-contrast', 'link-in-text-block'] };
      const { violations } = await window.axe.run(part, { ...rules, resultTypes: ['violations'] });
      for (const { id, nodes } of violations) {
        found.push(
          ...nodes.map((node) => `${theme}: ${id} at ${node.target}: ${node.failureSummary}`),
        );
      }
    }
    return found;
  }, part);
}
