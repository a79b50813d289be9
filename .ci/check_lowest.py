"""Check that each lower bound is the version installed. Run this with that environment's Python."""

from importlib.metadata import requires, version

from packaging.requirements import Requirement
from packaging.version import Version

if __name__ == "__main__":
    untried = [
        f"{needed} was installed as {version(needed.name)}"
        for needed in map(Requirement, requires("keyspotter") or [])
        for bound in needed.specifier
        if not needed.marker
        and bound.operator == ">="
        and Version(bound.version) != Version(version(needed.name))
    ]
    assert not untried, f"These bounds cannot be reached, so raise them: {'; '.join(untried)}."
