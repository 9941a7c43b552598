/** This device's push subscription. */
import { api, unwrap, type Schema } from '../api/client';
import { readStored, writeStored } from '../device/storage';
import { UserFacingError } from '../ui/toast.svelte';
import { t } from './messages.yaml';

export type Settings = Schema<'NoticeSettings'>;
export type Obstacle = 'plainHttp' | 'notInstalled' | 'unsupported' | 'denied';

const TIMEOUT_MS = 20_000;

/** Why this device can't have notifications, if it can't. */
export function obstacle(): Obstacle | null {
  if (!isSecureContext) return 'plainHttp';
  if (!('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator))
    // Only iPhones and iPads have `standalone` without push, and they get push once installed.
    return (navigator as { standalone?: boolean }).standalone === false ? 'notInstalled' : 'unsupported';
  return Notification.permission === 'denied' ? 'denied' : null;
}

/** Call it straight from a tap: Safari asks for permission only then. */
export async function turnOn(key: string): Promise<Settings> {
  const permission = await Notification.requestPermission();
  if (permission !== 'granted')
    throw new UserFacingError(permission === 'denied' ? t.obstacles.denied : t.notAllowed);
  const settings = await subscribe(key);
  writeStored('push', true);
  return settings;
}

export async function turnOff(): Promise<Settings> {
  const settings = await unwrap(api.DELETE('/api/v1/notices/push/'));
  writeStored('push', null);
  const registration = await navigator.serviceWorker?.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe().catch(() => undefined);
  return settings;
}

/** Subscribes again, because a subscription ends with its login and browsers can replace it at any time. */
export async function renew(): Promise<void> {
  if (!readStored('push', false) || obstacle() || Notification.permission !== 'granted') return;
  await subscribe((await unwrap(api.GET('/api/v1/notices/settings/'))).push_key);
}

async function subscribe(key: string): Promise<Settings> {
  const tooLong = new Promise<never>((_, reject) => setTimeout(reject, TIMEOUT_MS));
  const subscription = await Promise.race([browserSubscription(key), tooLong]).catch(() => {
    throw new UserFacingError(t.noPushService);
  });
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  return unwrap(api.PUT('/api/v1/notices/push/', { body: { endpoint, keys: { p256dh, auth } } }));
}

async function browserSubscription(key: string): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const bytes = Uint8Array.from(atob(key.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
  const old = await pushManager.getSubscription();
  // The site's push key changes when its secret key does.
  if (old && String(new Uint8Array(old.options.applicationServerKey ?? new ArrayBuffer(0))) !== String(bytes))
    await old.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
}
