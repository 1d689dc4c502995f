import { Check, CircleDot, Lock } from 'lucide-react';
import { useEffect } from 'react';
import type { TextEncoding } from '../../../shared/documents/types';
import { ProjectProblemCounts } from '../../features/problems/problem-counts';
import { BehindTyping } from '../../workspace/editing/behind-typing';
import { useCursor } from '../../workspace/editing/main-editor';
import { fileAt } from '../../workspace/files/files';
import { isPreviewLocked } from '../../workspace/editing/selection';
import { showPanel, useWorkspace } from '../../workspace/state/store';

const encodingLabel = (encoding: TextEncoding) =>
  encoding
    .toUpperCase()
    .replace('-BOM', ' with BOM')
    .replace(/(LE|BE)/, ' $1');

function FileStatus() {
  const file = useWorkspace(({ files, activePath }) => files.get(activePath ?? ''));
  const { line, column } = useCursor();
  if (!file || file.unreadable) return null;
  return (
    <>
      <BehindTyping>
        <span className="numeric">
          Ln {line}, Col {column}
        </span>
      </BehindTyping>
      <span>{encodingLabel(file.encoding)}</span>
      <span>{fileAt(file.path)?.buffer.model.getEOL() === '\r\n' ? 'CRLF' : 'LF'}</span>
    </>
  );
}

export function StatusBar() {
  const unsaved = useWorkspace(({ files }) => [...files.values()].filter((file) => file.unsaved).length);
  const locked = useWorkspace(isPreviewLocked);
  const projectName = useWorkspace((state) => state.projectName);

  useEffect(() => {
    document.title = `${unsaved > 0 ? '● ' : ''}${projectName} – Portcullis`;
  }, [unsaved, projectName]);

  return (
    <footer className="status-bar">
      <button type="button" className="status-item" title="Show the problems" onClick={() => showPanel('problems')}>
        <ProjectProblemCounts showZero />
      </button>
      <span className="status-item" role="status" aria-label="Save state">
        {unsaved > 0 ? <CircleDot size={12} aria-hidden /> : <Check size={12} aria-hidden />}
        {unsaved > 0 ? `${unsaved} unsaved` : 'All saved'}
      </span>
      {locked && (
        <span className="status-item">
          <Lock size={12} aria-hidden /> Preview locked
        </span>
      )}
      <span className="spacer" />
      <FileStatus />
    </footer>
  );
}
