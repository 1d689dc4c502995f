import type { SourceFile, TextEdit } from '../../documents/types';
import type { Point } from '../../floor/floor-data';
import type { EditKind } from '../../floor/repair/edits';

/** What a canvas shows of one edit. */
export interface RepairMark {
  kind: EditKind;
  at: Point;
  to?: Point;
}

/** A repair of one level's floor. */
export interface LevelRepair {
  summary: string;
  /** What a sweep made of it, or else where to make the change. */
  note?: string;
  marks: RepairMark[];
  /** It changes a setting, and so every seed. */
  isSetting?: boolean;
  /** To the template. Absent where the change has to be made elsewhere. */
  edits?: TextEdit[];
}

/** One floor of a project. */
export interface RepairRequest {
  /** With the files of its maps. */
  files: SourceFile[];
  templatePath: string;
  level: number;
  seed: string;
}

export const templateOf = ({ files, templatePath }: RepairRequest): SourceFile =>
  files.find(({ path }) => path === templatePath)!;
