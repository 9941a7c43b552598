import { readStored, writeStored } from './storage';

const DAY_MS = 86_400_000;

/** "Not now": keeps an offer away from this device for some days. */
export class Snooze {
  #declinedAt = $state(0);

  constructor(
    private readonly key: string,
    private readonly days: number,
  ) {
    this.#declinedAt = readStored(key, 0);
  }

  get isOver(): boolean {
    return Date.now() - this.#declinedAt > this.days * DAY_MS;
  }

  start = (): void => {
    this.#declinedAt = Date.now();
    writeStored(this.key, this.#declinedAt);
  };
}
