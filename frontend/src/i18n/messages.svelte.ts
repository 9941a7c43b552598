/** Loads the compiled messages. The build turns each `messages.yaml` into a call of `defineMessages`. */
import { preferences } from '../device/preferences.svelte';
import { language } from './language';
import { typeset } from './typeset';

type Messages = Record<string | symbol, unknown>;
type Bundles = Record<string, () => Promise<{ default: Record<string, Messages> }>>;

/** One for each `messages.yaml` that has been imported so far. */
const loaders: (() => Promise<void>)[] = [];

let loads = $state(0);

/** Changes whenever messages load. For code that keeps sentences. */
export function messagesVersion(): number {
  return loads;
}

/** Markup that reads the result follows a change of language. */
export function defineMessages(name: string, bundles: Bundles): Messages {
  let messages = $state.raw<Messages>();
  let loaded: string | undefined;

  async function use(code: string): Promise<void> {
    const bundle = await bundles[code]?.();
    // A slow download must not undo a later choice.
    if (loaded && code !== language()) return;
    messages = typeset(bundle?.default[name], code);
    loaded = code;
    loads++;
  }

  async function load(): Promise<void> {
    if (language() === loaded) return;
    try {
      await use(language());
    } catch (error) {
      // If the language was changed with no network, the service worker still has the one from before.
      if (!messages && navigator.serviceWorker?.controller) await Promise.any(Object.keys(bundles).map(use));
      throw error;
    }
  }

  loaders.push(load);
  // The download starts with the code that needs it. After a failure, `loadMessages` tries again.
  load().catch(() => undefined);
  return new Proxy(
    {},
    {
      get(_, key) {
        if (!messages) throw new Error(`${name} is not loaded`);
        return messages[key];
      },
    },
  );
}

/**
 * Await it after an `import()`, before showing what was imported. It gives false if a download failed:
 * those messages stay in the language that they had, and only a screen that has none fails.
 */
export async function loadMessages(): Promise<boolean> {
  const results = await Promise.allSettled(loaders.map((load) => load()));
  return results.every(({ status }) => status === 'fulfilled');
}

export function setLanguage(code: string): Promise<boolean> {
  preferences.language = code;
  return loadMessages();
}
