// The form for this device's notices. Only the browser can subscribe, and only it knows whether it has.

const form = document.getElementById("push");
const topicsByDevice = JSON.parse(form.dataset.devices);

function show(state) {
  for (const part of form.querySelectorAll("[data-when]")) part.hidden = !part.dataset.when.split(" ").includes(state);
  form.hidden = false;
}

function fillIn(subscription) {
  const { endpoint, keys } = subscription.toJSON();
  for (const [name, value] of Object.entries({ endpoint, public_key: keys.p256dh, auth_secret: keys.auth })) form.elements[name].value = value;
}

async function turnOn(event, pushManager) {
  event.preventDefault();
  // Before anything else is awaited: an iPhone asks only while it is handling the tap.
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return show(permission === "denied" ? "blocked" : "off");
  try {
    await (await pushManager.getSubscription())?.unsubscribe(); // one that the site has dropped, or made for another key
    const applicationServerKey = await (await fetch(form.dataset.key)).arrayBuffer();
    fillIn(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }));
    form.submit();
  } catch {
    show("failed");
  }
}

async function start() {
  const { pushManager } = await navigator.serviceWorker.ready;
  if (!pushManager || !window.Notification) return show("unsupported");
  if (Notification.permission === "denied") return show("blocked");
  const subscription = await pushManager.getSubscription();
  const topics = topicsByDevice[subscription?.endpoint];
  show(topics ? "on" : "off");
  if (!topics) return form.addEventListener("submit", (event) => turnOn(event, pushManager));
  fillIn(subscription);
  for (const box of form.elements.topics) box.checked = topics.includes(box.value);
}

if (navigator.serviceWorker) start();
