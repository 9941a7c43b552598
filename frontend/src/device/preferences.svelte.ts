/** This device's settings. Assign to one, or bind it, and it is kept. */
import { onStoredChange, readStored, writeStored } from './storage';

export type Language = 'en' | 'fr';

interface Preferences {
  language: Language;
  theme: 'auto' | 'light' | 'dark';
  sound: boolean;
  vibration: boolean;
  /** Whether a move takes a second tap. */
  confirm: boolean;
}

const KEY = 'preferences';
const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
const defaults: Preferences = {
  language: spoken.find((code) => code === 'en' || code === 'fr') ?? 'en',
  theme: 'auto',
  sound: true,
  vibration: true,
  confirm: true,
};

let chosen = $state.raw(readStored<Partial<Preferences>>(KEY, {}));
onStoredChange(KEY, () => (chosen = readStored(KEY, {})));

export const preferences = new Proxy(defaults, {
  get: (_, name: keyof Preferences) => chosen[name] ?? defaults[name],
  set(_, name, value) {
    chosen = { ...chosen, [name]: value };
    writeStored(KEY, chosen);
    return true;
  },
});
