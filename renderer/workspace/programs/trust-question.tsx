import { ShieldOff, ShieldQuestion } from 'lucide-react';
import { describeCommand, type ProgramName } from '../../../shared/sources/program/protocol';
import { levelTitle } from '../../../shared/templates/level-name';
import { Button } from '../../base/ui/controls';
import { attempt } from '../../base/ui/notices';
import { EmptyState } from '../../base/ui/surfaces';
import { useWorkspace } from '../state/store';
import { answerTrust, useTrust } from './trust';
import { selectedLevel } from '../state/level-titles';
import './programs.css';

export function CommandLine({ folder, command }: ProgramName) {
  const projectFolder = useWorkspace((state) => state.projectFolder);
  return (
    <span className="program-command">
      <code>{describeCommand(command)}</code>
      <span className="muted">in {`${projectFolder}/${folder}`.slice(0, -1)}</span>
    </span>
  );
}

/** It stands in the floor's place. A dialog would spring up at each letter of a command that is being typed. */
export function TrustQuestion({ program, level }: { program: ProgramName; level: number }) {
  const isRefused = useTrust(program) === 'refused';
  return (
    <EmptyState
      icon={isRefused ? ShieldOff : ShieldQuestion}
      title={isRefused ? 'You chose not to run this generator' : 'Run the game’s generator?'}
      actions={
        isRefused ? (
          <Button onClick={() => attempt(answerTrust(program, null))}>Decide again</Button>
        ) : (
          <>
            <Button onClick={() => attempt(answerTrust(program, 'refused'))}>Don’t run</Button>
            <Button variant="primary" onClick={() => attempt(answerTrust(program, 'trusted'))}>
              Trust and run
            </Button>
          </>
        )
      }
    >
      {levelTitle(selectedLevel(level))} gets its floors from this program:
      <CommandLine {...program} />
      {isRefused
        ? 'You can still edit and check the text.'
        : 'It can do all that you can do on this computer, so run it only if you trust the project. Your answer is kept for this project and this exact command.'}
    </EmptyState>
  );
}
