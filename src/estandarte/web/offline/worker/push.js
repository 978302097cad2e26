// Push notices.

async function forgetPush() {
  const subscription = await registration.pushManager?.getSubscription();
  await subscription?.unsubscribe();
}
