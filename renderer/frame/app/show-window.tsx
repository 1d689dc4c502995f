import { Unplug } from 'lucide-react';
import { createRoot } from 'react-dom/client';
import { messageOf } from '../../../shared/input-error';
import { App } from './app';
import type { Connection } from './connect';
import { start } from './start';
import { EmptyState } from '../../base/ui/surfaces';

export function showWindow(connection: Connection): Promise<void> {
  const root = createRoot(document.getElementById('root')!);
  return start(connection).then(
    () => root.render(<App />),
    (error: unknown) =>
      root.render(
        <EmptyState icon={Unplug} title="The project could not be opened">
          {messageOf(error)}
        </EmptyState>,
      ),
  );
}
