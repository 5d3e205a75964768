// Tells a person that a table waits for them, while they are looking at something else.

import { ring } from "./sound.js";

const BUZZ = [60, 80, 60];
const TAG = "turn";

let isBadged = false;

const registration = () => navigator.serviceWorker?.getRegistration().catch(() => {});

/** Android shows a notification only through the service worker. */
export const canNotify = () => "serviceWorker" in navigator && (globalThis.Notification?.permission ?? "denied") !== "denied";

export const mayNotify = async () => (await Notification.requestPermission()) === "granted";

/** @param {Python.CallToTable} effect */
export async function callToTable({ vibrates, rings, notification }) {
  if (vibrates && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ);
  if (rings) ring();
  const worker = notification && (await registration());
  if (worker) worker.showNotification("Gaple", { body: notification, tag: TAG }).catch(() => {});
}

/** @param {Scene} scene */
export async function showTitle({ title, badge }) {
  if (document.title !== title) document.title = title;
  if (badge === isBadged) return;
  navigator.setAppBadge?.(+(isBadged = badge)).catch(() => {});
  const worker = !badge && (await registration());
  if (worker) for (const shown of await worker.getNotifications({ tag: TAG })) shown.close();
}
