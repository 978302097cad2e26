"""The director's page for Discord: where to post, in which language, and how delivery is going."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from estandarte.web import clock
from estandarte.web.league import outbox, todo
from estandarte.web.league.outbox import Kind
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import DiscordChannel, League, Notice
from estandarte.web.notices import posts, webhooks
from estandarte.web.notices.webhooks import STOPPING, Trouble
from estandarte.web.signup import actions as signup

WORRYING = timedelta(hours=1)  # trouble that should pass by itself, and has not


class ChannelForm(forms.Form):
    webhook = forms.CharField(
        label=gettext_lazy("Webhook address"),
        help_text=gettext_lazy("Whoever has it can post in your channel, so it is never shown again."),
        max_length=400,
        # Never drawn with its value, like a password, but plain text so that no browser offers to remember it.
        widget=forms.PasswordInput({"type": "text", "autocomplete": "off", "spellcheck": "false", "inputmode": "url"}),
    )
    language = forms.ChoiceField(
        label=gettext_lazy("Language of the posts"), choices=settings.LANGUAGES, widget=forms.RadioSelect
    )

    def __init__(self, channel: DiscordChannel | None, data: Any = None) -> None:
        super().__init__(data, initial={"language": channel.language if channel else get_language()})
        if channel:
            webhook = self.fields["webhook"]
            webhook.required, webhook.label = False, _("New webhook address")
            webhook.help_text = _("Leave it empty to keep the one that is saved.")

    def clean_webhook(self) -> str:
        address: str = self.cleaned_data["webhook"]
        if address and not webhooks.is_allowed(address, settings.WEBHOOK_ORIGINS):
            advice = _(
                "That is not a Discord webhook's address. In Discord, use “Copy Webhook URL” and paste it whole."
            )
            raise forms.ValidationError(advice)
        return address


def channel_of(league: League) -> DiscordChannel | None:
    return DiscordChannel.objects.filter(league=league).first()


def needs_a_director(league: League) -> bool:
    channel = channel_of(league)
    if channel is None or channel.trouble_since is None:
        return False
    return channel.trouble in STOPPING or clock.now() - channel.trouble_since >= WORRYING


def explain(trouble: Trouble) -> str:
    return {
        Trouble.BUSY: _("Discord has asked for a pause. Posting goes on by itself afterwards."),
        Trouble.UNREACHABLE: _("Discord is not answering. The site keeps trying by itself."),
        Trouble.GONE: _("Posting has stopped: Discord says that this webhook no longer exists. Paste a new one below."),
        Trouble.REFUSED: _(
            "Posting has stopped: Discord refused the first post below. Check that the webhook is for a text channel, "
            "then try again or discard that post."
        ),
        Trouble.NOT_ALLOWED: _("Posting has stopped: this site no longer allows that address. Paste a new one below."),
    }[trouble]


def failing_delivery(viewer: LeagueViewer) -> Iterator[todo.Task]:
    if viewer.is_director and needs_a_director(viewer.league):
        yield todo.Task(_("Posts are not reaching Discord"), viewer.league.url("discord"), _("See why"))


@league_page(Access.DIRECTOR, started=False)
def page(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    channel = channel_of(viewer.league)
    form = ChannelForm(channel, request.POST if request.method == "POST" else None)
    if form.is_valid():
        _save(viewer, outbox.origin_of(request), **form.cleaned_data)
        tested = form.cleaned_data["webhook"]
        messages.success(request, _("Saved. A test post is on its way.") if tested else _("Saved."))
        return redirect(viewer.league.url("discord"))
    return render_page(
        request,
        viewer,
        "notices/_delivery.html" if request.headers.get("HX-Request") else "notices/channel.html",
        form=form,
        connected=channel is not None,
        delivered_at=channel and channel.delivered_at,
        trouble=channel and channel.trouble and explain(Trouble(channel.trouble)),
        stopped=channel and channel.trouble in STOPPING,
        waiting=[(notice, posts.label(notice), _handle(notice)) for notice in outbox.waiting_posts(viewer.league)],
    )


def _handle(notice: Notice) -> str:
    """Not its number: a gap in the numbers would tell a director that a player has had a private mail."""
    return salted_hmac("notice", str(notice.pk)).hexdigest()


def _save(viewer: LeagueViewer, site: str, webhook: str, language: str) -> None:
    fields: dict[str, object] = {"language": language, "site": site}
    with signup.locked(viewer.league) as league:
        if webhook:
            DiscordChannel.objects.update_or_create(fields | {"webhook": webhook, "not_before": None}, league=league)
            _test(viewer)
        else:
            DiscordChannel.objects.filter(league=league).update(**fields)


def _test(viewer: LeagueViewer) -> None:
    if not any(notice.kind == Kind.TEST for notice in outbox.waiting_posts(viewer.league)):
        outbox.post(viewer.league, Kind.TEST, viewer.state.round)
    _resume(viewer.league)


def _resume(league: League) -> None:
    DiscordChannel.objects.filter(league=league).update(trouble="", trouble_since=None)
    outbox.wake(league)


@require_POST
@league_page(Access.DIRECTOR, started=False)
def act(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    with signup.locked(viewer.league) as league:
        if "test" in request.POST:
            _test(viewer)
        elif "disconnect" in request.POST:
            DiscordChannel.objects.filter(league=league).delete()
            league.notices.filter(user=None, done_at=None).delete()
            messages.success(request, _("The league no longer posts to Discord."))
        else:
            waiting = {_handle(notice): notice for notice in outbox.waiting_posts(league)}
            if unwanted := waiting.get(request.POST.get("discard", "")):
                league.notices.filter(pk=unwanted.pk).update(done_at=clock.now(), unsent=[])
            if not (unwanted and DiscordChannel.objects.filter(league=league, trouble=Trouble.GONE).exists()):
                _resume(league)
    return redirect(viewer.league.url("discord"))
