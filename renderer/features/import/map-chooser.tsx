import { FolderOpen } from 'lucide-react';
import { useRef } from 'react';
import type { SourceFile } from '../../../shared/documents/types';
import { Button } from '../../base/ui/controls';
import { attempt } from '../../base/ui/notices';
import { readFiles } from './dropped-files';

/** A path in the project, the name of a dropped file, or rows that stand in the template. */
export interface Origin {
  from: 'project' | 'dropped' | 'rows';
  path: string;
}

interface MapChooserProps {
  origin?: Origin;
  /** In the order in which they are offered. */
  origins: Origin[];
  onChoose: (origin: Origin) => void;
  onFiles: (files: SourceFile[]) => void;
}

const GROUPS = { rows: 'In the template', dropped: 'Brought along', project: 'In this project' };

export const keyOf = (origin?: Origin): string => (origin ? `${origin.from}:${origin.path}` : '');

export function MapChooser({ origin, origins, onChoose, onFiles }: MapChooserProps) {
  const picker = useRef<HTMLInputElement>(null);
  const byKey = new Map([...origins, ...(origin ? [origin] : [])].map((one) => [keyOf(one), one]));
  return (
    <>
      {byKey.size > 0 && (
        <select
          className="input import-origin"
          aria-label="Map"
          value={keyOf(origin)}
          onChange={(event) => onChoose(byKey.get(event.target.value)!)}
        >
          <option value="" hidden>
            A map of this project…
          </option>
          {Object.entries(GROUPS).map(([from, label]) => {
            const members = [...byKey].filter(([, one]) => one.from === from);
            const options = members.map(([key, { path }]) => (
              <option key={key} value={key}>
                {path}
              </option>
            ));
            return (
              members.length > 0 && (
                <optgroup key={from} label={label}>
                  {options}
                </optgroup>
              )
            );
          })}
        </select>
      )}
      <Button icon={FolderOpen} data-autofocus={!origin || undefined} onClick={() => picker.current!.click()}>
        Choose files…
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept=".txt,.tmj,.tmx,.world,.ldtk,.ldtkl,.tsx,.tsj,.tx,.tj,.tiled-project,.json,.xml,.png,.jpg,.jpeg,.gif,.bmp,.webp"
        onChange={({ target }) => {
          attempt(readFiles([...target.files!]).then(onFiles));
          target.value = '';
        }}
      />
    </>
  );
}
