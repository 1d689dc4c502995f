import type { Plugin } from 'vite';

const YAUZL_FILE = /node_modules[\\/]yauzl[\\/].*\.js$/;

/** yauzl is written for Node. The core asks it only for headers, which take no file, stream or zlib. */
const WITHOUT_NODE: Record<string, string> = {
  fs: '({})',
  stream: '({})',
  zlib: '({})',
  events: "require('events/')",
  util: "({ inherits: require('inherits') })",
};

/** Lets the library read a zip in a browser. */
export const portableYauzl: Plugin = {
  name: 'portable-yauzl',
  transform: {
    filter: { id: YAUZL_FILE },
    handler: (code) =>
      `var { Buffer } = require('buffer/');\n${code.replaceAll(/require\(["'](\w+)["']\)/g, (call, name: string) => WITHOUT_NODE[name] ?? call)}`,
  },
};
