/** Something that a screen fetches when it opens, and again after each change. */
export class Resource<Value> {
  value = $state.raw<Value>();
  error = $state.raw<unknown>();

  constructor(private readonly fetch: () => Promise<Value>) {
    this.refresh();
  }

  /** Never throws: after an error, the last value stays. */
  refresh = async (): Promise<void> => {
    try {
      this.value = await this.fetch();
      this.error = undefined;
    } catch (error) {
      this.error = error;
    }
  };
}
