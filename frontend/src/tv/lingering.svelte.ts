import { untrack } from 'svelte';
import type { Overview } from '../tournaments/requests';

/**
 * Follows `latest`, but stays on a round for `ms` once it has ended. The next round starts at once, and
 * nobody would see how the last game went.
 */
export function lingering(latest: () => Overview | undefined, ms: number): () => Overview | undefined {
  let shown = $state.raw<Overview>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  $effect.pre(() => {
    const [next, before] = [latest(), untrack(() => shown?.tournament)];
    const hasEnded =
      before?.status === 'playing' &&
      (next?.tournament.round !== before.round || next.tournament.status !== 'playing');
    if (!hasEnded) shown = next;
    else
      timer ??= setTimeout(() => {
        timer = undefined;
        shown = latest();
      }, ms);
  });
  $effect(() => () => clearTimeout(timer));
  return () => shown;
}
