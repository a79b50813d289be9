"""Whether the server is up."""

from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel

router = APIRouter(tags=["health"])


class Health(BaseModel):
    status: Literal["ok"]
    version: str


@router.get("/api/health")
async def health(request: Request) -> Health:
    """Answers at once, however busy the scans are."""
    return Health(status="ok", version=request.app.version)
