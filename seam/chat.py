"""A client for any OpenAI-compatible endpoint, whose replies must fit a schema.

Its errors say what kind of fault it was and nothing more: an address, a header or a reply can hold the key.
"""

import asyncio
import ipaddress
import itertools
import math
from asyncio import sleep
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

import httpx
from pydantic import BaseModel

from ..errors import LanguageModelError
from ..settings import read_settings
from .chat_faults import Refusal, bad_proxy, unreachable
from .chat_wire import Dialect, Message, read_reply

Reply = TypeVar("Reply", bound=BaseModel)
Result = TypeVar("Result")

_MOST_BYTES = 200_000
_MOST_WAITS = 3

_dialects: dict[tuple[str, str], Dialect] = {}
"""What each address and model has turned out to accept, so that only its first question is asked twice."""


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
    reasoning: str = ""

    @classmethod
    def configured(cls, for_pictures: bool = False) -> Self | None:
        """The model that the settings name for clues, or for reading cards."""
        settings = read_settings().language_model
        model = settings.vision_model if for_pictures else settings.model
        if not (settings.url and model):
            return None
        return cls(settings.url, model, settings.key, settings.seconds, settings.reasoning)

    def deadline(self) -> float:
        """When a request that starts now must end, by the running event loop's clock."""
        if not 0 < self.seconds < math.inf:
            raise LanguageModelError("KEYSPOTTER_LLM_TIMEOUT is not a number of seconds above 0.")
        return asyncio.get_running_loop().time() + self.seconds

    async def ask(self, messages: list[Message], form: type[Reply], deadline: float) -> Reply:
        address = self._address()
        try:
            async with asyncio.timeout_at(deadline), _client(address) as client:
                reply = await self._insist(client, address, messages, form, deadline)
        except TimeoutError:
            raise LanguageModelError(
                f"The language model took over {self.seconds:g} seconds. Raise KEYSPOTTER_LLM_TIMEOUT, or "
                "for a thinking model set KEYSPOTTER_LLM_REASONING to none or low."
            ) from None
        return read_reply(reply, form, self.key)

    def _address(self) -> httpx.URL:
        try:
            url = httpx.URL(self.url)
            url = url.copy_with(
                path=url.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
            )
            is_web = url.scheme in ("http", "https") and bool(url.host) and (url.port or 0) < 2**16
        except (httpx.InvalidURL, UnicodeError):
            url, is_web = httpx.URL(), False
        if not is_web:
            raise LanguageModelError(
                "KEYSPOTTER_LLM_URL is not an address such as http://127.0.0.1:11434/v1."
            )
        if not (self.key.isascii() and self.key.isprintable()):
            raise LanguageModelError("KEYSPOTTER_LLM_KEY has a character that no key has. Copy it again.")
        return url

    async def _insist(
        self,
        client: httpx.AsyncClient,
        address: httpx.URL,
        messages: list[Message],
        form: type[Reply],
        deadline: float,
    ) -> bytes:
        """Asks again without whatever field the server refuses, and after any wait that it asks for."""
        dialect, waits = _dialects.get((self.url, self.model), Dialect()), itertools.count()
        while True:
            body = {"model": self.model, **dialect.body(messages, form, self.reasoning)}
            answer = await self._post(client, address, body)
            if not isinstance(answer, Refusal):
                _dialects[self.url, self.model] = dialect
                return answer
            if answer.is_about_the_request and (plainer := dialect.without(answer.text)):
                dialect = plainer
                continue
            wait, time_left = answer.wait, deadline - asyncio.get_running_loop().time()
            if wait is None or wait >= time_left or next(waits) == _MOST_WAITS:
                raise answer.error()
            await sleep(wait)

    async def _post(
        self, client: httpx.AsyncClient, address: httpx.URL, body: dict[str, Any]
    ) -> bytes | Refusal:
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        reply = b""
        try:
            async with client.stream("POST", address, json=body, headers=headers) as response:
                async for chunk in response.aiter_bytes():
                    reply += chunk
                    if len(reply) > _MOST_BYTES:
                        break
        except Exception as error:  # httpx lets a SOCKS library's own errors through.
            raise unreachable(error, address, may_be_proxied=not _is_loopback(address.host)) from None
        if response.status_code != httpx.codes.OK:
            return Refusal.of(response, reply)
        if len(reply) > _MOST_BYTES:
            raise LanguageModelError("The language model's reply was far too long.")
        return reply


def _client(address: httpx.URL) -> httpx.AsyncClient:
    try:
        # A transport of our own keeps the environment's proxy away, and its certificates in use.
        direct = httpx.AsyncHTTPTransport() if _is_loopback(address.host) else None
        return httpx.AsyncClient(timeout=None, transport=direct)
    except (ImportError, ValueError, httpx.InvalidURL):
        raise bad_proxy() from None
    except OSError:
        raise LanguageModelError("SSL_CERT_FILE or SSL_CERT_DIR names no certificates. Correct it.") from None


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
