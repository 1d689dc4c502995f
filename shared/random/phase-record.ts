/** One stage of a generator: enough to replay it alone, and a line for the log. */
export interface PhaseRecord {
  phase: string;
  seed: number;
  summary: string;
}
