import { expect, test, vi } from 'vitest';
import { sourceFile } from '../../../shared/documents/testing/source-file';
import { analyseProject } from '../../../shared/project/analyse-project';
import { useWorkspace, workspace } from '../../workspace/state/store';
import { restoreView } from './view-memory';

vi.mock('../../workspace/files/files', () => ({}));
vi.mock('../../workspace/editing/selection', () => ({}));
vi.mock('../../workspace/state/personal-state', () => ({ readPersonal() {}, writePersonal() {} }));
vi.mock('./features', () => ({}));
vi.mock('./open-problems', () => ({ chosenPanel() {}, openProblemsWhenNeeded() {} }));

const BROKEN = '{ [';
const PUZZLES = '{ "puzzles": [] }';

test.each([
  [{ 'entities.yaml': BROKEN, 'levels.yaml': BROKEN, 'puzzles.json': BROKEN }, ['levels.yaml'], 'dungeon'],
  [{ 'levels.yaml': BROKEN, 'puzzles.json': PUZZLES }, ['levels.yaml', 'puzzles.json'], 'dungeon'],
  [{ 'levels.yaml': BROKEN, 'other.yaml': 'level_overrides: { 1: {} }' }, ['other.yaml'], 'dungeon'],
  [{ 'entities.yaml': BROKEN, 'puzzles.json': PUZZLES }, ['puzzles.json'], 'puzzles'],
  [{ 'entities.yaml': BROKEN }, ['entities.yaml'], 'dungeon'],
])('%j first opens on %j', (texts, tabs, view) => {
  const project = analyseProject(Object.entries(texts).map(([path, text]) => sourceFile(path, text)));
  const kinds = new Map(project.files.map(({ path, kind }) => [path, kind]));
  useWorkspace.setState({ ...useWorkspace.getInitialState(), outline: { ...project, kinds } }, true);
  restoreView(undefined);
  expect(workspace()).toMatchObject({ tabs, activePath: tabs[0], view });
});
