"""The directors' guide. It says where to press, and leaves figures and rulings to the rules page."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from estandarte.web.guide.topics import Step, Topic, marching

TOPICS = (
    Topic(
        "start",
        pgettext_lazy("guide", "Starting a league"),
        (
            Step(
                _(
                    "Under {Leagues}, press {Create a league}. Choose its format, its name and how many will play. Who "
                    "can read it is under {Description, time zone and privacy}."
                )
            ),
            Step(
                _(
                    "Send the invitation link to your group. To play as well, press {I am playing too}: you never see "
                    "what others keep secret."
                )
            ),
            Step(
                _(
                    "If you wish, {Change the map}, {Play in teams} or {Choose the dates}. The map is fixed once the "
                    "league starts."
                )
            ),
            Step(_("Press {Start the league}. Homes are drawn by lot, and round 1 opens.")),
        ),
    ),
    Topic(
        "round",
        pgettext_lazy("guide", "Running a round"),
        (
            Step(_("Deadlines run by themselves. Your desk is {Direct}, where {This round} lists what is missing.")),
            Step(
                _(
                    "{Tell the group who is missing} writes that as a message for WhatsApp. {Remind them now} sends "
                    "each of them a reminder."
                )
            ),
            Step(
                _(
                    "If someone sends you an order, use {Enter an order sent by message}. {Resolve the orders now} "
                    "goes on ahead of the deadline."
                ),
                marching,
            ),
            Step(_("{Arrange games} pairs those who have found no opponent."), lambda rules: rules.has_challenges),
            Step(
                _(
                    "{Preview the close} shows what closing would do, and changes nothing. {Close the round now} does "
                    "it ahead of the deadline."
                )
            ),
        ),
    ),
    Topic(
        "dates",
        pgettext_lazy("guide", "Changing the dates"),
        (
            Step(
                _(
                    "On your desk, {Extend the round} gives a few more days, {Take a club break} stops for the "
                    "holidays, and {Move the deadline} goes either way."
                )
            ),
            Step(_("To let one battle wait while the rest go on, open it and press {Postpone it as director}.")),
        ),
    ),
    Topic(
        "results",
        pgettext_lazy("guide", "Disputes and mistakes"),
        (
            Step(
                _(
                    "A dispute holds the close until you rule. Open the battle, then "
                    "{Rule on this battle as director}, and give a reason. Your own game goes to a co-director, if "
                    "there is one."
                )
            ),
            Step(_("{Reopen for reporting} strikes the result, and has both players report again.")),
            Step(
                _(
                    "For a round that has closed, go to {Corrections}. For anything but a result, use {Adjust by hand} "
                    "there. You see what changes before you confirm, and it goes in the public log."
                )
            ),
        ),
    ),
    Topic(
        "people",
        pgettext_lazy("guide", "Players who come and go"),
        (
            Step(
                _(
                    "Under {People}, {Manage} opens a player's seat. There you can {Declare the absence}, "
                    "{Hand over the faction} or {Make co-director}."
                )
            ),
            Step(
                _(
                    "After the start, the invitation leads to the waiting list. To let a latecomer in, open their seat "
                    "and press {Put them on the map}."
                )
            ),
            Step(
                _(
                    "For someone who does not use the site, press {Act for a player} on your desk. The log says that "
                    "it was you."
                )
            ),
            Step(_("Anyone with the invitation can join. If it gets out, press {Replace the link}.")),
        ),
    ),
    Topic(
        "rules",
        pgettext_lazy("guide", "Making it your club's"),
        (
            Step(
                _(
                    "{Edit the rules} has every choice and figure. Once the league has started, a change is announced "
                    "for a later round."
                )
            ),
            Step(
                _(
                    "In {Rules}, {Annotate or reword} puts your own words on a rule. Announcements go on the "
                    "{Notice board}."
                )
            ),
            Step(
                _(
                    "The site drafts each round's chronicle. To put it in your own words, open it under {History} and "
                    "press {Edit the chronicle}."
                )
            ),
            Step(
                _("{Narrative points} has every general's result and story on one screen, for you to score."),
                lambda rules: rules.has_narrative,
            ),
        ),
    ),
    Topic(
        "club",
        pgettext_lazy("guide", "Showing it to the club"),
        (
            Step(
                _(
                    "Under {Share}, send the round's summary to your group. If the league is public, its links show "
                    "the map."
                )
            ),
            Step(
                _(
                    "On the club's screen, press {Open the TV page} and then {Full screen}. For a public league, "
                    "{In your club’s site} has code to paste."
                )
            ),
            Step(
                _(
                    "If your club is on Discord, {Connect a channel} on that tab of your desk, and the news is posted "
                    "there."
                )
            ),
        ),
    ),
    Topic(
        "end",
        pgettext_lazy("guide", "The end of the season"),
        (
            Step(
                _(
                    "After the last close, the site draws the {Play-off}. Its players report as usual. If one drops "
                    "out, open {Someone cannot come} under their game."
                ),
                lambda rules: rules.has_playoff,
            ),
            Step(_("{Seasons and champions} keeps the club's history. {Open the next season} is there too.")),
            Step(_("To keep a copy, or move to another site, press {Export the league} under {Settings}.")),
        ),
    ),
)
