import { Brush, Eraser, type LucideIcon, MousePointer2, PaintBucket, Redo2, Square, Undo2 } from 'lucide-react';
import type { Tool } from '../../../shared/paint/tools';
import { runCommand } from '../../base/commands/registry';
import { IconButton } from '../../base/ui/controls';
import { ZoomButtons } from '../floor-view/canvas/zoom-buttons';
import { chooseTool, paintCamera, usePaint } from './paint-store';

export const TOOLS: { tool: Tool; label: string; key: string; icon: LucideIcon; hint: string }[] = [
  { tool: 'move', label: 'Move', key: 'v', icon: MousePointer2, hint: 'Drag a thing. Delete removes it.' },
  { tool: 'brush', label: 'Brush', key: 'b', icon: Brush, hint: 'Right-click picks up what is there.' },
  { tool: 'rectangle', label: 'Rectangle', key: 'r', icon: Square, hint: 'Hold Shift for an outline.' },
  { tool: 'fill', label: 'Fill', key: 'f', icon: PaintBucket, hint: 'It stops at doors.' },
  { tool: 'eraser', label: 'Eraser', key: 'e', icon: Eraser, hint: 'It removes things, and leaves the ground.' },
];

export function PaintBar({ place }: { place: string }) {
  const chosen = usePaint((state) => state.tool);
  return (
    <div className="paint-bar" role="toolbar" aria-label="Tools">
      {TOOLS.map(({ tool, label, key, icon }) => (
        <IconButton
          key={tool}
          {...{ icon, label }}
          title={`${label} (${key.toUpperCase()})`}
          aria-pressed={tool === chosen}
          onClick={() => chooseTool(tool)}
        />
      ))}
      <span className="muted truncate spacer">{TOOLS.find(({ tool }) => tool === chosen)!.hint}</span>
      <span className="muted numeric paint-place" aria-live="polite">
        {place}
      </span>
      <IconButton icon={Undo2} label="Undo" data-repeats onClick={() => runCommand('edit.undo')} />
      <IconButton icon={Redo2} label="Redo" data-repeats onClick={() => runCommand('edit.redo')} />
      <ZoomButtons camera={paintCamera} />
    </div>
  );
}
