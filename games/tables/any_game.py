"""Types that the API's schema shows as those of any game."""

from typing import Annotated, Any

from msgspec import Meta


def _of_any_game(component: str) -> Meta:
    return Meta(extra_json_schema={"$ref": f"#/components/schemas/{component}"})


AnyView = Annotated[Any, _of_any_game("GameView")]
AnyMove = Annotated[Any, _of_any_game("GameMove")]
AnyEvent = Annotated[Any, _of_any_game("GameEvent")]
