import type { SourceFile } from '../../../shared/documents/types';
import { MENU_COMMANDS } from '../../../shared/host/commands';
import { messageOf } from '../../../shared/input-error';
import { writtenMapOf } from '../../../shared/templates/map-edits';
import { isDialogOpen } from '../../base/ui/dialog-stack';
import { notify } from '../../base/ui/notices';
import { workspace } from '../../workspace/state/store';
import type { Feature } from '../feature';
import { isMap, takeDrops, useReceiver } from './dropped-files';
import { openImport } from './import-dialog';
import { templateOf } from './target';
import type { Opening } from './use-draft';
import './import.css';

/** The selected level's map, if it has one that can be edited. */
function selectedMap(): Opening['existing'] {
  const { templatePath, level } = workspace().selection;
  if (templatePath === undefined) return undefined;
  try {
    const settings = writtenMapOf(templateOf(templatePath), level);
    return settings && { target: { templatePath, level }, settings };
  } catch (error) {
    notify('warning', messageOf(error));
    return undefined;
  }
}

function receive(files: SourceFile[]): void {
  const inDialog = useReceiver.getState().receive;
  if (inDialog) inDialog(files);
  else if (files.some(isMap)) openImport({ files });
  else
    notify('info', 'That is no map. Drop a .tmx, .tmj, .world, .ldtk or .txt file, along with the files that it uses.');
}

export const feature: Feature = {
  commands: [
    {
      id: 'map.import',
      ...MENU_COMMANDS['map.import'],
      run: () => openImport({ existing: selectedMap() }),
    },
  ],
  start: () => takeDrops(() => !isDialogOpen() || useReceiver.getState().receive !== undefined, receive),
};
