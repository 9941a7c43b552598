/** The notifications that this device shows. Both the page and the service worker clear them. */

interface Listed {
  id: string;
  unread: boolean;
}

/** The payload of a push, which its notification keeps as `data`. */
export interface Pushed {
  title: string;
  body: string;
  path: string;
  tag: string;
  language: string;
  notices: string[];
}

/** Closes the notifications that have no unread notice. Pass a list taken before `inbox` is called. */
export async function closeStale(shown: Notification[], inbox: () => Promise<Listed[]>): Promise<void> {
  if (!shown.length) return;
  const unread = new Set((await inbox()).filter((notice) => notice.unread).map((notice) => notice.id));
  for (const notification of shown) {
    const held = (notification.data as Pushed | null)?.notices ?? [];
    if (!held.some((id) => unread.has(id))) notification.close();
  }
}
