// The tools and the actions on a selection. The keys, the bars and the command palette all read these tables.
import { Brush, Cable, ClipboardPaste, Copy, Crop, Eraser, FlipHorizontal2, FlipVertical2 } from 'lucide-react';
import { type LucideIcon, MousePointer2, PaintBucket, RotateCw, Scissors, Square, SquareDashed } from 'lucide-react';
import type { Tool } from '../../../shared/paint/tools';
import { copy, crop, cut, type Hand, paste, turn } from './hand';

export const TOOLS: { tool: Tool; label: string; key: string; icon: LucideIcon; hint: string }[] = [
  { tool: 'move', label: 'Move', key: 'v', icon: MousePointer2, hint: 'Click a thing for its settings, or drag it.' },
  { tool: 'select', label: 'Select', key: 's', icon: SquareDashed, hint: 'Drag a box, then drag it away.' },
  { tool: 'brush', label: 'Brush', key: 'b', icon: Brush, hint: 'Right-click picks up what is there.' },
  { tool: 'rectangle', label: 'Rectangle', key: 'r', icon: Square, hint: 'Hold Shift for an outline.' },
  { tool: 'fill', label: 'Fill', key: 'f', icon: PaintBucket, hint: 'It stops at doors.' },
  { tool: 'link', label: 'Link', key: 'l', icon: Cable, hint: 'Drag from end to end, or from a thing to its door.' },
  { tool: 'eraser', label: 'Eraser', key: 'e', icon: Eraser, hint: 'It removes things, and leaves the ground.' },
];

interface SelectionAction {
  label: string;
  icon: LucideIcon;
  /** As a command's shortcut is written. */
  keys: string;
  run: (hand: Hand) => void;
  /** What it works on. A copy that is being pasted can be turned too. */
  needs: 'selection' | 'clip' | 'copy';
}

export const SELECTION_ACTIONS: SelectionAction[] = [
  { label: 'Cut', icon: Scissors, keys: 'Mod+X', run: cut, needs: 'selection' },
  { label: 'Copy', icon: Copy, keys: 'Mod+C', run: copy, needs: 'selection' },
  { label: 'Paste', icon: ClipboardPaste, keys: 'Mod+V', run: paste, needs: 'copy' },
  { label: 'Turn clockwise', icon: RotateCw, keys: 'T', run: (hand) => turn(hand, 'turn'), needs: 'clip' },
  {
    label: 'Mirror left to right',
    icon: FlipVertical2,
    keys: 'M',
    run: (hand) => turn(hand, 'mirror'),
    needs: 'clip',
  },
  {
    label: 'Mirror top to bottom',
    icon: FlipHorizontal2,
    keys: 'Shift+M',
    run: (hand) => turn(hand, 'flip'),
    needs: 'clip',
  },
  { label: 'Crop to the selection', icon: Crop, keys: 'Shift+C', run: crop, needs: 'selection' },
];
