"""What each post says. What concerns the game is read from the journal, which holds no unresolved order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from estandarte.campaign import renown
from estandarte.campaign.adjustments.base import Adjustment
from estandarte.campaign.calendar import deadline
from estandarte.campaign.reports import BattleReopened, Reported
from estandarte.campaign.settlement import BattleSettled
from estandarte.campaign.state import State
from estandarte.campaign.teams import team_standings
from estandarte.formats.discord import markup
from estandarte.formats.discord.markup import Post, Section, plain
from estandarte.formats.markdown import to_text
from estandarte.narration.campaign.deadlines import next_stage, stage_title
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.news import HeadedLines, close_news, is_news, playoff_news, resolution_news
from estandarte.narration.campaign.teams import describe_team_title, team_figure
from estandarte.narration.campaign.voice import Voice
from estandarte.web.chronicle.round_chronicle import RoundChronicle
from estandarte.web.journal import Correction, Record
from estandarte.web.league.history import of_kind
from estandarte.web.league.store import LeagueRecord, game_of, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps.posters import poster_png
from estandarte.web.models import Notice
from estandarte.web.notices import reminders
from estandarte.web.outbox import Kind


def label(notice: Notice) -> str:
    """A post's heading, which also names it on the director's page."""
    text = {
        Kind.TEST: _("Test post"),
        Kind.START: _("The league begins"),
        Kind.RESOLUTION: _("Round %(round)s: the orders are resolved"),
        Kind.NEWS: _("Round %(round)s: news"),
        Kind.CLOSE: _("Round %(round)s: the close"),
        Kind.CORRECTION: _("Round %(round)s: the close is corrected"),
        Kind.RETRACTION: _("Round %(round)s: a correction"),
        Kind.CHRONICLE: _("Round %(round)s: the chronicle"),
        Kind.TEAM_TITLE: _("Team title"),
        Kind.REMINDER: _("Round %(round)s: a reminder"),
        Kind.ANNOUNCEMENT: _("Announcement"),
    }[Kind(notice.kind)]
    return text % {"round": notice.round}


@dataclass(frozen=True)
class _NoticeFacts:
    notice: Notice
    viewer: LeagueViewer
    site: str

    @cached_property
    def log(self) -> list[LeagueRecord | Correction]:
        return journal.log(game_of(self.viewer.league), chapter=self.notice.round)

    @cached_property
    def record(self) -> LeagueRecord | None:
        """What it is about, or the same thing done again by a correction. None if it no longer stands."""
        sequence = self.notice.details["sequence"]
        original, *later = (line for line in self.log if isinstance(line, Record) and line.sequence >= sequence)
        if original.superseded_by is None:
            return original
        again = (line for line in later if line.superseded_by is None and line.command == original.command)
        return next(again, None) if self.notice.kind == Kind.NEWS else None

    @cached_property
    def correction(self) -> Correction:
        sequence = self.notice.details["correction"]
        return next(line for line in self.log if isinstance(line, Correction) and line.sequence == sequence)

    def post(self, page: str, *arguments: object, **parts: Any) -> Post:
        league = self.viewer.league
        return Post(label(self.notice), self.site + league.url(page, *arguments), league.name, **parts)


def compose(notice: Notice, site: str) -> Post | None:
    """None if there is no longer anything true to say."""
    assert notice.league is not None
    facts = _NoticeFacts(notice, LeagueViewer(notice.league, None), site)
    if notice.kind == Kind.TEST:
        lead = _("The league's news will be posted in this channel. For a reminder of each deadline, go to %(link)s")
        return facts.post("home", lead=lead % {"link": f"<{site}{reverse('account')}#reminders>"})
    if notice.kind == Kind.REMINDER:
        return _reminder(facts)
    if notice.kind == Kind.ANNOUNCEMENT:
        return _announcement(facts)
    if notice.kind == Kind.TEAM_TITLE:
        return _team_title(facts)
    if notice.kind == Kind.RETRACTION:
        return _retraction(facts)
    if (record := facts.record) is None:
        return None  # the correction's own post is further down the queue
    return _OF_A_RECORD[notice.kind](facts, record, journal.state_after(game_of(notice.league), record.sequence))


def _start(facts: _NoticeFacts, _record: LeagueRecord, state: State) -> Post:
    return facts.post("home", lead=_next_deadline(state), picture=poster_png(facts.viewer, state))


def _resolution(facts: _NoticeFacts, record: LeagueRecord, state: State) -> Post:
    sections = _lists(resolution_news(record.events, facts.viewer.voice_at(state)))
    picture = poster_png(facts.viewer, state)
    return facts.post("round", state.round, lead=_next_deadline(state), sections=sections, picture=picture)


def _news(facts: _NoticeFacts, record: LeagueRecord, state: State) -> Post:
    whole = isinstance(record.command, Adjustment)  # a reason, and then all that it is the reason for
    news, voice = [event for event in record.events if whole or is_news(event)], facts.viewer.voice_at(state)
    results = (event for event in news if isinstance(event, Reported | BattleReopened))
    page = next((("battle", state.round, event.battle) for event in results), ("home",))
    lines = [line for event in news for line in markup.prose(describe_event(event, voice))]
    return facts.post(*page, sections=[Section("", lines)])


def _close(facts: _NoticeFacts, record: LeagueRecord, state: State) -> Post:
    notice, viewer = facts.notice, facts.viewer
    voice = viewer.voice_at(journal.state_before(game_of(viewer.league), record.sequence))
    sections = [
        *_lists(close_news(record.events, voice)),
        Section(_("Teams"), list(_team_standings(state, voice))),
        Section(_("Standings"), list(_standings(state, voice))),
        *_lists(playoff_news(record.events, voice)),
    ]
    lead = _next_deadline(state)
    if notice.kind == Kind.CORRECTION:
        lead = _("This replaces the results, the standings and the chronicle that were posted for this round.")
        sections.insert(0, Section(_("What changes"), _changes(facts, record, voice)))
    return facts.post("round", notice.round, lead=lead, sections=sections, picture=poster_png(viewer, state))


def _changes(facts: _NoticeFacts, close: LeagueRecord, voice: Voice) -> list[str]:
    earlier = [line for line in facts.log if isinstance(line, Record) and line.superseded_by]
    settled = [event.battle for record in earlier for event in of_kind(record, BattleSettled)]
    lines, was = [], {battle.number: battle.result for battle in settled}
    for battle in (event.battle for event in of_kind(close, BattleSettled)):
        if (old := was.get(battle.number, battle.result)) != battle.result:
            before, after = (plain(voice.result(battle, result)) for result in (old, battle.result))
            change = f"~~{before}~~ → **{after}**" if before != after else _("which commanders survived")
            lines.append(f"- {plain(voice.battle(battle))}: {change}")
    return [*lines, *_reason(facts.correction)]


def _retraction(facts: _NoticeFacts) -> Post | None:
    correction, records = facts.correction, [line for line in facts.log if isinstance(line, Record)]
    standing = [record.command for record in records if record.sequence > correction.sequence]
    undone = [each for each in records if each.superseded_by == correction.sequence and each.command not in standing]
    news = [event for record in undone for event in record.events if is_news(event)]
    lines = [f"- ~~{plain(describe_event(event, facts.viewer.voice))}~~" for event in news]
    sections = [Section(_("This no longer stands"), [*lines, *_reason(correction)])]
    return facts.post("log", correction.chapter, sections=sections) if lines else None


def _reason(correction: Correction) -> list[str]:
    return markup.prose(f"“{correction.reason}”") if correction.reason else []


def _chronicle(facts: _NoticeFacts, _record: LeagueRecord, _state: State) -> Post | None:
    chronicle = RoundChronicle(facts.viewer, facts.notice.round)
    if chronicle.outdated:
        return None
    lines = [f"**{plain(chronicle.text.headline)}**", "", *markup.prose(chronicle.text.body(heading_prefix=""))]
    lead = _("In the director's own words.") if chronicle.edition else ""
    return facts.post("chronicle", chronicle.number, lead=lead, sections=[Section("", lines)])


def _team_title(facts: _NoticeFacts) -> Post | None:
    voice = facts.viewer.voice
    if not (title := describe_team_title(voice)):
        return None
    return facts.post("teams", lead=plain(title), sections=[Section("", list(_team_standings(voice.state, voice)))])


def _announcement(facts: _NoticeFacts) -> Post | None:
    """As it reads when it is sent. Each link shows its own address, so that no words can disguise one."""
    if (item := facts.viewer.league.board_items.filter(number=facts.notice.details["number"]).first()) is None:
        return None
    text, links = to_text(item.text, facts.site)
    addresses = (f"`[{number}]` <{link}>" for number, link in enumerate(links, 1))
    lines = [f"**{plain(item.title)}**", "", *markup.prose(text), "", *addresses]
    return facts.post("board_item", item.number, sections=[Section("", lines)])


def _reminder(facts: _NoticeFacts) -> Post | None:
    coming = reminders.deadline_of(facts.notice, facts.viewer.state)
    if coming is None or not (mentions := reminders.to_mention(facts.viewer, coming)):
        return None
    lead = f"{coming.title}: {markup.moment(coming.due)}\n" + _("You still have something to do:")
    return facts.post("home", lead=lead, mentions=mentions)


_OF_A_RECORD: dict[str, Callable[[_NoticeFacts, LeagueRecord, State], Post | None]] = {
    Kind.START: _start,
    Kind.RESOLUTION: _resolution,
    Kind.NEWS: _news,
    Kind.CLOSE: _close,
    Kind.CORRECTION: _close,
    Kind.CHRONICLE: _chronicle,
}


def _lists(news: HeadedLines) -> list[Section]:
    return [Section(heading, [f"- {plain(line)}" for line in lines]) for heading, lines in news.items()]


def _standings(state: State, voice: Voice) -> Iterator[str]:
    for place in renown.standings(state):
        yield f"`{place.rank:>2}` {plain(voice.general(place.score.general))} · **{place.score.renown}**"


def _team_standings(state: State, voice: Voice) -> Iterator[str]:
    for place in team_standings(state):
        yield f"`{place.rank:>2}` {plain(voice.team(place.team))} · **{team_figure(place.renown)}**"


def _next_deadline(state: State) -> str:
    if (due := deadline(state)) is None:
        return ""
    title = stage_title(next_stage(state))
    return f"{title}: {markup.moment(due)}"
