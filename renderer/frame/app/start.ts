import type { HostEvent } from '../../../shared/host/host';
import { registerCommands, runCommand } from '../../base/commands/registry';
import { listenForShortcuts } from '../../base/commands/shortcuts';
import { host } from '../../base/host/client';
import { logger } from '../../base/log/log-store';
import { startEditorLook } from '../../workspace/text/editor-look';
import { startIdFeatures } from '../../workspace/language/id-features';
import { hasPendingEdits } from '../../workspace/editing/edits';
import { startMainEditor } from '../../workspace/editing/main-editor';
import { startMarkers } from '../../workspace/language/markers';
import { startBoardCompletion } from '../../workspace/language/board-completion';
import { startPathCompletion } from '../../workspace/language/path-completion';
import { startPuzzleNavigation } from '../../workspace/language/puzzle-navigation';
import { startSchemas } from '../../workspace/language/schemas';
import { attempt, dismissFailures, dismissRefusals, notify } from '../../base/ui/notices';
import { ignoreRepeatedPresses } from '../../base/ui/single-press';
import { rereadMaps, startAnalysis } from '../../workspace/analysis/analysis';
import { startVerdicts } from '../../workspace/analysis/verdicts';
import {
  allFiles,
  noteRemoval,
  onTextChanged,
  takeFromDisk,
  takeListing,
  unsavedFiles,
} from '../../workspace/files/files';
import { PROGRAM_COMMANDS } from '../../workspace/programs/programs-dialog';
import { rereadTrust } from '../../workspace/programs/trust';
import { loadPersonalState, retryPersonal } from '../../workspace/state/personal-state';
import { startFollowingCursor } from '../../workspace/editing/selection';
import { useWorkspace } from '../../workspace/state/store';
import { applyTheme } from '../../workspace/state/theme';
import { prepareToMakeFloors } from '../../features/floor-view/preview/floor-maker';
import type { Connection } from './connect';
import { offerDrafts } from './draft-offer';
import { FEATURES } from './features';
import { restoreView } from './view-memory';
import { windowCommands } from './window-commands';

/** Once a lost link is back. This page's drafts go first, or they would overwrite those that it is handed. */
async function catchUp(): Promise<void> {
  dismissFailures();
  retryPersonal();
  await Promise.all(allFiles().map((file) => file.flushDraft()));
  const { project } = await host.openSession();
  await takeListing(project.files);
  await Promise.all([rereadMaps(), rereadTrust()]);
  await offerDrafts(project.drafts);
}

async function takeEvent(event: HostEvent): Promise<void> {
  if (event.type === 'file-changed') await takeFromDisk(event.file);
  if (event.type === 'file-removed') await noteRemoval(event.path);
  if (event.type === 'maps-changed') await rereadMaps();
  if (event.type === 'programs-changed') await rereadTrust();
  if (event.type === 'program-log') for (const line of event.lines) logger.log('info', 'generator', line);
  if (event.type === 'command') runCommand(event.id, event.argument);
  if (event.type === 'connection' && event.connected !== useWorkspace.getState().connected) {
    useWorkspace.setState({ connected: event.connected });
    if (event.connected) await catchUp();
  }
}

function guardUnsavedWork(): void {
  addEventListener('beforeunload', (event) => {
    const unsaved = unsavedFiles();
    for (const file of unsaved) void file.flushDraft();
    if (unsaved.length > 0 || hasPendingEdits()) event.preventDefault();
  });
}

/** Opens the project and brings the window to the point where it can be drawn. */
export async function start(connection: Connection): Promise<void> {
  applyTheme();
  prepareToMakeFloors();
  const { shell, project, recentFolders } = await connection.session;
  useWorkspace.setState({ shell, recentFolders, projectName: project.name, projectFolder: project.folder });
  loadPersonalState(project.state);
  applyTheme();
  await takeListing(project.files);
  await Promise.all([startAnalysis(project.outerGame), startEditorLook(), rereadTrust()]);

  startMainEditor();
  startSchemas();
  startMarkers();
  startVerdicts();
  startIdFeatures();
  startPathCompletion();
  startBoardCompletion();
  startPuzzleNavigation();
  startFollowingCursor();
  restoreView(project.initialPath);
  registerCommands([
    ...windowCommands(),
    ...PROGRAM_COMMANDS,
    ...FEATURES.flatMap((feature) => feature.commands ?? []),
  ]);
  for (const feature of FEATURES) feature.start?.();
  listenForShortcuts();
  ignoreRepeatedPresses();
  onTextChanged(dismissRefusals);
  guardUnsavedWork();
  if (project.overflow) notify('warning', project.overflow);
  attempt(offerDrafts(project.drafts));

  connection.handleEvents((event) => attempt(takeEvent(event)));
}
