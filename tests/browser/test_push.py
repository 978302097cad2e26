import json

import pytest
from playwright.sync_api import expect

from estandarte.web import jobs
from estandarte.web.push import keys
from tests.browser.harness import check_accessible
from tests.nodes import wait_until
from tests.notices.push_service import PushService
from tools.chromium import launch

SUBSCRIBING = """({ endpoint, public_key: p256dh, auth_secret: auth }) => {
    const subscription = { endpoint, toJSON: () => ({ endpoint, keys: { p256dh, auth } }), unsubscribe() {} };
    PushManager.prototype.getSubscription = async () => (localStorage.subscribedWith ? subscription : null);
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.subscribedWith = JSON.stringify([...new Uint8Array(applicationServerKey)]);
        return subscription;
    };
}"""


@pytest.fixture(scope="module")
def browser(driver):
    """The whole browser: the headless shell denies every notification."""
    with launch(driver, back_forward_cache=True) as whole:
        yield whole


def test_a_device_turns_notices_on_and_shows_one(phone, site, cast, settings):
    """A test cannot reach the browser's own push service, so the subscription is the stand-in's."""
    with PushService().running() as service:
        settings.PUSH_ORIGINS = [service.origin]
        device = service.subscribe(keys.public_key())
        page = phone(cast.marta, service_workers="allow")
        page.context.grant_permissions(["notifications"])
        page.add_init_script(f"({SUBSCRIBING})({json.dumps(device.subscription)})")
        devtools, registered = page.context.new_cdp_session(page), []
        devtools.on("ServiceWorker.workerRegistrationUpdated", lambda news: registered.extend(news["registrations"]))
        devtools.send("ServiceWorker.enable")
        page.goto("/accounts/")
        assert devtools.send("Page.getAppManifest")["errors"] == []
        page.get_by_label("Me toca en Generales").uncheck()
        page.get_by_role("button", name="Activar los avisos").click()
        expect(page.get_by_role("button", name="Desactivarlos")).to_be_visible()
        expect(page.get_by_label("Me toca en Generales")).not_to_be_checked()
        check_accessible(page)
        assert bytes(json.loads(page.evaluate("localStorage.subscribedWith"))) == device.site_key
        jobs.run_due()

    message = {"registrationId": registered[0]["registrationId"], "data": json.dumps(device.shown[0])}
    devtools.send("ServiceWorker.deliverPushMessage", message | {"origin": site})
    shown = "navigator.serviceWorker.ready.then((it) => it.getNotifications()).then((all) => all.map((it) => it.body))"
    assert wait_until(lambda: page.evaluate(shown)) == ["Los avisos están activados en este dispositivo."]
    page.get_by_role("button", name="Desactivarlos").click()
    expect(page.get_by_role("button", name="Activar los avisos")).to_be_visible()
    assert not cast.marta.push_devices.exists()
