// Usage: npm run bench [-- suite…]. Prints a Markdown table.
import { availableParallelism, cpus } from 'node:os';
import { basename } from 'node:path';
import type { Suite } from './measurement';

const suites = new Map(
  Object.entries(import.meta.glob<Suite>('./suites/*.ts')).map(([path, load]) => [basename(path, '.ts'), load]),
);
const asked = process.argv.slice(2);

console.log(
  `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'unknown make'}\n`,
);
console.log('| Work | Against | Result | Target |\n|---|---|---|---|');
for (const name of asked.length > 0 ? asked : suites.keys()) {
  const load = suites.get(name);
  if (!load) {
    console.error(`No suite "${name}". Choose from: ${[...suites.keys()].join(', ')}.`);
    process.exit(2);
  }
  for (const { work, against, result, target, met } of await (await load()).run()) {
    console.log(`| ${work} | ${against} | ${result} | ${target}${met === false ? ' (missed)' : ''} |`);
  }
}
