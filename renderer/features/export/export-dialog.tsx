import { Globe, Package } from 'lucide-react';
import { useRef, useState } from 'react';
import { refuseOptions } from '../../../shared/conduit/settings';
import { listed } from '../../../shared/documents/wording';
import { Button, Segmented } from '../../base/ui/controls';
import { Dialog } from '../../base/ui/dialog';
import { Banner } from '../../base/ui/surfaces';
import { useWorkspace } from '../../workspace/state/store';
import { DailyBoardFields, FormatFields, LevelList, ProofFields, SeedFields, WhereField } from './bundle-fields';
import { draftBundle, type ExportTarget } from './choices';
import { BundleContents, DailySiteContents } from './contents';
import './export.css';
import { Row } from './row';
import { RunStatus } from './run-status';
import { SiteFields } from './site-fields';
import { useChoices } from './use-choices';
import { useExportRun } from './use-export-run';
import { useTemplateChoice } from './use-template-choice';

const TARGETS = [
  { value: 'bundle', label: 'Bundle for a game', icon: Package },
  { value: 'daily', label: 'Daily Conduit site', icon: Globe },
] as const;

const CONTAINERS = [
  { value: 'zip', label: 'Zip' },
  { value: 'folder', label: 'Folder' },
] as const;

export function ExportDialog({ firstTarget, onClose }: { firstTarget: ExportTarget; onClose: () => void }) {
  const [target, setTarget] = useState(firstTarget);
  const [force, setForce] = useState(false);
  const onDesktop = useWorkspace((state) => state.shell === 'desktop');
  const template = useTemplateChoice();
  const { choices, change } = useChoices(template.path);
  const files = useWorkspace((state) => state.files);
  const { run, start, cancel, forget } = useExportRun();
  const startButton = useRef<HTMLButtonElement>(null);

  /** What came of the last export no longer holds once a field changes. */
  function anew<Value>(set: (value: Value) => void) {
    return (value: Value) => {
      forget();
      set(value);
    };
  }
  const fields = { choices, change: anew(change) };

  const isBundle = target === 'bundle';
  const isRunning = run?.status === 'running';
  const unsaved = isBundle ? [...files.values()].filter((file) => file.unsaved).map(({ path }) => path) : [];
  const options = { size: choices.size, difficulty: choices.difficulty };
  const draft = template.path === undefined ? undefined : draftBundle(template.path, template.levels, choices, force);
  const request = isBundle ? draft?.request : { target, options };
  const bundleProblem = draft
    ? (template.fault ?? draft.problem)
    : 'This project has no level template that can be read. If it should have, see Problems.';
  const problem = isBundle ? bundleProblem : refuseOptions(options);

  function submit() {
    if (!request || problem || isRunning) return;
    // The field in which Enter was pressed is about to be disabled, and would drop the focus.
    startButton.current?.focus();
    start({ ...request, asFolder: choices.asFolder });
  }

  return (
    <Dialog
      title="Export"
      size="medium"
      onClose={isRunning ? cancel : onClose}
      onSubmit={submit}
      actions={
        <>
          <span className="muted truncate spacer" title={unsaved.join(', ')}>
            {unsaved.length > 0 && `Unsaved edits in ${listed(unsaved)} are saved first.`}
          </span>
          <Button onClick={isRunning ? cancel : onClose}>{isRunning ? 'Cancel' : 'Close'}</Button>
          {/* Not disabled outright while it runs, or it would lose the keyboard's focus. */}
          <Button
            ref={startButton}
            type="submit"
            variant="primary"
            className="export-start"
            disabled={problem !== undefined}
            aria-disabled={isRunning || undefined}
            data-autofocus
          >
            {unsaved.length > 0 ? 'Save and export' : 'Export'}
          </Button>
        </>
      }
    >
      <fieldset className="export-fields" disabled={isRunning}>
        <Segmented label="What to export" value={target} options={TARGETS} onChange={anew(setTarget)} />
        {isBundle && template.paths.length > 1 && (
          <Row label="Template">
            <select
              className="input"
              aria-label="Template"
              value={template.path}
              onChange={(event) => anew(template.choose)(event.target.value)}
            >
              {template.paths.map((path) => (
                <option key={path} value={path}>
                  {path}
                </option>
              ))}
            </select>
          </Row>
        )}
        {isBundle && draft && !template.fault && (
          <>
            <LevelList levels={template.levels} {...fields} />
            <SeedFields {...fields} />
            <WhereField {...fields} />
            <FormatFields {...fields} />
            <DailyBoardFields {...fields} />
            <ProofFields force={force} onForce={anew(setForce)} {...fields} />
          </>
        )}
        {!isBundle && <SiteFields {...fields} />}
        {onDesktop && (
          <Row label="Write as">
            <Segmented
              label="Write as"
              value={choices.asFolder ? 'folder' : 'zip'}
              options={CONTAINERS}
              onChange={(container) => fields.change({ asFolder: container === 'folder' })}
            />
          </Row>
        )}
      </fieldset>
      <div className="export-outcome">
        {run && <RunStatus run={run} searched={isBundle && draft?.request.where ? draft.floors : undefined} />}
        {!run && problem && <Banner tone="warning">{problem}</Banner>}
        {!run && !problem && isBundle && draft && <BundleContents draft={draft} puzzles={template.puzzles} />}
        {!run && !problem && !isBundle && <DailySiteContents />}
      </div>
    </Dialog>
  );
}
