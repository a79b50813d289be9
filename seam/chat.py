"""A client for any OpenAI-compatible endpoint, whose replies must fit a schema.

Its errors say what kind of fault it was and nothing more: an address, a header or a reply can hold the key.
"""

import asyncio
import json
import math
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

import httpx
from pydantic import BaseModel

from ..errors import LanguageModelError
from ..settings import read_settings

Reply = TypeVar("Reply", bound=BaseModel)
Result = TypeVar("Result")
Message = dict[str, Any]

_MOST_BYTES = 200_000


def run_apart(work: Coroutine[Any, Any, Result]) -> Result:
    """Runs questions on a thread of their own, since a caller such as a notebook may have an event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    model: str
    key: str = field(repr=False)
    seconds: float
    """For all the questions of one request together."""

    @classmethod
    def configured(cls, for_pictures: bool = False) -> Self | None:
        """The model that the settings name for clues, or for reading cards."""
        settings = read_settings().language_model
        model = settings.vision_model if for_pictures else settings.model
        return cls(settings.url, model, settings.key, settings.seconds) if settings.url and model else None

    def deadline(self) -> float:
        """When a request that starts now must end, by the running event loop's clock."""
        if not 0 < self.seconds < math.inf:
            raise LanguageModelError("KEYSPOTTER_LLM_TIMEOUT is not a number of seconds above 0.")
        return asyncio.get_running_loop().time() + self.seconds

    async def ask(self, messages: list[Message], form: type[Reply], deadline: float) -> Reply:
        schema = {"name": form.__name__.strip("_"), "strict": True, "schema": form.model_json_schema()}
        body = {
            "model": self.model,
            "messages": messages,
            "temperature": 0.2,
            "max_tokens": 500,
            "response_format": {"type": "json_schema", "json_schema": schema},
        }
        try:
            async with asyncio.timeout_at(deadline):
                reply = await self._post(body)
        except TimeoutError:
            raise LanguageModelError(
                f"The language model took over {self.seconds:g} seconds (KEYSPOTTER_LLM_TIMEOUT)."
            ) from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError):
            raise LanguageModelError(
                "The language model could not be reached (KEYSPOTTER_LLM_URL)."
            ) from None
        try:
            content = json.loads(reply)["choices"][0]["message"]["content"].strip()
            if self.key and len(self.key) > 7:
                content = content.replace(self.key, "")
            # Servers that ignore the schema tend to wrap the JSON in a code fence.
            return form.model_validate_json(content.strip("`").removeprefix("json"))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise LanguageModelError("The language model's reply made no sense.") from None

    async def _post(self, body: dict[str, Any]) -> bytes:
        url = self.url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        async with (
            httpx.AsyncClient(timeout=None) as client,
            client.stream("POST", url, json=body, headers=headers) as response,
        ):
            if response.status_code != 200:
                setting = "KEY" if response.status_code in (401, 403) else "URL and the model's name"
                raise LanguageModelError(
                    f"The language model's server answered {response.status_code} "
                    f"(check KEYSPOTTER_LLM_{setting})."
                )
            reply = b""
            async for chunk in response.aiter_bytes():
                reply += chunk
                if len(reply) > _MOST_BYTES:
                    raise LanguageModelError("The language model's reply was far too long.")
            return reply
