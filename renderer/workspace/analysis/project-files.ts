import type { SourceFile } from '../../../shared/documents/types';
import { allFiles, fileAt } from '../files/files';
import { workspace } from '../state/store';

/** The whole project as it stands, with the files of its maps. */
export const projectFiles = (): SourceFile[] => [
  ...allFiles().map(({ source }) => source),
  ...workspace().mapFiles.filter(({ path }) => !fileAt(path)),
];
