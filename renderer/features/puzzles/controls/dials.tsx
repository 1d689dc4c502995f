import type { CombinationData } from '../../../../shared/puzzles/definition';
import { codeSymbols, dialSymbols } from '../../../../shared/puzzles/mechanics/combination';
import { Button } from '../../../base/ui/controls';
import { DialRow } from './dial-row';
import { useEntry, type EntryProps } from './use-entry';

export function Dials({ data, ...entry }: EntryProps & { data: CombinationData }) {
  const symbols = dialSymbols(data);
  const split = (code: string) => codeSymbols(data, code);
  const { places: positions, set, submit } = useEntry(entry, { symbols, length: split(data.solution).length, split });

  return (
    <>
      <DialRow symbols={symbols} positions={positions} set={set} submit={submit} />
      <Button variant="primary" onClick={submit}>
        Try the code
      </Button>
    </>
  );
}
