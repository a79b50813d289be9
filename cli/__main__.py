"""`python -m keyspotter.cli`, for where the script is not on PATH."""

from .main import main

if __name__ == "__main__":
    main()
