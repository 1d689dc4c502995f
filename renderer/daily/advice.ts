import { counted } from '../../shared/documents/wording';
import { element, page } from './elements';

/** A hard deduction can rest on twenty others, so they are folded. */
export function showAdvice(reasons: readonly string[]): void {
  const steps = reasons.map((reason) => element('p', reason));
  const earlier = steps.slice(0, -1);
  const fold = element('details', [
    element('summary', `After ${counted(earlier.length, 'earlier step')}`, 'muted'),
    ...earlier,
  ]);
  fold.toggleAttribute('open', earlier.length === 1);
  const parts = earlier.length > 0 ? [fold, ...steps.slice(-1)] : steps;
  // While the same hint stands, the fold stays as the player left it.
  if (parts.map(({ textContent }) => textContent).join('') !== page.message.textContent)
    page.message.replaceChildren(...parts);
}
