import { contextAt } from '../documents/typing/cursor-context';
import type { Span } from '../documents/types';
import { completeQuery, type QueryCompletion } from '../query/complete';
import { OUTCOME_METRICS } from '../templates/checks/require';

/** What may come next in a level's `require`, even while the text does not parse. */
export function requireCompletionsAt(
  text: string,
  offset: number,
): { span: Span; options: QueryCompletion[] } | undefined {
  const context = contextAt(text, offset);
  if (context?.value?.at(-1) !== 'require' || context.isAlias) return undefined;
  const { start, end } = context.span;
  const { span, options } = completeQuery(text.slice(start, end), offset - start);
  return {
    span: { start: start + span.start, end: start + span.end },
    options: options.filter((option) => !OUTCOME_METRICS.has(option.text)),
  };
}
