import { untrack } from 'svelte';
import { afterPaint } from '../../device/after-paint';

/** Follows `value` one frame late. For what a tap changes beside its own answer. Call it in a component. */
export function oneFrameLate<Value>(value: () => Value): { readonly current: Value } {
  let current = $state.raw(untrack(value));
  $effect(() => {
    const latest = value();
    afterPaint(() => (current = latest));
  });
  return {
    get current() {
      return current;
    },
  };
}
