"""The kinds of value that many requests carry, cleaned as the pages' forms clean them."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from estandarte.formats.text import printable, tidy
from estandarte.web.api import schemas

AS_LINE = AfterValidator(tidy)
AS_PARAGRAPHS = AfterValidator(lambda text: printable(text).replace("\r\n", "\n").strip())
Key = Annotated[str, Field(min_length=1, max_length=80, pattern=r"^[^\x00-\x1f\x7f]*$")]
Version = Annotated[str | None, Field(max_length=64, description="Of what this replaces, to have it checked.")]
WHOLE = BeforeValidator(schemas.whole_number)


class Done(BaseModel):
    done: bool = True
