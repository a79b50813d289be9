"""A real server in a thread of this process, on a free loopback port, so that a test can patch it."""

import threading
from contextlib import contextmanager

import uvicorn
from keyspotter.server.app import create_app
from keyspotter.server.connections import Connection
from keyspotter.server.network import listen


@contextmanager
def running(limits=None):
    """Yields the port."""
    with listen("127.0.0.1", 0) as listener:
        config = uvicorn.Config(create_app(limits), http=Connection, log_config=None, timeout_keep_alive=75)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()
