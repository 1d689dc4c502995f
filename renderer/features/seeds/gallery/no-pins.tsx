import { FileX, Pin } from 'lucide-react';
import { PINS_FILE } from '../../../../shared/project/pins';
import { levelPhrase } from '../../../../shared/templates/level-name';
import { Button } from '../../../base/ui/controls';
import { EmptyState } from '../../../base/ui/surfaces';
import { showPanel } from '../../../workspace/state/store';
import { openTab } from '../../../workspace/state/tabs';
import { selectedLevel } from '../../../workspace/state/level-titles';

function showErrors(): void {
  openTab(PINS_FILE);
  showPanel('problems');
}

export function NoPins({ level, unreadable }: { level: number; unreadable: boolean }) {
  return unreadable ? (
    <EmptyState
      icon={FileX}
      title="The pins cannot be read"
      actions={<Button onClick={showErrors}>Open {PINS_FILE}</Button>}
    >
      {PINS_FILE} has an error. Its pins come back once that is mended.
    </EmptyState>
  ) : (
    <EmptyState icon={Pin} title={`No seed is pinned for ${levelPhrase(selectedLevel(level))}`}>
      Pin the floors worth keeping. Pins and their notes are saved in {PINS_FILE}, for the whole team.
    </EmptyState>
  );
}
