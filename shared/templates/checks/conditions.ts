// Where a template holds conditions, and whether each can be read.
import type { Report } from '../../documents/report';
import { spanInText } from '../../documents/span-in-text';
import type { Span } from '../../documents/types';
import { withFields } from '../../maps/legend/settings';
import { readCondition } from '../../query/condition-text';
import { QueryError } from '../../query/grammar';
import { CONDITION_CODES } from '../condition-codes';
import { legendValuesOf } from './map-block';
import { scopesOf, type Setting } from './setting';

/** The settings of a `map` or a `generator` block, and those of its legend. */
const settingsOfMap = (block: Setting): Setting[] => [
  ...block.children,
  ...legendValuesOf(block.at('legend')).flatMap((value) => [...value.children, ...value.at('door').children]),
];

/** One that reads a field is known only with its map, and is checked there. */
const isCondition = ({ schema, text }: Setting): boolean =>
  schema['x-condition'] === true && text !== undefined && withFields(text, () => '') === text;

export const conditionsInMap = (block: Setting): Setting[] => settingsOfMap(block).filter(isCondition);

/** `scope` is a level, or the whole template. */
export const legendBlocksOf = (scope: Setting): Setting[] => [
  ...scopesOf(scope).map((one) => one.at('map')),
  scope.at('generator'),
];

export const conditionsIn = (scope: Setting): Setting[] => [
  ...scope.children.filter(({ schema, text }) => schema['x-condition'] && text !== undefined),
  ...legendBlocksOf(scope).flatMap(conditionsInMap),
];

export const spanInCondition = (part: Span, { text, node }: Setting, report: Report): Span =>
  spanInText(part, text!, node!, report.file.text);

export function checkSyntax(conditions: Setting[], report: Report): void {
  for (const setting of conditions) {
    try {
      readCondition(setting.text!);
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      report.add(CONDITION_CODES['bad-condition'], spanInCondition(error.span, setting, report), error.message);
    }
  }
}

export const checkConditions = (scope: Setting, report: Report): void => checkSyntax(conditionsIn(scope), report);
