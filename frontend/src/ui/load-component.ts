import { loadMessages } from '../i18n/messages.svelte';

/** The component of an `import()`, once its messages have loaded too. */
export async function loadComponent<Component>(file: Promise<{ default: Component }>): Promise<Component> {
  const loaded = await file;
  await loadMessages();
  return loaded.default;
}
