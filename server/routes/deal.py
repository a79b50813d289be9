"""Fresh keys."""

from fastapi import APIRouter

from ...assistant.decks.deal import Deal, DealRequest

router = APIRouter(tags=["decks"])


@router.post("/api/deal", operation_id="deal")
def deal_key(request: DealRequest) -> Deal:
    """Deal a random key that no deck predicts. The server keeps no copy."""
    return request.answer()
