/** This device's settings. Assign to one, or bind it, and it is kept. */
import { onRemembered, recall, remember } from './storage';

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

let chosen = $state.raw(recall<Partial<Preferences>>(KEY, {}));
onRemembered(KEY, () => (chosen = recall(KEY, {})));

export const preferences = new Proxy(defaults, {
  get: (_, name: keyof Preferences) => chosen[name] ?? defaults[name],
  set(_, name, value) {
    chosen = { ...chosen, [name]: value };
    remember(KEY, chosen);
    return true;
  },
});
