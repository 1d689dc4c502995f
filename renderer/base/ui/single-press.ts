// A button acts once for a double click, or for a held Enter. One that is meant to be pressed in quick succession, such
// as a stepper or a puzzle's cell, has `data-repeats` on itself or on an element round it.

const actsOnce = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest('button, [role=button]') !== null && !target.closest('[data-repeats]');

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreRepeatedPresses(): void {
  // The first click decides, since it may put something else under the pointer: the next row, or what a dialog hid.
  let hasActed = false;
  function onMouse(event: MouseEvent): void {
    if (event.detail > 1 && hasActed) swallow(event);
    else if (event.detail > 0 && event.type === 'mousedown') hasActed = false;
    else if (event.detail > 0) hasActed = actsOnce(event.target);
  }
  function onKey(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter' && actsOnce(event.target)) swallow(event);
  }
  addEventListener('mousedown', onMouse, { capture: true });
  addEventListener('click', onMouse, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
}
