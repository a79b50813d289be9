"""Fresh keys."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ...assistant.decks.deal import Deal, deal

router = APIRouter(tags=["decks"])


class DealRequest(BaseModel):
    address: str | None = Field(
        None,
        max_length=200,
        description="Where a phone opens the app. It is only written into the QR code, never visited.",
        examples=["https://keyspotter.example/"],
    )


@router.post("/api/deal", operation_id="deal")
def deal_key(request: DealRequest) -> Deal:
    """Deal a random key that no deck predicts. The server keeps no copy."""
    return deal(request.address)
