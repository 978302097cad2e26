"""The database, with a module for each topic."""

from estandarte.web.models.accounts import PasswordReset as PasswordReset
from estandarte.web.models.accounts import User as User
from estandarte.web.models.armies import ArmyNotes as ArmyNotes
from estandarte.web.models.armies import FighterNotes as FighterNotes
from estandarte.web.models.chronicles import Chronicle as Chronicle
from estandarte.web.models.claims import Claim as Claim
from estandarte.web.models.generals import GeneralsSeat as GeneralsSeat
from estandarte.web.models.generals import GeneralsTable as GeneralsTable
from estandarte.web.models.jobs import Job as Job
from estandarte.web.models.journal import Entry as Entry
from estandarte.web.models.journal import Game as Game
from estandarte.web.models.journal import Snapshot as Snapshot
from estandarte.web.models.leagues import League as League
from estandarte.web.models.leagues import LeagueNote as LeagueNote
from estandarte.web.models.leagues import SavedOrder as SavedOrder
from estandarte.web.models.leagues import Seat as Seat
from estandarte.web.models.notices import BattleDate as BattleDate
from estandarte.web.models.notices import CalendarFeed as CalendarFeed
from estandarte.web.models.notices import DiscordChannel as DiscordChannel
from estandarte.web.models.notices import Notice as Notice
from estandarte.web.models.notices import ReminderChoice as ReminderChoice
from estandarte.web.models.stories import BattlePhoto as BattlePhoto
from estandarte.web.models.stories import BattleStory as BattleStory
from estandarte.web.models.timing import Encounter as Encounter
