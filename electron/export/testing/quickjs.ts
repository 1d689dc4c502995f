import { getQuickJS } from 'quickjs-emscripten';
import type { Runtime } from '../../../shared/runtime/runtime';

/** Runs a bundle's `runtime.js` in a fresh QuickJS, which has the language's own objects and no others. */
export async function startInQuickJs(script: string) {
  const context = (await getQuickJS()).newContext();
  const evaluate = (code: string) =>
    context.unwrapResult(context.evalCode(code)).consume((handle) => context.dump(handle));
  evaluate(`${script}\n0`);
  return {
    evaluate,
    call: (name: keyof Runtime, ...texts: string[]): string =>
      evaluate(`portcullis.${name}(...${JSON.stringify(texts)})`),
    close: () => context.dispose(),
  };
}
