"""All that happens without a direct call: jobs, the sources of a to-do list, and what follows a change to a league."""

from datetime import timedelta

from allauth.socialaccount.signals import social_account_added
from django.db.backends.signals import connection_created

from estandarte.web import jobs, outbox, postgresql
from estandarte.web.accounts import discord
from estandarte.web.archives import uploads as archive_uploads
from estandarte.web.backups import automatic as automatic_backups
from estandarte.web.battles import dates, postponing
from estandarte.web.battles import tasks as battle_tasks
from estandarte.web.challenges import tasks as challenge_tasks
from estandarte.web.chronicle import tasks as chronicle_tasks
from estandarte.web.comments import tasks as comment_tasks
from estandarte.web.corrections import tasks as correction_tasks
from estandarte.web.demo import league as demo
from estandarte.web.directing import actions as directing
from estandarte.web.directing import deadlines
from estandarte.web.extra_games import tasks as extra_game_tasks
from estandarte.web.forecast import actions as forecast
from estandarte.web.forecast.forecasts import JOB as FORECAST_JOB
from estandarte.web.generals import pushes as generals_pushes
from estandarte.web.heroes import tasks as hero_tasks
from estandarte.web.hosting import housekeeping
from estandarte.web.jobs import Handler
from estandarte.web.league import acting, locked, todo, uploads
from estandarte.web.league.store import DEADLINE_JOB, HOUSEKEEPING_JOB
from estandarte.web.notices import actions as notice_actions
from estandarte.web.notices import announcing, channel, mail, posting, pushes, questions, reminders
from estandarte.web.orders import tasks as order_tasks
from estandarte.web.outbox import Kind
from estandarte.web.playoff import tasks as playoff_tasks
from estandarte.web.push import sending as push_sending
from estandarte.web.push.topics import Wording, wordings
from estandarte.web.realms import tasks as realm_tasks

MINUTE = timedelta(minutes=1)

# By kind, which is stored with each job.
JOBS = {
    DEADLINE_JOB: Handler(directing.meet_deadline, "deadlines", when_failing=notice_actions.queue_stall),
    outbox.POST_JOB: Handler(posting.send_next, "notices", lease=posting.LEASE),
    outbox.MAIL_JOB: Handler(mail.send, "notices", lease=3 * MINUTE),
    outbox.PUSH_JOB: Handler(push_sending.send, "notices"),
    reminders.JOB: Handler(notice_actions.queue_reminders, "notices"),
    outbox.CHRONICLE_JOB: Handler(notice_actions.queue_chronicle, "notices"),
    uploads.SWEEP_JOB: Handler(uploads.forget_expired, "slow"),
    FORECAST_JOB: Handler(forecast.play_forecast, "slow", lease=forecast.LONGEST + MINUTE, attempts=forecast.ATTEMPTS),
    HOUSEKEEPING_JOB: Handler(housekeeping.run, "slow", lease=10 * MINUTE),
    archive_uploads.EXPIRY_JOB: Handler(archive_uploads.forget_expired, "slow"),
    automatic_backups.SITE_JOB: Handler(automatic_backups.back_up_site, "slow", lease=30 * MINUTE, attempts=1),
    demo.BOTS_JOB: Handler(demo.let_bots_play, "slow", attempts=1),
}

# In the order of the list. Each is asked only about a started league.
TASK_SOURCES: list[todo.Source] = [
    order_tasks.missing_orders,
    challenge_tasks.challenges,
    postponing.requests,
    battle_tasks.battles,
    extra_game_tasks.games_to_confirm,
    challenge_tasks.claims_and_works,
    battle_tasks.scenarios,
    battle_tasks.unfilled_sides,
    battle_tasks.battle_dates,
    playoff_tasks.games_and_ties,
    channel.failing_delivery,
]

# Those that find nothing pressing. The bar's badge, which is on every page, need not ask them.
HINT_SOURCES: list[todo.Source] = [
    realm_tasks.banners_and_alliances,
    realm_tasks.inactivity,
    hero_tasks.choices,
    comment_tasks.unanswered,
    order_tasks.entered_orders,
    correction_tasks.after_corrections,
    chronicle_tasks.narrative_points,
]

# Each is called at the end of every action on a league, inside its transaction.
REACTIONS = [
    deadlines.follow_calendar,
    reminders.follow_calendar,
    announcing.announce_commands,
    announcing.announce_corrections,
    announcing.announce_team_title,
    announcing.mail_round_events,
    pushes.push_commands,
    questions.ask_to_postpone,
    dates.drop_unused_dates,
    acting.note_unjournalled,
    demo.wake_bots,
]

# Each words a push notice as it is sent.
PUSH_WORDINGS: dict[Kind, Wording] = {
    Kind.REMINDER: pushes.deadline,
    Kind.STALL: pushes.stall,
    Kind.RESOLUTION: pushes.resolution,
    Kind.CHALLENGE: pushes.challenge,
    Kind.RESULT: pushes.result,
    Kind.POSTPONEMENT: questions.as_push,
    Kind.NEXT_SEASON: questions.as_push,
    Kind.TURN: generals_pushes.turn,
}

# Where a library offers no other hook.
LIBRARY_SIGNALS = (
    (connection_created, postgresql.on_connect),
    (social_account_added, discord.on_linked),
)


def connect() -> None:
    for signal, receiver in LIBRARY_SIGNALS:
        signal.connect(receiver)
    jobs.handlers.update(JOBS)
    wordings.update(PUSH_WORDINGS)
    todo.sources[:] = TASK_SOURCES
    todo.hint_sources[:] = HINT_SOURCES
    locked.reactions[:] = REACTIONS
