import { setFlagsFromString } from 'node:v8';

/**
 * For work that is spread over hundreds of functions, on which Node 20 spends a third of its time compiling. A sweep of
 * one level is quicker without this, and later releases of Node do not have all of these flags.
 */
export function compileLess(): void {
  if (!process.versions.node.startsWith('20.')) return;
  setFlagsFromString('--interrupt-budget=500000 --max-inlined-bytecode-size-cumulative=300 --no-turbo-loop-peeling');
}
