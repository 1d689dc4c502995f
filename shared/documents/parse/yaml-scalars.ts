// What an unquoted value means to PyYAML, which follows neither YAML 1.1 nor 1.2 to the letter.
import type { ScalarNode } from '../nodes';

type TypedValue = Pick<ScalarNode, 'type' | 'value'>;

const NULL = /^(?:~|null|Null|NULL|)$/;
const TRUE = /^(?:yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const INT = /^[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const FLOAT = /^(?:(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*)$/;
const INFINITE = /^[-+]?\.(?:inf|Inf|INF)$/;
const NOT_A_NUMBER = /^\.(?:nan|NaN|NAN)$/;
const DATE = /^\d{4}-\d\d-\d\d$/;
const TIMESTAMP = /^\d{4}-\d\d?-\d\d?(?:[Tt]|[ \t]+)\d\d?:\d\d:\d\d(?:\.\d*)?(?:[ \t]*(?:Z|[-+]\d\d?(?::\d\d)?))?$/;

function readNumber(source: string, type: 'int' | 'float'): TypedValue | undefined {
  const digits = source.replace(/^[-+]|_/g, '');
  const isOctal = type === 'int' && /^0\d/.test(digits);
  const size = isOctal ? parseInt(digits, 8) : digits.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  return Number.isNaN(size) ? undefined : { type, value: source.startsWith('-') ? 0 - size : size };
}

function isRealDate(source: string): boolean {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = source.split(/\D+/).map(Number);
  const date = new Date(Date.UTC(2000 + (year % 400), month - 1, day));
  return year > 0 && date.getUTCMonth() === month - 1 && hour < 24 && minute < 60 && second < 60;
}

/** Undefined for the few that make PyYAML fail, such as `=` and the date 2024-13-01. */
export function readPlainScalar(source: string): TypedValue | undefined {
  if (NULL.test(source)) return { type: 'null', value: null };
  if (TRUE.test(source)) return { type: 'bool', value: true };
  if (FALSE.test(source)) return { type: 'bool', value: false };
  if (INT.test(source)) return readNumber(source, 'int');
  if (FLOAT.test(source)) return readNumber(source, 'float');
  if (INFINITE.test(source)) return { type: 'float', value: source.startsWith('-') ? -Infinity : Infinity };
  if (NOT_A_NUMBER.test(source)) return { type: 'float', value: NaN };
  if (DATE.test(source) || TIMESTAMP.test(source)) {
    return isRealDate(source) ? { type: 'date', value: source } : undefined;
  }
  return source === '=' || source === '<<' ? undefined : { type: 'string', value: source };
}

/** A value under one of YAML's own tags, such as `!!str 12`. Undefined when the value does not fit its tag. */
export function readTaggedScalar(source: string, tag: string): TypedValue | undefined {
  if (tag === 'str' || tag === 'binary') return { type: 'string', value: source };
  if (tag === 'null') return { type: 'null', value: null };
  if (tag === 'float' && /^[-+]?[\d.]+(?:e[-+]?\d+)?$/i.test(source)) return readNumber(source, 'float');
  const plain = readPlainScalar(tag === 'bool' ? source.toLowerCase() : source);
  return plain?.type === (tag === 'timestamp' ? 'date' : tag) ? plain : undefined;
}

/** `010` is eight and `1:30` is ninety. */
export function isMisreadNumber({ type, source, value }: ScalarNode): boolean {
  if (type !== 'int' && type !== 'float') return false;
  return source.includes(':') || (/^[-+]?0[\d_]+$/.test(source) && Number(source.replaceAll('_', '')) !== value);
}
