import { counted } from '../documents/wording';
import type { Verdict } from '../floor/floor-data';
import { RUNTIME_PATH, type Manifest } from './manifest';

/** Such as "12 floors (1 at-risk) and 2 boards in 51 files". */
export function describeBundle({ floors, boards, files, settings }: Manifest): string {
  const doubtful = (['softlocked', 'undecided', 'at-risk'] satisfies Verdict[]).flatMap((verdict) => {
    const count = floors.filter((floor) => floor.verdict === verdict).length;
    return count > 0 ? `${count} ${verdict}` : [];
  });
  const note = doubtful.length > 0 ? ` (${doubtful.join(', ')})` : '';
  const script = settings.runtime ? ` (${RUNTIME_PATH} among them)` : '';
  const boardCount = new Set(boards.map(({ path }) => path)).size;
  return `${counted(floors.length, 'floor')}${note} and ${counted(boardCount, 'board')} in ${counted(files.length + 1, 'file')}${script}`;
}
