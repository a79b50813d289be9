"""Where routes run their heavy work, so that the event loop keeps answering."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")

# A few lasting threads, since the allocator keeps memory for each. `limits` bounds the queue before them.
_pool = ThreadPoolExecutor(min(4, os.cpu_count() or 1), thread_name_prefix="keyspotter")


async def in_pool(work: Callable[[], Result]) -> Result:
    return await asyncio.wrap_future(_pool.submit(work))
