"""One general's side of the after-battle form."""

import secrets
from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from estandarte.campaign.heroes import forge, rewards
from estandarte.campaign.heroes.armies import fielded
from estandarte.campaign.heroes.battle_lists import Contingent
from estandarte.campaign.heroes.presence import may_have_fought
from estandarte.campaign.heroes.records import Challenge, Deed, Dice, Fall, Fighter, Tally
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import Battle
from estandarte.narration.campaign.heroes.tallies import challenge_text, roll_choices, roll_text
from estandarte.narration.campaign.heroes.terms import localised, row_name
from estandarte.web.battles.versions import account_of
from estandarte.web.heroes.cards import CompanyCard
from estandarte.web.versions import version_of

Choices = list[tuple[str, str]]
NEW_CHALLENGES = 2
NEUTRAL = "neutral"


def fall_of(rules: Ruleset, fighter: str, choice: str) -> Fall:
    if choice == Dice.SITE:
        return Fall(fighter, 1 + secrets.randbelow(rules.wound_die), Dice.SITE)
    return Fall(fighter, int(choice))


def _named(fighters: Iterable[Fighter]) -> Choices:
    return [(fighter.id, fighter.name) for fighter in fighters]


def _select(label: str, choices: Choices, nothing: str, initial: str | None = None) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=[("", nothing), *choices], required=False, initial=initial)


def _ticks(label: str, choices: Choices, initial: Iterable[str], help_text: str = "") -> forms.MultipleChoiceField:
    widget = forms.CheckboxSelectMultiple
    return forms.MultipleChoiceField(
        label=label, choices=choices, initial=list(initial), required=False, widget=widget, help_text=help_text
    )


class TallyForm(forms.Form):
    survived = forms.BooleanField(label=gettext_lazy("The commander fought and survived"), required=False)
    offers_site_dice = True

    def __init__(self, company: CompanyCard, battle: Battle, by_director: bool, data: Any = None) -> None:
        self.company, self.battle, self.by_director = company, battle, by_director
        self.state, self.general = company.state, company.general
        self.account = account_of(self.state, battle.number, self.general)
        self.filed = self.account.tally or Tally(tuple(one.id for one in fielded(self.state, battle, self.general)))
        initial = {"survived": self.general in battle.result.survivors, "quest_point": self.filed.quest_point}
        super().__init__(data, initial=initial)
        if not by_director:
            self.fields["survived"].label = _("My commander fought and survived")

        quest = {"name": row_name(self.state.rules.quests, company.record.quest)}
        if self.state.rules.has_quests:
            self.fields["quest_point"] = forms.BooleanField(label=_("Quest point: %(name)s") % quest, required=False)
        self.present = may_have_fought(self.state, battle, self.general)
        self.characters = [fighter for fighter in self.present if fighter.is_character]
        self.fields["fought"] = _ticks(_("Who fought?"), _named(self.present), self.filed.fought)
        self.falls: list[forms.BoundField] = []
        self.deeds: dict[str, forms.BoundField] = {}
        if self.state.rules.has_heroes:
            self.fields["feat"] = _select(_("Who earns the feat?"), _named(self.present), _("Choose"), self.filed.feat)
            self.falls, self.deeds = self._add_falls(), self._add_deeds()
        self.challenges = self._add_challenges()

    def _rolls(self, by_the_site: str) -> Choices:
        return [(Dice.SITE.value, by_the_site)] * self.offers_site_dice + roll_choices(self.state.rules)

    def _add_falls(self) -> list[forms.BoundField]:
        rules, fallen = self.state.rules, {fall.fighter: fall for fall in self.filed.fallen}
        open_rolls = self._rolls(_("Fell: roll for me"))
        for fighter in self.characters:
            fall, choices = fallen.get(fighter.id), open_rolls
            initial = str(fall.roll) if fall else ""
            if fall and fall in self.account.fixed_rolls:
                initial, choices = Dice.SITE.value, [(Dice.SITE.value, roll_text(rules, fall.roll))]
            field = self.fields[f"fall-{fighter.id}"] = _select(fighter.name, choices, _("Did not fall"), initial)
            field.disabled = choices is not open_rolls and not self.by_director
        if self.characters and not self.account.rerolled:
            rerolls = self._rolls(_("Roll for me"))
            self.fields["rerolled"] = _select(_("Whose roll?"), _named(self.characters), _("No re-roll"))
            self.fields["reroll"] = forms.ChoiceField(label=_("The second roll"), choices=rerolls, required=False)
        return [self[f"fall-{fighter.id}"] for fighter in self.characters]

    def _add_deeds(self) -> dict[str, forms.BoundField]:
        rules, deeds = self.state.rules, {}
        for row in rules.achievements:
            earned = [deed.fighter for deed in self.filed.deeds if deed.achievement == row.id]
            if able := [fighter for fighter in self.present if row in rewards.open_to(rules, fighter)]:
                self.fields[f"deed-{row.id}"] = _ticks(localised(row.name), _named(able), earned, localised(row.deed))
                deeds[row.id] = self[f"deed-{row.id}"]
        return deeds

    def _add_challenges(self) -> list[list[forms.BoundField]]:
        state, battle = self.state, self.battle
        own = forge.claimed_challenges(state, battle) if self.by_director else list(self.filed.challenges)
        self.unanswered_claims = forge.claims_against(state, battle, self.general)
        self.claims = {version_of(one): one for one in (*own, *self.unanswered_claims)}
        if self.claims:
            choices = [(key, challenge_text(state, battle, one)) for key, one in self.claims.items()]
            self.fields["claimed"] = _ticks(_("Tick those that happened"), choices, map(version_of, own))
        rivals = [(NEUTRAL, _("The neutral champion"))]
        if opponent := battle.opponent_of(self.general):
            rivals = _named(fighter for fighter in may_have_fought(state, battle, opponent) if fighter.is_character)
        rows = []
        for number in range(NEW_CHALLENGES if self.characters and rivals else 0):
            row = {
                f"own-{number}": _select(_("Your character"), _named(self.characters), _("No challenge")),
                f"rival-{number}": _select(_("Against"), rivals, _("Choose")),
                f"won-{number}": _select(
                    _("Outcome"), [("won", _("Yours won")), ("lost", _("Yours lost"))], _("Choose")
                ),
            }
            self.fields |= row
            rows.append([self[name] for name in row])
        return rows

    def clean(self) -> None:
        for row in self.challenges:
            missing = [field.name for field in row if not self.cleaned_data.get(field.name)]
            if 0 < len(missing) < len(row):
                self.add_error(missing[0], _("A challenge needs both characters and its outcome."))
        if self.cleaned_data.get("rerolled") and self.cleaned_data.get("reroll") == "":
            if self.offers_site_dice:
                self.cleaned_data["reroll"] = Dice.SITE
            else:
                self.add_error("reroll", self.fields["reroll"].error_messages["required"])

    @property
    def banner_number(self) -> int | None:
        """Of the banner whose list fights. A garrison alone has none."""
        lead = Contingent(self.state, self.battle, self.general).lead
        return lead.number if lead else None

    @property
    def is_begun(self) -> bool:
        """Whether it was sent with something in it besides the commander. The second roll always has a value."""
        return self.is_bound and not {"survived", "reroll"}.issuperset(self.changed_data)

    @property
    def has_deeds(self) -> bool:
        return any(field.value() for field in self.deeds.values())

    @property
    def has_challenges(self) -> bool:
        return bool(self.claims) or any(field.value() for row in self.challenges for field in row)

    def tally(self) -> Tally:
        """This rolls the site's dice, so call it only to file the tally."""
        given, rules = self.cleaned_data, self.state.rules
        deeds = [Deed(key, achievement) for achievement, field in self.deeds.items() for key in given[field.name]]
        fixed = {fall.fighter: fall for fall in self.account.fixed_rolls}
        rolls = {one.id: roll for one in self.characters if (roll := given.get(f"fall-{one.id}"))}
        falls = [fixed.get(key) or fall_of(rules, key, roll) for key, roll in rolls.items()]
        challenges = list(
            dict.fromkeys([*(self.claims[key] for key in given.get("claimed", ())), *self._new_challenges()])
        )
        duellists = (one.victor if one.general == self.general else one.vanquished for one in challenges)
        mentioned = (
            given.get("feat"),
            *(each.fighter for each in deeds),
            *(each.fighter for each in falls),
            *duellists,
        )
        fought = dict.fromkeys(key for key in (*given["fought"], *mentioned) if key)
        return Tally(
            tuple(fought),
            given.get("feat") or None,
            tuple(deeds),
            tuple(falls),
            tuple(challenges),
            given.get("quest_point", False),
        )

    def _new_challenges(self) -> Iterable[Challenge]:
        opponent = self.battle.opponent_of(self.general)
        for row in self.challenges:
            own, named, outcome = (self.cleaned_data[field.name] for field in row)
            rival = named if opponent else None
            if own:
                yield Challenge(self.general, own, rival) if outcome == "won" else Challenge(opponent, rival, own)

    def second_roll(self) -> Fall | None:
        fighter = self.cleaned_data.get("rerolled")
        return fall_of(self.state.rules, fighter, self.cleaned_data["reroll"]) if fighter else None
