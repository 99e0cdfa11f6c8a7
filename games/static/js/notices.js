// Subscribes this browser to Web Push, or says why it cannot be.

import { api, Refusal } from "./api.js";

const { key, known } = JSON.parse(document.getElementById("push-facts").textContent);
const device = document.getElementById("this-device");
const button = device.querySelector("button");
const serverKey = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt(0));

function show(state, canSubscribe) {
  for (const line of device.querySelectorAll("[data-state]")) line.hidden = line.dataset.state !== state;
  button.hidden = !canSubscribe;
}

function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!(navigator.serviceWorker && window.PushManager && window.Notification)) {
    return navigator.standalone === false ? "home-screen" : "unsupported"; // Only iOS has `standalone`.
  }
  return Notification.permission === "denied" ? "denied" : null;
}

// True if its channel is on, false if it is off, and undefined if the player has no such channel.
async function isOn(subscription) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(subscription.endpoint));
  return known[[...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("")];
}

async function subscribe() {
  if ((await Notification.requestPermission()) !== "granted") return show(obstacle(), !obstacle());
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  // The browser would hand back a subscription that its service has dropped, and refuse to change an old one's key.
  const hasOtherKey = old && String(new Uint8Array(old.options.applicationServerKey)) !== String(serverKey);
  if (old && (hasOtherKey || (await isOn(old)) === false)) await old.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey });
  const { endpoint, keys } = subscription.toJSON();
  await api("POST", "me/channels/", { kind: "push", address: endpoint, ...keys });
  location.reload();
}

async function start() {
  if (obstacle()) return show(obstacle(), false);
  const { pushManager } = await navigator.serviceWorker.register("/sw.js");
  const subscription = await pushManager.getSubscription();
  const subscribed = subscription && (await isOn(subscription));
  show(subscribed ? "subscribed" : null, !subscribed);
}

button.addEventListener("click", async () => {
  button.disabled = true;
  try {
    await subscribe();
  } catch (error) {
    device.querySelector('[data-state="refused"]').textContent = error.message;
    show(error instanceof Refusal ? "refused" : "failed", true);
  }
  button.disabled = false;
});

// Save appears once there is something to save.
for (const form of document.querySelectorAll("form.timing")) {
  const save = form.querySelector("button");
  save.hidden = true;
  form.addEventListener("change", () => (save.hidden = false));
}

start().catch(() => show("unsupported", false));
