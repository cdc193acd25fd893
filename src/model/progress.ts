/** Hears how much of some work is done, from 0 to 1. */
export type OnProgress = (done: number) => void;

/** For the part of the work that runs between two marks. */
export function between(onProgress: OnProgress | undefined, from: number, to: number): OnProgress | undefined {
  return onProgress && ((done) => onProgress(from + done * (to - from)));
}
