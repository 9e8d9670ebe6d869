/** Hears of a piece of long work as it begins. */
export type Progress = (task: string, total: number, unit: 'rows' | 'bytes') => Meter;

export interface Meter {
  advance(amount: number): void;
  finish(): void;
}

/** Hears of each finding at once, as a sentence. */
export interface Report {
  progress: Progress;
  /** Something is lost or wrong. */
  problem(text: string): void;
  /** Worth knowing, but no fault. */
  note(text: string): void;
}
