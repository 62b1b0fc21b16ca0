"""The cost of Ice: the black dice that have just fallen, and the question that they bring."""

from dataclasses import replace

from pyice.ice.table.game import Game, Member

# The chronicle is told from the log, so changing these would change what old answers were to.
_QUESTIONS = (
    "What small thing has stopped mattering?",
    "Whose voice seems a little further off?",
    "What did you mean to say, and now will not?",
    "Who notices that your hands are cold?",
    "What do you still do, only from habit?",
    "Whom would you once have asked for help?",
    "What no longer tastes of anything?",
    "Who is still trying to reach you?",
)


def question_for(member: Member) -> str:
    """It moves on with each black die, and differs from one name to another."""
    return _QUESTIONS[(member.sack.black + sum(map(ord, member.name))) % len(_QUESTIONS)]


def with_fallen(member: Member, black: int) -> Member:
    """A player's character is asked about the black dice that her Ice has brought."""
    return replace(member, fallen=black, answer=None) if black > 0 and member.role == "player" else member


def moved_on(game: Game) -> Game:
    """Nobody waits for an answer: the moment ends with the next draw, or with the scene."""
    if all(not member.fallen and member.answer is None for member in game.cast):
        return game
    return replace(game, cast=tuple([replace(member, fallen=0, answer=None) for member in game.cast]))
