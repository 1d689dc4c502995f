import { useMemo, useState } from 'react';
import { attempt } from '../../base/ui/notices';
import { analyseNow } from '../analysis/analysis';

/** It may be given a value that has the change already, so it sets, and never moves or adds. */
type Change<Value> = (value: Value) => Value;

/**
 * A value that comes from the checks, with the changes that are still being written or checked. Without them a control
 * would flick back, and a quick second gesture would be judged against the value from before the first.
 */
export function useEdited<Value>(checked: Value): [Value, (change: Change<Value>, written: Promise<void>) => void] {
  const [pending, setPending] = useState<Change<Value>[]>([]);
  const edited = useMemo(() => pending.reduce((value, change) => change(value), checked), [checked, pending]);
  function edit(change: Change<Value>, written: Promise<void>) {
    setPending((all) => [...all, change]);
    attempt(written.then(analyseNow).finally(() => setPending((all) => all.filter((other) => other !== change))));
  }
  return [edited, edit];
}
