"""An order that would spoil another of the same general's is saved only after they have been told so."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.campaign.checking import broken_by
from estandarte.campaign.orders import Order
from estandarte.narration.campaign.objections import explain_objection
from estandarte.web.league.citations import CitedText
from estandarte.web.league.surveys import survey_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.versions import version_of


class Clash(NamedTuple):
    warnings: list[CitedText]
    version: str  # a form that has shown the warnings sends it back


def clash_of(viewer: LeagueViewer, given: Mapping[str, Order], banner: str, order: Order) -> Clash | None:
    """`given` are the general's own readable orders."""
    if not (broken := broken_by(survey_of(viewer.state), given, banner, order)):
        return None
    voice = viewer.voice
    text = _("“%(order)s” spoils the order of your %(banner)s, “%(other)s”. %(why)s")
    warnings = []
    for other, objection in broken.items():
        words = {"order": voice.order(order), "banner": voice.banner(other), "other": voice.order(given[other])}
        warnings.append(CitedText(text % (words | {"why": explain_objection(objection, voice)}), objection.rule))
    return Clash(warnings, version_of(order, {other: given[other] for other in broken}))
