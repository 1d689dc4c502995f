import { Eraser, Lightbulb, LogIn, Pin, Spline, type LucideIcon } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { DESIGN_TOOLS, type DesignTool } from '../../../../shared/conduit/designer/strokes';
import { capitalised } from '../../../../shared/documents/wording';
import { useCommands } from '../../../base/commands/registry';
import { moveWithArrows } from '../../../base/ui/arrow-keys';
import { Button } from '../../../base/ui/controls';

const TOOLS: Record<DesignTool, { icon: LucideIcon; key: string; help: string }> = {
  pipe: { icon: Spline, key: 'p', help: 'Drag to lay a pipe. Cross the frame to make an entry.' },
  erase: {
    icon: Eraser,
    key: 'e',
    help: 'Drag along a pipe to cut it, or click to clear. The right button always erases.',
  },
  entry: { icon: LogIn, key: 'n', help: 'Click beyond the frame. Click an exit to make it the source.' },
  prefill: { icon: Pin, key: 'f', help: 'Click a piece to fix it in place, or to free it.' },
  hint: {
    icon: Lightbulb,
    key: 'h',
    help: 'Click a piece, or beyond the frame. Drag for a pair. Repeat for the next hint.',
  },
};
export const TOOL_KEYS = Object.fromEntries(DESIGN_TOOLS.map((tool) => [TOOLS[tool].key, tool]));

interface ToolPickerProps {
  tool: DesignTool;
  active: boolean;
  setTool: (tool: DesignTool) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export function ToolPicker({ tool, active, setTool, onKeyDown }: ToolPickerProps) {
  useCommands(
    DESIGN_TOOLS.map((name) => ({
      id: `conduit.tool-${name}`,
      title: `Conduit: ${capitalised(name)} tool`,
      keyHint: TOOLS[name].key.toUpperCase(),
      when: () => active,
      run: () => setTool(name),
    })),
  );
  return (
    <>
      <div
        className="conduit-tools"
        role="radiogroup"
        aria-label="Tool"
        onKeyDown={moveWithArrows('[role=radio]', 'row')}
      >
        {DESIGN_TOOLS.map((name) => (
          <Button
            key={name}
            variant="quiet"
            role="radio"
            icon={TOOLS[name].icon}
            title={`${capitalised(name)} (${TOOLS[name].key.toUpperCase()})`}
            aria-checked={name === tool}
            tabIndex={name === tool ? 0 : -1}
            onClick={() => setTool(name)}
            onKeyDown={onKeyDown}
          >
            {capitalised(name)}
          </Button>
        ))}
      </div>
      <p className="conduit-tool-help muted">{TOOLS[tool].help}</p>
    </>
  );
}
