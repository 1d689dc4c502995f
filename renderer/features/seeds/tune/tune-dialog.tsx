import { useEffect, useRef, useState } from 'react';
import { formatCount } from '../../../../shared/analysis/format';
import { isRate } from '../../../../shared/query/metric-table';
import { tunablePaths } from '../../../../shared/analysis/tune/knobs';
import { withTarget, type Target } from '../../../../shared/analysis/tune/targets';
import type { TuneProgress } from '../../../../shared/analysis/tune/sampler';
import type { FloorSpec } from '../../../../shared/templates/spec';
import { messageOf } from '../../../../shared/input-error';
import { levelPhrase } from '../../../../shared/templates/level-name';
import { Button } from '../../../base/ui/controls';
import { Dialog } from '../../../base/ui/dialog';
import { showDialog } from '../../../base/ui/dialog-stack';
import { Banner } from '../../../base/ui/surfaces';
import { usePersonal } from '../../../workspace/state/personal-state';
import { ProposalView } from './proposal-view';
import { accept, currentLevel, propose, type Proposal } from './propose';
import { CHOICES_SCHEMA, FIRST_CHOICES, TuneForm } from './tune-form';
import { selectedLevel } from '../../../workspace/state/level-titles';
import './tune.css';

const PROGRESS_EVERY_MS = 150;

function TuneDialog({ spec: { level, settings }, close }: { spec: FloorSpec; close: () => void }) {
  const [choices, setChoices] = usePersonal('seeds.tune', CHOICES_SCHEMA, FIRST_CHOICES);
  const [progress, setProgress] = useState<TuneProgress>();
  const [proposal, setProposal] = useState<Proposal>();
  const [failure, setFailure] = useState<string>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const [paths] = useState(() => tunablePaths(settings));
  const chosen = paths.filter((path) => choices.keys.includes(path.join('.')));
  const changes = proposal !== undefined && proposal.text !== proposal.textBefore;

  async function run() {
    const { signal } = (running.current = new AbortController());
    const targets = choices.targets.reduce<Target[]>(
      (earlier, { metric, amount }) => withTarget(earlier, `${metric}=${Number(amount)}${isRate(metric) ? '%' : ''}`),
      [],
    );
    let shownAt = 0;
    const onProgress = (latest: TuneProgress) => {
      if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
      shownAt = performance.now();
      setProgress(latest);
    };
    setProgress({ stage: 'Searching', floors: 0 });
    try {
      setProposal(await propose(targets, chosen, { signal, onProgress }));
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      setProgress(undefined);
    }
  }

  async function submit() {
    if (progress) return;
    setFailure(undefined);
    try {
      if (!proposal) return await run();
      if (changes) accept(proposal);
      close();
    } catch (error) {
      setFailure(messageOf(error));
    }
  }

  const submitLabel = !proposal
    ? 'Find values'
    : !changes
      ? 'Done'
      : proposal.result.met
        ? 'Accept'
        : 'Accept the nearest';
  const actions = (
    <>
      {progress && (
        <span className="tune-progress muted numeric spacer">
          <progress aria-label="Tuning" /> {`${progress.stage}: ${formatCount(progress.floors)} floors`}
        </span>
      )}
      {proposal && <Button onClick={() => setProposal(undefined)}>Back</Button>}
      <Button onClick={() => (progress ? running.current?.abort() : close())}>{progress ? 'Stop' : 'Cancel'}</Button>
      <Button
        // A new button, so that it takes the focus when the proposal arrives.
        key={submitLabel}
        variant="primary"
        type="submit"
        autoFocus={proposal !== undefined}
        disabled={progress !== undefined || chosen.length === 0}
        title={chosen.length === 0 ? 'Choose a setting that may move.' : undefined}
      >
        {submitLabel}
      </Button>
    </>
  );

  return (
    <Dialog
      title={`Tune ${levelPhrase(selectedLevel(level))}`}
      size={changes ? 'wide' : 'medium'}
      onClose={close}
      onSubmit={() => void submit()}
      actions={actions}
    >
      {failure && <Banner tone="error">{failure}</Banner>}
      {proposal ? (
        <ProposalView proposal={proposal} settings={settings} />
      ) : (
        <TuneForm {...{ choices, settings, paths }} onChange={setChoices} disabled={progress !== undefined} />
      )}
    </Dialog>
  );
}

export async function openTuneDialog(): Promise<void> {
  const { spec } = await currentLevel();
  await showDialog((close) => <TuneDialog spec={spec} close={close} />);
}
