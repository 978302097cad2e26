"""The director's editors."""

from django import forms
from django.core.validators import URLValidator
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from estandarte.campaign import round_events
from estandarte.campaign.amendments import last_round
from estandarte.web.forms.fields import LineField, ParagraphsField
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BoardItem, RuleText
from estandarte.web.own_words.actions import Content
from estandarte.web.own_words.checks import WEB_SCHEMES

Kind = BoardItem.Kind
_MARKDOWN = _("You can use **bold**, *italics*, [a link](https://…), lists with “- ” and headings with “# ”.")


def _markdown_field(limit: int) -> ParagraphsField:
    widget = forms.Textarea({"class": "long-text"})
    return ParagraphsField(label=_("Your text"), max_length=limit, help_text=_MARKDOWN, widget=widget)


class WebAddressField(forms.URLField):
    widget = forms.TextInput({"inputmode": "url", "autocapitalize": "none"})  # so that “https://” can be left out
    default_validators = [URLValidator(WEB_SCHEMES)]


class RuleTextForm(forms.Form):
    text = _markdown_field(RuleText.LONGEST)
    use = forms.ChoiceField(
        label=_("Where it goes"),
        choices=[("note", _("Under the rule, as a note")), ("replace", _("In place of the rule's text"))],
        initial="note",
        widget=forms.RadioSelect,
    )

    @property
    def replaces(self) -> bool:
        return bool(self.cleaned_data["use"] == "replace")


class ItemForm(forms.Form):
    title = LineField(
        label=pgettext_lazy("of a text", "Title"), max_length=100, help_text=_("It also goes in the public log.")
    )
    address = WebAddressField(label=_("Web address"), max_length=500, assume_scheme="https")
    members_only = forms.BooleanField(label=_("Only for the league's members"), required=False)
    send = forms.BooleanField(
        label=_("Send it out too"),
        help_text=_("To the league's Discord channel, and to the members who have asked for mail."),
        required=False,
        initial=True,
    )

    def __init__(self, kind: Kind, item: BoardItem | None, sent: QueryDict | None) -> None:
        super().__init__(sent, initial=Content.of(item)._asdict() if item else None)
        if kind is not Kind.LINK:
            del self.fields["address"]
            self.fields["text"] = _markdown_field(BoardItem.LONGEST[kind])
            self.order_fields(["title", "text"])
        if item or kind is not Kind.ANNOUNCEMENT:
            del self.fields["send"]

    @property
    def content(self) -> Content:
        return Content(**{name: value for name, value in self.cleaned_data.items() if name in Content._fields})


def _change_field(label: StrOrPromise, limit: int, help_text: StrOrPromise) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=-limit, max_value=limit, required=False, help_text=help_text)


class EventForm(forms.Form):
    title = LineField(label=_("Name"), max_length=round_events.LONGEST_TITLE)
    story = ParagraphsField(
        label=_("What happens"),
        max_length=round_events.LONGEST_STORY,
        required=False,
    )
    round = forms.IntegerField(label=_("Round"), widget=forms.Select)  # the engine says why one is no longer open
    points = _change_field(
        _("Change to each side's points"), round_events.MOST_POINTS, _("Such as 250, or -250 to take points away.")
    )
    income = _change_field(
        _("Change to each general's income"), round_events.MOST_INCOME, _("Such as 2, or -2. It is paid at the close.")
    )
    generals = forms.MultipleChoiceField(
        label=_("Tick nobody, and it is for everyone."), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, viewer: LeagueViewer, sent: QueryDict | None) -> None:
        state, last = viewer.state, last_round(viewer.state)
        super().__init__(sent, initial={"round": min(state.round + 1, last)})
        later = [(number, str(number)) for number in range(state.round + 1, last + 1)]
        this = state.round, _("%(round)s (this one)") % {"round": state.round}
        self.fields["round"].widget.choices = [this, *later]
        generals = self.fields["generals"]
        assert isinstance(generals, forms.MultipleChoiceField)
        generals.choices = sorted(viewer.names.items(), key=lambda named: named[1].casefold())

    @property
    def command(self) -> round_events.AnnounceEvent:
        given = self.cleaned_data
        points, income, generals = given["points"] or 0, given["income"] or 0, tuple(given["generals"])
        return round_events.AnnounceEvent(given["round"], given["title"], given["story"], points, income, generals)
