import { listed } from '../../../shared/documents/wording';
import type { Draft } from '../../../shared/host/host';
import { host } from '../../base/host/client';
import { DiffView } from '../../workspace/text/diff-view';
import { Button } from '../../base/ui/controls';
import { Dialog } from '../../base/ui/dialog';
import { showDialog } from '../../base/ui/dialog-stack';
import { attempt } from '../../base/ui/notices';
import { fileAt, restoreDraft } from '../../workspace/files/files';

function askToRestore(draft: Draft, onDisk: string): Promise<boolean> {
  const { jointEdit } = draft;
  const others = jointEdit?.paths.filter((path) => path !== draft.path) ?? [];
  return showDialog<boolean>((close) => (
    <Dialog
      title={`Restore your unsaved edits to ${draft.path}?`}
      size="wide"
      // Restoring can be undone and discarding cannot, so Escape restores.
      onClose={() => close(true)}
      actions={
        <>
          <Button variant="danger" onClick={() => close(false)}>
            Discard draft
          </Button>
          <Button variant="primary" data-autofocus onClick={() => close(true)}>
            Restore draft
          </Button>
        </>
      }
    >
      <p className="muted">
        Their window closed before they were saved. The file itself stays as it is until you save.
        {others.length > 0 &&
          ` They hold part of a ${jointEdit!.name}, and the rest is in ${listed(others, 'and')}: restore all, or none.`}
      </p>
      <div className="draft-diff">
        <DiffView
          path={draft.path}
          before={{ title: 'On disk', text: onDisk }}
          after={{ title: 'Your draft', text: draft.text }}
        />
      </div>
    </Dialog>
  ));
}

/** The files whose drafts wait for an answer. */
const onOffer = new Set<string>();

/** After a lost link the host lists this page's own drafts too, and those are not offered. */
export async function offerDrafts(kept: Draft[]): Promise<void> {
  const drafts = kept.filter(({ path }) => !onOffer.has(path) && !fileAt(path)?.unsaved);
  for (const { path } of drafts) onOffer.add(path);
  for (const draft of drafts) {
    const buffer = fileAt(draft.path)?.buffer;
    const alreadyOnDisk = buffer !== undefined && buffer.normalise(draft.text) === buffer.text;
    if (!alreadyOnDisk && (await askToRestore(draft, buffer?.text ?? ''))) restoreDraft(draft);
    else attempt(host.discardDraft({ path: draft.path }));
    onOffer.delete(draft.path);
  }
}
