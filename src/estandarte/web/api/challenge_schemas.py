"""What the API takes and gives in a challenge league."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field

from estandarte.campaign.challenges.plans import LONGEST_CLAIM_LIST
from estandarte.web.api.schemas import ConstructionKind, Error, GeneralId, Input, Report, whole_number

Square = Annotated[int, Field(ge=1, le=10**5, examples=[23]), BeforeValidator(whole_number)]


class Challenge(BaseModel):
    round: int
    number: int = Field(description="Its battle has the same one.")
    challenger: str
    opponent: str | None = Field(description="Null for an offer that nobody has taken.")
    stake: int | None
    status: str = Field(
        description="offered, waiting (for the check of the first challenges), open, agreed, refused, declined, "
        "ignored, withdrawn, cancelled or lapsed."
    )
    accepted: bool
    binding: bool = Field(description="Declining it, or silence, is a forfeit.")
    report: Report | None = Field(description="Of a game that was already played.")


class Opponent(BaseModel):
    general: str
    stakes: list[int] = Field(description="The places that a game against them may be for.")
    refusal: Error | None = Field(description="Why they cannot be challenged at all.")


class Claim(BaseModel):
    square: int
    failure: Error | None = Field(description="Until the close, on today's results and with no rival claims.")


class Site(BaseModel):
    kind: ConstructionKind
    square: int
    failure: Error | None


class Plan(BaseModel):
    claims: list[Claim] = Field(description="Most wanted first.")
    site: Site | None
    points: int = Field(description="The claim points that the round's results give you.")
    claimable: list[int] = Field(description="What you could still afford at the end of the list. Empty once closed.")
    sealed: bool = Field(description="It counts and can be replaced, but not read.")
    version: str = Field(description="Send it back to replace this plan. Empty if there is none.")
    receipt: str | None
    salt: str | None = Field(description="After the close, to check the receipt with.")
    saved_at: datetime | None


class PlayedGame(Input):
    winner: GeneralId | None = Field(description="Null for a draw.")
    survivors: list[GeneralId] = Field([], max_length=2, description="Those whose commander fought and survived.")


class NewChallenge(Input):
    opponent: GeneralId | None = Field(description="Null offers the game to anyone.", examples=["g2"])
    stake: Square | None = None
    played: PlayedGame | None = Field(None, description="For a game that has already been played.")


class Answer(Input):
    answer: Literal["accept", "dispute", "decline", "withdraw", "take"]
    note: str = Field("", max_length=300, pattern=r"^[^\x00]*$", description="What is wrong with a disputed result.")


class NewSite(Input):
    kind: str = Field(pattern=r"^[a-z0-9_-]{1,40}$", examples=["fortress"])
    square: Square


class NewPlan(Input):
    claims: list[Square] = Field([], max_length=LONGEST_CLAIM_LIST, description="Most wanted first.")
    site: NewSite | None = None
    version: str = Field(max_length=64, description="Of the plan that this replaces. Empty if there is none.")
