/** The server's random stream, repeated in the browser. It avoids `crypto.subtle`, which needs HTTPS. */
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';

export function seedHash(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

export class Chance {
  #key: Uint8Array;
  #counter = 0n;

  constructor(seed: string) {
    this.#key = hexToBytes(seed);
  }

  below(n: number): number {
    const message = new Uint8Array(8);
    new DataView(message.buffer).setBigUint64(0, this.#counter++);
    return Number(BigInt(`0x${bytesToHex(hmac(sha256, this.#key, message))}`) % BigInt(n));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const order = [...items];
    for (let i = order.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [order[i], order[j]] = [order[j] as Item, order[i] as Item];
    }
    return order;
  }

  twoDice(): [number, number] {
    return [this.below(6) + 1, this.below(6) + 1];
  }
}
