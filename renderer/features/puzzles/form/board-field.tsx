import { PencilRuler } from 'lucide-react';
import { pathFrom, pathTo } from '../../../../shared/maps/readers/map-files';
import { Button } from '../../../base/ui/controls';
import { attempt } from '../../../base/ui/notices';
import type { FieldProps } from '../../../workspace/form/field';
import { ChoiceField } from '../../../workspace/form/scalar-fields';
import { useBoardPaths } from '../../../workspace/state/board-paths';
import { openBoardFile } from '../../conduit/board-choice';
import { designNewBoard } from '../../conduit/designer/new-board-dialog';

/** `conduitData.board`: one of the project's board files, or a new one. */
export function BoardField({ puzzlesPath, ...field }: FieldProps & { puzzlesPath: string }) {
  const paths = useBoardPaths();
  const chosen = paths.find((path) => typeof field.value === 'string' && path === pathFrom(puzzlesPath, field.value));
  const design = () =>
    chosen
      ? openBoardFile(chosen)
      : attempt(designNewBoard({ onMade: (path) => field.onChange(pathTo(puzzlesPath, path)) }));
  return (
    <>
      <ChoiceField {...field} choices={paths.map((path) => pathTo(puzzlesPath, path))} none="None: generate one" />
      <Button icon={PencilRuler} onClick={design}>
        {chosen ? 'Open in the designer' : 'Design a board…'}
      </Button>
    </>
  );
}
