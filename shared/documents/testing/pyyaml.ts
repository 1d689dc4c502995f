import { spawnSync } from 'node:child_process';
import type { DocumentNode } from '../nodes';

const SCRIPT = `
import datetime, json, sys, yaml
def typed(value):
    if isinstance(value, dict): return {'map': {json.dumps(typed(k), separators=(',', ':'), ensure_ascii=False): typed(v) for k, v in value.items()}}
    if isinstance(value, list): return {'list': [typed(item) for item in value]}
    if isinstance(value, datetime.date): return 'date'
    if value is None or isinstance(value, bool): return value
    if isinstance(value, str): return {'string': value}
    return {type(value).__name__: '%.9e' % (value + 0)}
def read(text):
    try: return typed(yaml.safe_load(text))
    except Exception: return 'refused'
json.dump([read(text) for text in json.load(sys.stdin)], sys.stdout)
`;

const python = ['/usr/bin/python3', 'python3'].find(
  (program) => spawnSync(program, ['-c', 'import yaml']).status === 0,
);

export const hasPyYaml = python !== undefined;

/** What PyYAML makes of each text, in the form that `typed` gives. */
export function readWithPyYaml(texts: string[]): unknown[] {
  const result = spawnSync(python!, ['-X', 'utf8', '-c', SCRIPT], {
    input: JSON.stringify(texts),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (result.status !== 0) throw new Error(result.stderr);
  return JSON.parse(result.stdout);
}

function asPythonPrints(value: number): string {
  if (Number.isNaN(value)) return 'nan';
  if (!Number.isFinite(value)) return value < 0 ? '-inf' : 'inf';
  return value.toExponential(9).replace(/e([-+])(\d)$/, 'e$10$2');
}

export function typed(node: DocumentNode | undefined): unknown {
  if (!node) return 'refused';
  if (node.kind === 'list') return { list: node.items.map(typed) };
  if (node.kind === 'map') {
    return {
      map: Object.fromEntries(node.entries.map((entry) => [JSON.stringify(typed(entry.keyNode)), typed(entry.value)])),
    };
  }
  if (node.type === 'date') return 'date';
  if (typeof node.value === 'number') return { [node.type]: asPythonPrints(node.value) };
  return node.type === 'string' ? { string: node.value } : node.value;
}
