"""The host that runs in a browser's worker. It answers the page as the server does."""
