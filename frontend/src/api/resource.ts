import { Saved } from './saved.svelte';

/** A value that a screen fetches as it opens. */
export class Resource<Value> extends Saved<Value> {
  constructor(fetch: () => Promise<Value>) {
    super(fetch);
    void this.refresh();
  }
}
