"""The app's generated files. They are no part of the API."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from ...assistant.decks import named_deck
from ...assistant.site import site_settings

router = APIRouter(include_in_schema=False)

_REVALIDATE = {"Cache-Control": "no-cache"}


@router.get("/site.json")
def settings() -> JSONResponse:
    return JSONResponse(site_settings(named_deck(), server=True), headers=_REVALIDATE)
