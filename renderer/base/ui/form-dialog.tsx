import { useRef, useState, type ReactNode } from 'react';
import { messageOf } from '../../../shared/input-error';
import { Button } from './controls';
import { Dialog } from './dialog';

interface FormDialogProps {
  title: string;
  action: string;
  /** Why the form cannot be sent as it is; empty to block it without a message. */
  objection?: string;
  /** A failure is shown in the dialog, which stays open. */
  submit: () => Promise<void>;
  close: () => void;
  children: ReactNode;
}

export function FormDialog({ title, action, objection, submit, close, children }: FormDialogProps) {
  const [failure, setFailure] = useState<string>();
  const complaint = objection || failure;
  const isSending = useRef(false);
  function send() {
    if (isSending.current) return;
    isSending.current = true;
    submit().then(close, (error: unknown) => {
      isSending.current = false;
      setFailure(messageOf(error));
    });
  }
  return (
    <Dialog
      title={title}
      onClose={close}
      onSubmit={send}
      actions={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={objection !== undefined}>
            {action}
          </Button>
        </>
      }
    >
      {children}
      {complaint && (
        <p className="tone-error" role="alert">
          {complaint}
        </p>
      )}
    </Dialog>
  );
}
