"""Why a notice did not arrive."""

from enum import StrEnum


class Problem(StrEnum):
    UNREACHABLE = "unreachable"  # No answer, or a fault on the other side.
    REFUSED = "refused"  # The receiver answered, and did not take it.
    GONE = "gone"  # The address no longer exists.
    NOT_ALLOWED = "not_allowed"  # A private address that the operator has not listed.
    REDIRECTED = "redirected"


class Undelivered(Exception):
    """The message never holds the address, which is a secret."""

    def __init__(self, problem: Problem, retry_after: int = 0) -> None:
        super().__init__(problem.value)
        self.problem = problem
        self.retry_after = retry_after
