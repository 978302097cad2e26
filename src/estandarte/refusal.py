"""How every engine says no."""


class Refusal(Exception):
    """A well-formed command that the rules do not allow. It carries no prose: `narration` words it."""

    def __init__(self, code: str, rule: str = "", **details: str | int) -> None:
        super().__init__(code, rule, details)
        self.code = code
        self.rule = rule
        self.details = details
