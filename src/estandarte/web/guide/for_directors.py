"""The directors' guide. It says where to press, and leaves figures and rulings to the rules page."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from estandarte.web.guide.topics import Part, Step, Topic, getting_ready, marching

START = Topic(
    "start",
    pgettext_lazy("guide", "Starting a league"),
    (
        Step(
            _(
                "Create it: Under {Leagues}, press {Create a league}. Choose its format, its name and how many will "
                "play. Who can read it is under {Description, time zone and privacy}."
            )
        ),
        Step(
            _(
                "Invite the players: Send the invitation link to your group. To play as well, press {I am playing "
                "too}. You never see what others keep secret."
            )
        ),
        Step(
            _(
                "Change anything first: Your desk, {Direct}, has {Change the map} and {Change figures and tables}. "
                "The map is fixed once the league starts."
            )
        ),
        Step(
            _(
                "Try it with bots: {of a league|Forecast} plays whole seasons on your map and rules, and warns of "
                "anything lopsided."
            )
        ),
        Step(
            _(
                "Start it: Press {Start the league}. Homes are drawn by lot, and round 1 opens. To count from a "
                "later day, or always close on one weekday, use {Choose the dates}."
            )
        ),
    ),
    getting_ready,
)

MAP = Topic(
    "map",
    pgettext_lazy("guide", "Making the map"),
    (
        Step(
            _(
                "Draw another: On your desk, {Another like it} draws a new map of your format. For another shape or "
                "size, go to {Edit the map} and {Generate one}."
            )
        ),
        Step(
            _(
                "Paint it: Under {Terrain and homes}, choose a terrain, then tap or drag. Two fingers zoom. Nothing "
                "counts until you press {Save this map}."
            )
        ),
        Step(
            _(
                "Place the homes: Choose {a tool|Homes}. Tap land to add one, or a home to move it or give it to a "
                "player. {Place them fairly} spreads them for you."
            )
        ),
        Step(
            _(
                "Play with no drawing: Choose {A list of territories}, type a name on each line, and press {Save the "
                "list}."
            )
        ),
    ),
    getting_ready,
)

PICTURE = Topic(
    "picture",
    pgettext_lazy("guide", "A map on your own picture"),
    (
        Step(_("Send it: Under {Edit the map}, choose {Our own picture} and press {Send the picture}.")),
        Step(
            _(
                "Divide it into regions: Choose {Tap its regions} and tap once inside each, seas too. Tap a pin to "
                "give its name and terrain, or drag it to move it."
            )
        ),
        Step(
            _(
                "Tidy the regions: With {a tool|Borders}, tap two to link or unlink them. With {a tool|Outlines}, "
                "drag their corners, once all the pins are down. Then place the {a tool|Homes} and press {Save this "
                "map}."
            )
        ),
        Step(
            _(
                "Or lay a grid over it: Choose {Fit a grid over it}, and give its columns, rows and shape. Drag the "
                "two handles to the middle of the top left and bottom right places, and press {Next: terrain and "
                "homes}."
            )
        ),
    ),
    getting_ready,
)

IMPORTS = Topic(
    "imports",
    pgettext_lazy("guide", "Bringing in what you have"),
    (
        Step(
            _("A map: Under {Edit the map}, choose {A file}. Say {What each mark is}, and press {Go on to the homes}.")
        ),
        Step(
            _(
                "A sign-up sheet: On your desk, press {Import a sign-up sheet}, upload or paste it, and check the "
                "preview. Then send each player their link from {People}."
            )
        ),
        Step(
            _(
                "A league half played: Settle the map and the rules, then open {Already half played? Start from "
                "today's position}. Enter each general by hand, or {Import the positions}. Check the Renown and "
                "press {Start from this position}."
            )
        ),
        Step(
            _(
                "Its veterans: On the same page, {Import heroes, items and quests} reads a second sheet. Both "
                "imports have {Download the sheet to fill in}."
            ),
            lambda league: league.rules.has_heroes and league.rules.has_forge and league.rules.has_quests,
        ),
    ),
    getting_ready,
)

ROUND = Topic(
    "round",
    pgettext_lazy("guide", "Running a round"),
    (
        Step(
            _(
                "See what is missing: Deadlines run by themselves. Your desk is {Direct}, where {This round} lists "
                "who is behind."
            )
        ),
        Step(
            _(
                "Chase people: {Tell the group who is missing} writes a message for WhatsApp. {Remind them now} "
                "sends each of them a reminder."
            )
        ),
        Step(
            _(
                "Enter someone's order: Press {Enter an order sent by message}, and give where it ends or its whole "
                "route. It replaces that banner's order, unread."
            ),
            marching,
        ),
        Step(
            _(
                "Change who plays whom: After the resolution, press {Redo the pairings}. {Suggest pairings} fills in "
                "the form for you."
            ),
            lambda league: marching(league) and league.rules.has_pairings,
        ),
        Step(
            _(
                "Find someone a game: Under {Arrange games}, choose two generals and press {Pair them}. There you "
                "can also {Cancel the game}, or {Challenge or answer for a player}."
            ),
            lambda league: league.rules.has_challenges,
        ),
        Step(
            _("Enter someone's list: Press {Enter claims or works sent by message}. It replaces theirs, unread."),
            lambda league: league.rules.has_claims and league.rules.has_resources,
        ),
        Step(
            _("Enter someone's claims: Press {Enter claims sent by message}. It replaces theirs, unread."),
            lambda league: league.rules.has_claims and not league.rules.has_resources,
        ),
        Step(
            _("Enter someone's works: Press {Enter works sent by message}. It replaces theirs, unread."),
            lambda league: league.rules.has_plans and not league.rules.has_claims,
        ),
        Step(
            _("Resolve early: If everyone has ordered, {Resolve the orders now} goes on ahead of the deadline."),
            marching,
        ),
        Step(
            _("Check challenges early: {Check the first challenges now} ends the round's first days."),
            lambda league: league.rules.has_challenges and league.rules.challenge_days > 0,
        ),
        Step(
            _(
                "Close early: {Preview the close} shows what closing would do, and changes nothing. {Close the round "
                "now} does it ahead of the deadline."
            )
        ),
        Step(
            _(
                "Score the stories: {Narrative points} has every general's result and story on one screen. Score "
                "them and press {Save the points}."
            ),
            lambda league: league.rules.has_narrative,
        ),
    ),
)

DATES = Topic(
    "dates",
    pgettext_lazy("guide", "Changing the dates"),
    (
        Step(
            _(
                "Give a few more days: On your desk, press {Extend the round}. As with any change of dates, you see "
                "the new ones before you confirm."
            )
        ),
        Step(_("Stop for the holidays: Press {Take a club break}. To come back sooner, {Shorten or end the break}.")),
        Step(_("Move a deadline: {Move the deadline} goes either way, and can make rounds close on one weekday.")),
        Step(
            _(
                "Let one battle wait: Open it and press {Postpone it as director}. Until the close, {Cancel the "
                "postponement} takes that back."
            )
        ),
    ),
)

RESULTS = Topic(
    "results",
    pgettext_lazy("guide", "Disputes and mistakes"),
    (
        Step(
            _(
                "Settle a dispute, or enter a result: Open the battle, then {Rule on this battle as director}, and "
                "give a reason. A dispute holds the close until you do. Your own game goes to a co-director, if "
                "there is one."
            )
        ),
        Step(
            _(
                "Have it reported again: {Reopen for reporting} strikes the result. To complete someone's side "
                "yourself, open {Fill in the form for a player}."
            )
        ),
        Step(
            _(
                "Correct the last closed round: Under {Corrections}, press {verb|Correct} beside the battle and give "
                "the right result. Press {See what changes}, and then {Correct it and redo the close}."
            )
        ),
        Step(
            _(
                "Enter a late result: If play has moved on, choose its round under {Corrections} and begin the same "
                "way. Tick what happens {On the map}, and press {Correct the result}."
            )
        ),
        Step(
            _("Correct one general's side: Under the result that you are correcting, press {Correct this side}."),
            lambda league: league.rules.has_tallies,
        ),
        Step(
            _(
                "Put anything else right: Under {Corrections}, choose what to change in {Adjust by hand}. Check the "
                "preview and press {Make the adjustment}."
            )
        ),
    ),
)

EXTRA_GAMES = Topic(
    "extra-games",
    pgettext_lazy("guide", "Extra games"),
    (
        Step(
            _(
                "Record one: For a friendly, a second game or two against two, go to {Extra games}, under {More}. "
                "Press {Record a game as director} and choose how it counts. For a closed round, choose that round "
                "first."
            )
        ),
        Step(_("Change or strike one: Press {verb|Correct} on its card.")),
        Step(_("Let players report their own: Under {Edit the rules}, set {Extra games that players report}.")),
    ),
)

PEOPLE = Topic(
    "people",
    pgettext_lazy("guide", "Players who come and go"),
    (
        Step(
            _(
                "Let a latecomer in: After the start, the invitation leads to the waiting list. Under {People}, "
                "press {Manage} by their name, choose a home, and press {Put them on the map}."
            )
        ),
        Step(
            _(
                "Excuse someone: On their seat's page, press {Declare the absence}. If they have stopped playing, "
                "press {Deactivate}, and {Reactivate} when they return."
            )
        ),
        Step(
            _(
                "Replace a player: On the same page, under {Hand over the faction}, choose someone who is waiting or "
                "a link, and press {Hand it over}."
            )
        ),
        Step(
            _(
                "Stand in for someone: If they do not use the site, press {Act for a player} on your desk, and "
                "{acting for a player|Stop} when you have finished. The log says that it was you."
            )
        ),
        Step(
            _(
                "Share the directing: Press {Make co-director} on a player's seat. For someone who does not play, "
                "use {Invite a co-director by link}."
            )
        ),
        Step(_("Take someone off the list: Before the start, open their seat and press {Remove}."), getting_ready),
        Step(
            _(
                "Control who joins: Anyone with the invitation can. If it gets out, press {Replace the link}. The "
                "number of places is under {Settings}."
            )
        ),
        Step(
            _(
                "Split the club into teams: Under {People}, press {Play in teams}, name them and press {Make the "
                "teams}."
            ),
            lambda league: league.reader_directs and not league.has_teams,
        ),
    ),
)

TEAMS = Topic(
    "teams",
    pgettext_lazy("guide", "Teams"),
    (
        Step(_("Name them: Your desk has {Teams}, with their {Names and colours}. Empty a name to remove that team.")),
        Step(
            _(
                "Fill them: Choose beside each name and press {Save the teams}, or {Draw those with no team}. After "
                "the start, a change takes effect at the close."
            )
        ),
        Step(_("Keep the choice for yourself: Untick {Players choose theirs at sign-up}."), getting_ready),
        Step(
            _(
                "Score by sum or by average: Press {Change these rules}. The average is fairer if the teams differ "
                "in size."
            )
        ),
    ),
    lambda league: league.has_teams,
)

RULES = Topic(
    "rules",
    pgettext_lazy("guide", "Changing the rules"),
    (
        Step(
            _(
                "Change a choice or a figure: {Edit the rules} begins with {How this league plays}, where you switch "
                "off what your club does not use. The {of the rules|Figures} follow."
            )
        ),
        Step(
            _(
                "Change them in mid-season: Choose the round that it starts from, press {Review the change} and then "
                "{Announce the change}. Until that round, you can {Withdraw this change}."
            )
        ),
        Step(
            _(
                "Add your own terrains or constructions: Open the tables under {Your own setting}. Tap a row to "
                "change it, or add one. If its Spanish reads wrong, open {Gender, plural and other details}."
            )
        ),
        Step(_("Use them in another league: Press {Export the rules} here, and {Import rules} there.")),
    ),
)

OWN_WORDS = Topic(
    "own-words",
    pgettext_lazy("guide", "Your own words"),
    (
        Step(
            _(
                "Make an announcement: On your desk, go to {Notice board} and press {New announcement}. It also goes "
                "by mail and Discord, unless you untick {Send it out too}."
            )
        ),
        Step(
            _(
                "Add a page or a link: Press {New page} or {New link}. {Only for the league's members} hides it from "
                "visitors."
            )
        ),
        Step(
            _(
                "Give a round a twist: Press {New event}, choose its round and its effect, and press {Announce the "
                "event}."
            )
        ),
        Step(
            _(
                "Write on a rule: In {Rules}, press {Annotate or reword} under it. That changes what players read, "
                "and never what the site works out."
            )
        ),
        Step(
            _(
                "Rewrite the chronicle: The site drafts each round's. Open it under {History}, press {Edit the "
                "chronicle} and then {Publish}. {Go back to the draft} deletes your text."
            )
        ),
    ),
)

PLACES = Topic(
    "places",
    pgettext_lazy("guide", "Naming and dressing the map"),
    (
        Step(
            _(
                "Name a place: Tap it on the map and press {Edit this place}. Your desk lists all the named ones "
                "under {on a map|Places}, with {Change the style of the names}."
            )
        ),
        Step(
            _(
                "Put a picture under the map: In the map's sheet, press {Use our own picture}, in mid-season too. "
                "Later it is {Change the picture}, which leads to {Remove the picture}."
            )
        ),
    ),
)

CLUB = Topic(
    "club",
    pgettext_lazy("guide", "WhatsApp and the club's wall"),
    (
        Step(
            _(
                "Make the league public, or private: That is under {Settings} on your desk, with its name and "
                "description."
            )
        ),
        Step(
            _(
                "Send the round's summary: It is under {Share}, ready for your group. If the league is public, its "
                "links show the map."
            )
        ),
        Step(
            _(
                "Put it on a screen: On the club's TV, press {Open the TV page} and then {Full screen}. Turn off the "
                "device's screen saver."
            )
        ),
        Step(_("Show it on your website: For a public league, {In your club’s site} has code to paste.")),
    ),
)

DISCORD = Topic(
    "discord",
    pgettext_lazy("guide", "Posting to Discord"),
    (
        Step(
            _(
                "Connect a channel: Open the {Discord} tab of your desk. {Connect a channel} says how to copy a "
                "webhook's address. Paste it and press {Save}, and a test post follows."
            )
        ),
        Step(
            _(
                "If posts stop arriving: {Delivery} says why. Put that right and press {Try again now}, or {a "
                "post|Discard} the post that is stuck."
            )
        ),
        Step(_("Disconnect it: Press {Stop posting to Discord}.")),
    ),
)

PLAYOFF = Topic(
    "playoff",
    pgettext_lazy("guide", "Running the play-off"),
    (
        Step(
            _(
                "Draw it: The site does that at the last close. If a place hangs on a tie, choose under {Play-off} "
                "and press {Draw the bracket}."
            )
        ),
        Step(
            _(
                "Record a winner: Its players report as usual. If they differ or say nothing, answer {Who won?} "
                "yourself."
            )
        ),
        Step(
            _(
                "Replace someone: Open {Someone cannot come} under their game. Bring in the next in line, or give a "
                "walkover."
            )
        ),
        Step(_("Take back a step: Under {How it went}, press {Undo}. You see first what else would go.")),
    ),
    lambda league: league.rules.has_playoff,
)

END = Topic(
    "end",
    pgettext_lazy("guide", "The next season"),
    (
        Step(
            _(
                "Settle a tie for the title: If every tie-break fails, choose under {The title} and press {Award the "
                "title}."
            ),
            lambda league: not league.rules.has_playoff,
        ),
        Step(
            _(
                "Open it: After the last close, press {Open the next season} on {Home}. Choose its rules and map, "
                "what carries over and who is invited back. Enter any late result first."
            )
        ),
        Step(
            _(
                "Start it: Its desk shows the answers under {Invited back}. Press {Start the league} when everyone "
                "is in."
            )
        ),
        Step(_("See the club's history: {Seasons and champions} lists every season and its titles.")),
    ),
)

KEEP = Topic(
    "keep",
    pgettext_lazy("guide", "Exporting, archiving and deleting"),
    (
        Step(_("Keep a copy: Under {Settings}, press {Export the league}.")),
        Step(
            _(
                "Move to another site: There, go to {Leagues}, press {Import a league}, send the copy and press "
                "{Import it}. Then send each player their link from {People}."
            )
        ),
        Step(
            _(
                "Put it away: Under {Settings}, {Archive the league} stops all play and leaves it readable, until "
                "you {Reopen the league}. {Delete the league} removes it."
            )
        ),
    ),
)

PARTS = (
    Part(pgettext_lazy("guide", "Before the start"), (START, MAP, PICTURE, IMPORTS)),
    Part(pgettext_lazy("guide", "Each round"), (ROUND, DATES, RESULTS, EXTRA_GAMES)),
    Part(pgettext_lazy("guide", "People"), (PEOPLE, TEAMS)),
    Part(pgettext_lazy("guide", "Making it your club's"), (RULES, OWN_WORDS, PLACES, CLUB, DISCORD)),
    Part(pgettext_lazy("guide", "The end of the season"), (PLAYOFF, END, KEEP)),
)
