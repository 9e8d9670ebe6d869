/** Hears of a piece of long work as it begins. */
export type Progress = (task: string, total: number, unit: 'rows' | 'bytes') => Meter;

export interface Meter {
  advance(amount: number): void;
  finish(): void;
}
