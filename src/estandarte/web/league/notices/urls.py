from django.urls import path

from estandarte.web.league.notices import announcing, channel, date_pages, mail, posting  # noqa: F401  # their jobs
from estandarte.web.league.notices.feeds import renew

urlpatterns = [
    path("direct/discord/", channel.page, name="discord"),
    path("direct/discord/act/", channel.act, name="discord_act"),
    path("battles/<int:round_number>/<int:number>/date/", date_pages.propose, name="propose_date"),
    path("battles/<int:round_number>/<int:number>/date/answer/", date_pages.answer, name="answer_date"),
    path("calendar/", renew, name="renew_feed"),
]
