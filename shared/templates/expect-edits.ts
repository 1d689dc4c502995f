import { openForEditing } from '../documents/edit/editable';
import { planRemoveValue } from '../documents/edit/edits';
import { entriesOf, nodeAt } from '../documents/nodes';
import type { SourceFile, TextEdit } from '../documents/types';
import type { MetricName } from '../query/metric-table';
import { EXPECT_KEY } from './expectations';
import { LEVELS_KEY } from './template-schema';

/** The last one takes its block with it, unless the block has an anchor that others may use. */
export function planRemoveExpectation(file: SourceFile, level: number, metric: MetricName): TextEdit[] {
  const path = [LEVELS_KEY, level, EXPECT_KEY];
  const block = nodeAt(openForEditing(file).root, ...path);
  const isLast = entriesOf(block).every(({ key }) => key === metric);
  return planRemoveValue(file, isLast && (block?.alias || block?.anchor === undefined) ? path : [...path, metric]);
}
