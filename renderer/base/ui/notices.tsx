import { X } from 'lucide-react';
import { create } from 'zustand';
import { InputError, messageOf } from '../../../shared/input-error';
import { logger } from '../log/log-store';
import { IconButton, type Tone } from './controls';
import { TONE_ICONS } from './tone-icons';
import './notices.css';

interface Notice {
  tone: Tone;
  message: string;
  /** Set where it tells of an `attempt` that failed. */
  failure?: { error: unknown; task?: string };
}

const MOST_SHOWN = 3;
const SHOWN_FOR_MS = 6000;

const useNotices = create<{ shown: Notice[] }>(() => ({ shown: [] }));

function dismissWhere(isOver: (notice: Notice) => boolean): void {
  const { shown } = useNotices.getState();
  if (shown.some(isOver)) useNotices.setState({ shown: shown.filter((notice) => !isOver(notice)) });
}

const dismiss = (notice: Notice): void => dismissWhere((other) => other === notice);

function show(notice: Notice): () => void {
  const { tone, message } = notice;
  logger.log(tone === 'error' || tone === 'warning' ? tone : 'info', 'window', message);
  useNotices.setState(({ shown }) => ({
    shown: [...shown.filter((other) => other.message !== message), notice].slice(-MOST_SHOWN),
  }));
  if (tone !== 'error') setTimeout(() => dismiss(notice), SHOWN_FOR_MS);
  return () => dismiss(notice);
}

/** Shows a message in the corner, and logs it. An error stays until the user or the returned function dismisses it. */
export const notify = (tone: Tone, message: string): (() => void) => show({ tone, message });

/** For work that nobody awaits: `attempt(save())`. The failure of a named `task` is shown until it is tried again. */
export function attempt(work: Promise<unknown>, task?: string): void {
  if (task !== undefined) dismissWhere(({ failure }) => failure?.task === task);
  work.catch((error: unknown) => show({ tone: 'error', message: messageOf(error), failure: { error, task } }));
}

/** For when the project has changed: a refusal spoke of it as it was. */
export const dismissRefusals = (): void => dismissWhere(({ failure }) => failure?.error instanceof InputError);

/** For when the host can be reached again. */
export const dismissFailures = (): void => dismissWhere(({ failure }) => failure !== undefined);

export function Notices() {
  const shown = useNotices((state) => state.shown);
  return (
    <div className="notices" aria-live="polite">
      {shown.map((notice) => {
        const Icon = TONE_ICONS[notice.tone];
        return (
          <div key={notice.message} className="notice">
            <Icon className={`tone-${notice.tone}`} size={16} aria-hidden />
            <p>{notice.message}</p>
            <IconButton icon={X} label="Dismiss" onClick={() => dismiss(notice)} />
          </div>
        );
      })}
    </div>
  );
}
