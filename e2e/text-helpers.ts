// Reaching the editor's text. Typed text gets re-indented, so whole texts go in through the model.

async function onModel(page, fileName, text?) {
  await page.locator('.app').waitFor();
  return page.evaluate(
    ([name, value]) => {
      const model = globalThis.monaco.editor.getModels().find(({ uri }) => uri.path.endsWith(`/${name}`));
      if (value !== undefined)
        model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: value }], () => null);
      return model?.getValue();
    },
    [fileName, text],
  );
}

export const textOf = (page, fileName) => onModel(page, fileName);
export const setText = (page, fileName, text) => onModel(page, fileName, text);

/** Focuses the open tab with the cursor just after the first `needle`. */
export async function putCursorAfter(page, needle) {
  await page.locator('.text-editor .view-line').first().waitFor();
  await page.evaluate((wanted) => {
    const [editor] = globalThis.monaco.editor.getEditors();
    const offset = editor.getValue().indexOf(wanted);
    if (offset < 0) throw new Error(`The open tab does not hold ${wanted}`);
    const position = editor.getModel().getPositionAt(offset + wanted.length);
    editor.setPosition(position);
    editor.revealPositionInCenter(position);
    editor.focus();
  }, needle);
}

export const cursorLine = (page) =>
  page.evaluate(() => {
    const [editor] = globalThis.monaco.editor.getEditors();
    return editor.getModel().getLineContent(editor.getPosition().lineNumber).trim();
  });

export async function runFromPalette(page, title) {
  await page.getByRole('button', { name: /^Command palette/ }).click();
  await page.getByRole('combobox', { name: 'Commands' }).fill(title);
  await page.keyboard.press('Enter');
}
