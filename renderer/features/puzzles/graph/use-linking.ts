// Drawing a prerequisite from one puzzle to another, by dragging or by keys.
import { useRef, useState, type FocusEvent, type KeyboardEvent, type PointerEvent } from 'react';
import { boundTo } from '../../../../shared/key-press';
import type { GraphNode, PuzzleGraph, PuzzleNode } from '../../../../shared/puzzles/graph';
import { centre, type Box, type GraphLayout, type Point } from './geometry';
import { nameOf } from './node-card';

/** A press that moves less than this many pixels is a click. */
const DRAG_THRESHOLD = 6;

export interface Links {
  /** Why `next` cannot wait for `first`. Undefined when it can. */
  refuse: (first: PuzzleNode, next: PuzzleNode) => string | undefined;
  /** Without `first`, `next` waits for nothing. */
  set: (first: PuzzleNode | undefined, next: PuzzleNode) => void;
}

interface Link {
  from: string;
  to?: string;
  /** The pointer, in the layout's units. Absent while keys draw the link. */
  tip?: Point;
}

const holds = (box: Box | undefined, { x, y }: Point): boolean =>
  box !== undefined && x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;

export function useLinking({ nodes }: PuzzleGraph, { boxes }: GraphLayout, links: Links) {
  const [link, setLink] = useState<Link>();
  const press = useRef<Point>(undefined);
  const hasDragged = useRef(false);
  const puzzles = nodes.filter((node) => node.kind === 'puzzle');
  const first = puzzles.find(({ key }) => key === link?.from);
  const next = puzzles.find(({ key }) => key === link?.to && key !== link.from);
  const refusal = first && next && links.refuse(first, next);

  function end(keeps: boolean) {
    if (keeps && first && next && !refusal) links.set(first, next);
    press.current = undefined;
    setLink(undefined);
  }

  function drag({ clientX, clientY, currentTarget }: PointerEvent<HTMLElement>, from: string, scale: number) {
    if (!press.current) return;
    hasDragged.current ||= Math.hypot(clientX - press.current.x, clientY - press.current.y) > DRAG_THRESHOLD;
    if (!hasDragged.current) return;
    const { left, top } = currentTarget.parentElement!.getBoundingClientRect();
    const tip = { x: (clientX - left) / scale, y: (clientY - top) / scale };
    setLink({ from, tip, to: puzzles.find(({ key }) => holds(boxes.get(key), tip))?.key });
  }

  const propsFor = (node: GraphNode, scale: number) => ({
    'data-link': node === next ? (refusal ? 'refused' : 'allowed') : undefined,
    onFocus: () => link && !link.tip && setLink({ ...link, to: node.key }),
    onBlur: ({ currentTarget, relatedTarget }: FocusEvent) =>
      link && !currentTarget.parentElement!.contains(relatedTarget) && end(false),
    ...(node.kind === 'puzzle' && {
      onPointerDown(event: PointerEvent<HTMLElement>) {
        if (event.button !== 0 || !event.isPrimary) return;
        // Or the graph would pan.
        event.stopPropagation();
        event.currentTarget.setPointerCapture(event.pointerId);
        press.current = { x: event.clientX, y: event.clientY };
        hasDragged.current = false;
      },
      onPointerMove: (event: PointerEvent<HTMLElement>) => drag(event, node.key, scale),
      onPointerUp: () => end(true),
      onPointerCancel: () => end(false),
    }),
  });

  function takesKey(event: KeyboardEvent, node: GraphNode): boolean {
    hasDragged.current &&= link?.tip !== undefined;
    const [finish, cancel] = [() => end(true), () => end(false)];
    const unlink = () => node.kind === 'puzzle' && links.set(undefined, node);
    const begin = () => node.kind === 'puzzle' && setLink({ from: node.key });
    const action = link
      ? boundTo(event, { enter: finish, l: finish, escape: cancel })
      : boundTo(event, { l: begin, delete: unlink, backspace: unlink });
    action?.();
    return action !== undefined;
  }

  /** The click that ends a drag selects nothing. */
  function takesClick(): boolean {
    const endsDrag = hasDragged.current;
    hasDragged.current = false;
    return endsDrag;
  }

  const [start, goal] = [first, next].map((node) => node && boxes.get(node.key));
  const tip = link?.tip ?? (goal && centre(goal));
  const how = link?.tip ? 'Drop on' : 'With the arrows and Enter, choose';
  const meaning =
    first &&
    (next ? `${nameOf(next)} will wait for ${nameOf(first)}.` : `${how} the puzzle that ${nameOf(first)} unlocks.`);
  return { line: start && tip && [centre(start), tip], help: refusal ?? meaning, propsFor, takesKey, takesClick };
}
