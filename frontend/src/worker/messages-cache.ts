/** Keeps the messages of the reader's language for use offline, and those of no other language. */
const CACHE = 'messages';
/** As tools/messages/plugin.ts names them: `assets/table_pt-br-<hash>.js`. */
const BUNDLE = /assets\/[a-z-]+_([a-z\d-]+)-[\w-]{8}\.js$/;

/** Undefined for a file that holds no messages. */
export function languageOf(url: string): string | undefined {
  return BUNDLE.exec(url)?.[1];
}

export class MessagesCache {
  readonly #urls: string[];
  #lastChange: Promise<void> = Promise.resolve();

  /** `urls` are the files of this version of the app. */
  constructor(urls: string[]) {
    this.#urls = urls.map((url) => new URL(url, location.href).href);
  }

  async answer(request: Request): Promise<Response> {
    return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
  }

  /** The old language goes only once the new one is whole, so that the app always opens. */
  switchTo(language: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.#add(language);
      await this.#keepOnly((url) => languageOf(url) === language);
    });
  }

  /** A new version may take over with no network, so it first fetches the language that the old one has. */
  async install(): Promise<void> {
    const stored = await Promise.all((await caches.keys()).map(storedIn));
    for (const language of new Set(stored.flat().map(languageOf))) if (language) await this.#add(language);
  }

  /** Drops the files of older versions. It ends after any change of language that is under way. */
  activate(): Promise<void> {
    return this.#inTurn(() => this.#keepOnly((url) => this.#urls.includes(url)));
  }

  /** After a failure, the app asks again when it reconnects. */
  #inTurn(change: () => Promise<void>): Promise<void> {
    return (this.#lastChange = this.#lastChange.then(change).catch(() => undefined));
  }

  async #add(language: string): Promise<void> {
    const stored = await storedIn(CACHE);
    const missing = this.#urls.filter((url) => languageOf(url) === language && !stored.includes(url));
    await (await caches.open(CACHE)).addAll(missing);
  }

  async #keepOnly(isKept: (url: string) => boolean): Promise<void> {
    const cache = await caches.open(CACHE);
    for (const request of await cache.keys()) if (!isKept(request.url)) await cache.delete(request);
  }
}

async function storedIn(name: string): Promise<string[]> {
  return (await (await caches.open(name)).keys()).map(({ url }) => url);
}
