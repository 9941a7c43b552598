/** Calls `work` once the next frame is painted, so that it does not delay the answer to a tap. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
