import { Redo2, Undo2 } from 'lucide-react';
import { cellAt } from '../../../shared/paint/sheet';
import { areaNamesOf } from '../../../shared/paint/storeys';
import { nameOf } from '../../../shared/paint/value-name';
import { runCommand, useCommands } from '../../base/commands/registry';
import { shortcutLabel } from '../../base/commands/shortcuts';
import { IconButton } from '../../base/ui/controls';
import { ZoomButtons } from '../floor-view/canvas/zoom-buttons';
import { SELECTION_ACTIONS, TOOLS } from './actions';
import { type Hand, turnToArea } from './hand';
import { chooseTool, paintCamera, usePaint } from './paint-store';

function hintFor({ strokes: { current }, sheet }: Hand): string | undefined {
  if (current?.tool !== 'link') return undefined;
  return `Now its other end.${sheet.area === undefined ? '' : ' Page Up and Page Down change the area.'}`;
}

/** The tools, and under them the area and what the chosen tool offers. */
export function PaintBar({ hand, active }: { hand: Hand; active: boolean }) {
  const { sheet, cursor, strokes } = hand;
  const chosen = usePaint((state) => state.tool);
  const isSelected = usePaint((state) => state.selection !== undefined);
  const hasCopy = usePaint((state) => state.copy !== undefined);
  const has = { selection: isSelected, clip: isSelected || !!strokes.current?.selection, copy: hasCopy };
  useCommands([
    ...TOOLS.map(({ tool, label, key }) => ({
      id: `paint.${tool}`,
      title: `Paint: ${label} tool`,
      keyHint: key.toUpperCase(),
      when: () => active,
      run: () => chooseTool(tool),
    })),
    ...SELECTION_ACTIONS.map(({ label, keys, run, needs }) => ({
      id: `paint.${label}`,
      title: `Paint: ${label}`,
      keyHint: shortcutLabel(keys),
      when: () => active && has[needs],
      run: () => run(hand),
    })),
  ]);
  const hint = hintFor(hand) ?? TOOLS.find(({ tool }) => tool === chosen)!.hint;
  return (
    <>
      <div className="paint-bar" role="toolbar" aria-label="Tools" data-repeats>
        {TOOLS.map(({ tool, label, key, icon }) => (
          <IconButton
            key={tool}
            {...{ icon, label }}
            title={`${label} (${key.toUpperCase()})`}
            aria-pressed={tool === chosen}
            onClick={() => {
              strokes.cancel();
              chooseTool(tool);
            }}
          />
        ))}
        <span className="spacer" />
        <IconButton icon={Undo2} label="Undo" onClick={() => runCommand('edit.undo')} />
        <IconButton icon={Redo2} label="Redo" onClick={() => runCommand('edit.redo')} />
        <ZoomButtons camera={paintCamera} />
      </div>
      <div className="paint-bar" role="toolbar" aria-label="Area and selection" data-repeats>
        {sheet.area !== undefined && (
          <select
            className="input"
            aria-label="Area"
            title="The area that is being painted (Page Up, Page Down)"
            value={sheet.area}
            onChange={({ target }) => turnToArea(hand, target.value)}
          >
            {areaNamesOf(sheet)
              .toReversed()
              .map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
          </select>
        )}
        {chosen === 'select' &&
          SELECTION_ACTIONS.map(({ label, icon, keys, run, needs }) => (
            <IconButton
              key={label}
              {...{ icon, label }}
              title={`${label} (${shortcutLabel(keys)})`}
              aria-disabled={!has[needs]}
              onClick={() => run(hand)}
            />
          ))}
        <span className="muted truncate spacer" title={hint}>
          {chosen === 'select' && has.clip ? '' : hint}
        </span>
        <span className="muted numeric paint-place" aria-live="polite">
          {cursor.x}, {cursor.y}: {cellAt(sheet, cursor).map(nameOf).join(', ')}
        </span>
      </div>
    </>
  );
}
