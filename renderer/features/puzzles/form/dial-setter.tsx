import { Minus, Plus } from 'lucide-react';
import { isObject } from '../../../../shared/documents/values';
import type { CombinationData } from '../../../../shared/puzzles/definition';
import { codeSymbols, dialSymbols, illegalSymbol } from '../../../../shared/puzzles/mechanics/combination';
import { IconButton } from '../../../base/ui/controls';
import { DialRow } from '../controls/dial-row';

const MOST_DIALS = 64;

/** Any other code is mended as text. */
export function fitsDials(block: unknown): block is CombinationData {
  if (!isObject(block) || typeof block.solution !== 'string') return false;
  if (![block.validCharacters, block.separator].every((text) => text === undefined || typeof text === 'string'))
    return false;
  const data = block as unknown as CombinationData;
  const { length } = codeSymbols(data, data.solution);
  return length > 0 && length <= MOST_DIALS && illegalSymbol(data, data.solution) === undefined;
}

export function DialSetter({ data, onChange }: { data: CombinationData; onChange: (solution: string) => void }) {
  const symbols = dialSymbols(data);
  const code = codeSymbols(data, data.solution);
  const placeOf = (symbol: string) =>
    symbols.includes(symbol)
      ? symbols.indexOf(symbol)
      : symbols.findIndex((other) => other.toLowerCase() === symbol.toLowerCase());
  // The separators stay where they are written.
  function write(next: string[]) {
    const rest = [...next];
    const groups = (data.separator ? data.solution.split(data.separator) : [data.solution]).map((group, index, all) =>
      rest.splice(0, index === all.length - 1 ? rest.length : codeSymbols(data, group).length).join(''),
    );
    onChange(groups.filter(Boolean).join(data.separator));
  }
  return (
    <div className="dial-setter" data-repeats>
      <IconButton
        icon={Minus}
        label="Remove a dial"
        aria-disabled={code.length === 1}
        onClick={() => code.length > 1 && write(code.slice(0, -1))}
      />
      <DialRow
        symbols={symbols}
        positions={code.map(placeOf)}
        set={(dial, place) => write(code.with(dial, symbols.at(place % symbols.length)!))}
      />
      <IconButton icon={Plus} label="Add a dial" onClick={() => write([...code, symbols[0]!])} />
    </div>
  );
}
