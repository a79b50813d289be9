"""Deduction from a typed board."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ...assistant.decks.store import named_deck
from ...assistant.solving.solve import Deduction, solve

router = APIRouter(tags=["solve"])


class SolveRequest(BaseModel):
    board: str = Field(max_length=1000, examples=["...R./.N.../.B.NB/R.RB./...B."])
    start: str | None = Field(None, max_length=20, description="red or blue, if known.", examples=["red"])
    team: str | None = Field(None, max_length=20, description="Your team: red or blue.", examples=["blue"])
    deck: str | None = Field(None, max_length=100, description="A deck's name, or none.", examples=["base"])


@router.post("/api/solve", operation_id="solve")
def solve_board(request: SolveRequest) -> Deduction:
    """Deduce the key from 25 tiles: R red, B blue, N bystander, A assassin, . hidden, ? unseen."""
    return solve(request.board, request.start, request.team, deck=named_deck(request.deck))
