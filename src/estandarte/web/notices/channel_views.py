"""The director's page for Discord: where to post, in which language, and how delivery is going."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from estandarte.formats.discord.webhooks import STOPPING, Trouble
from estandarte.web import outbox
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.notices import actions, posts
from estandarte.web.notices.channel import channel_of, channel_version, public_id
from estandarte.web.notices.forms import ChannelForm
from estandarte.web.site.requests import is_htmx


def explain(trouble: Trouble) -> str:
    refused = _("Posting has stopped: Discord refused the first post below. Try again, or discard that post.")
    return {
        Trouble.BUSY: _("Discord has asked for a pause. Posting goes on by itself afterwards."),
        Trouble.UNREACHABLE: _("Discord is not answering. The site keeps trying by itself."),
        Trouble.GONE: _("Posting has stopped: Discord says that this webhook no longer exists. Paste a new one below."),
        Trouble.REFUSED: refused,
        Trouble.TOO_LARGE: refused,
        Trouble.CHANNEL_GONE: _(
            "Posting has stopped: Discord says that the channel or thread no longer exists. Paste a new webhook below."
        ),
        Trouble.FORUM: _(
            "Posting has stopped: this webhook belongs to a forum channel. Paste one for a text channel, or add "
            "?thread_id= and the number of one of the forum’s threads to its address."
        ),
        Trouble.THREAD_LOCKED: _("Posting has stopped: the thread is locked. Unlock it in Discord, then try again."),
        Trouble.FILTERED: _(
            "Posting has stopped: AutoMod or Discord’s link filter blocked the first post below. Change the server’s "
            "rule and try again, or discard that post."
        ),
        Trouble.NOT_ALLOWED: _("Posting has stopped: this site no longer allows that address. Paste a new one below."),
    }[trouble]


@league_page(Access.DIRECTOR, started=False)
def page(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    channel = channel_of(viewer.league)
    form = ChannelForm(channel, request.POST if request.method == "POST" else None)
    site, version = outbox.origin_of(request), sent_version(request)
    return submit_form(
        request,
        form,
        lambda: actions.save_channel(viewer.actor(), site=site, version=version, **form.cleaned_data),
        done=lambda _nothing: _("Saved. A test post is on its way.") if form.cleaned_data["webhook"] else _("Saved."),
        then=viewer.league.url("discord"),
    ) or render_page(
        request,
        viewer,
        "notices/_delivery.html" if is_htmx(request) else "notices/channel.html",
        form=form,
        version=channel_version(channel),
        connected=channel is not None,
        delivered_at=channel and channel.delivered_at,
        trouble=channel and channel.trouble and explain(Trouble(channel.trouble)),
        stopped=channel and channel.trouble in STOPPING,
        waiting=[(notice, posts.label(notice), public_id(notice)) for notice in outbox.waiting_posts(viewer.league)],
    )


@require_POST
@league_page(Access.DIRECTOR, started=False)
def act(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    submit, actor = partial(submit_button, request, then=viewer.league.url("discord")), viewer.actor()
    if "test" in request.POST:
        return submit(lambda: actions.send_test_post(actor))
    if "discard" in request.POST:
        return submit(lambda: actions.discard_post(actor, request.POST.get("discard", "")))
    if "disconnect" in request.POST:
        done = _("The league no longer posts to Discord.")
        return submit(lambda: actions.disconnect_channel(actor, sent_version(request)), done=done)
    return submit(lambda: actions.resume_posting(actor))
