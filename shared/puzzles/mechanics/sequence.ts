import type { SequenceData } from '../definition';
import { foldReply } from './replies';

interface SequenceStep {
  id: string;
  description?: string;
}

/** What a player may activate, described decoys included. Alphabetical, so that the list gives nothing away. */
export function offeredSteps(data: SequenceData): SequenceStep[] {
  const steps = new Map<string, SequenceStep>(data.requiredSequence.map((id) => [foldReply(id), { id }]));
  for (const [id, description] of Object.entries(data.stepDescriptions ?? {})) {
    steps.set(foldReply(id), { id: steps.get(foldReply(id))?.id ?? id, description });
  }
  return [...steps.keys()].sort().map((key) => steps.get(key)!);
}

export function isStepAt(data: SequenceData, position: number, step: string): boolean {
  const required = data.requiredSequence[position];
  return required !== undefined && foldReply(required) === foldReply(step);
}
