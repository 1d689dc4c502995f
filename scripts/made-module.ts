import type { Plugin } from 'vite';

/** Gives `virtual:NAME` a default export, which is made at build time and must be JSON. */
export function madeModule(name: string, make: () => Promise<unknown>): Plugin {
  const id = `\0virtual:${name}`;
  return {
    name,
    resolveId: (source) => (source === `virtual:${name}` ? id : null),
    load: async (asked) => (asked === id ? `export default ${JSON.stringify(await make())};` : null),
  };
}
