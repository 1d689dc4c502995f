// A condition with all that could turn it false again worked out already. What is left can only become true.

export interface Requirement {
  /** `NO_RESOURCE` where it has `parts`. */
  readonly resource: number;
  /** How many of the resource, or of the parts. */
  readonly count: number;
  readonly parts: readonly Requirement[];
}

export const NO_RESOURCE = -1;
const NO_PARTS: readonly Requirement[] = [];

export const ALWAYS: Requirement = { resource: NO_RESOURCE, count: 0, parts: NO_PARTS };
export const NEVER: Requirement = { resource: NO_RESOURCE, count: 1, parts: NO_PARTS };

export const atLeast = (resource: number, count: number): Requirement => ({ resource, count, parts: NO_PARTS });

function joined(all: readonly Requirement[], neutral: Requirement, decisive: Requirement): Requirement {
  const parts = all.filter((part) => part !== neutral);
  if (parts.includes(decisive)) return decisive;
  if (parts.length < 2) return parts[0] ?? neutral;
  return { resource: NO_RESOURCE, count: neutral === ALWAYS ? parts.length : 1, parts };
}

export const every = (parts: readonly Requirement[]): Requirement => joined(parts, ALWAYS, NEVER);
export const some = (parts: readonly Requirement[]): Requirement => joined(parts, NEVER, ALWAYS);
export const both = (a: Requirement, b: Requirement): Requirement =>
  a === ALWAYS ? b : b === ALWAYS ? a : every([a, b]);

export function isMet({ resource, count, parts }: Requirement, counts: readonly number[]): boolean {
  if (resource !== NO_RESOURCE) return counts[resource]! >= count;
  let met = 0;
  for (let at = 0; at < parts.length; at++) if (isMet(parts[at]!, counts)) met++;
  return met >= count;
}

/** Adds each resource of which more might help to meet the requirement. */
export function addLacking(requirement: Requirement, counts: readonly number[], lacking: Set<number>): void {
  if (isMet(requirement, counts)) return;
  if (requirement.resource !== NO_RESOURCE) lacking.add(requirement.resource);
  for (const part of requirement.parts) addLacking(part, counts, lacking);
}
