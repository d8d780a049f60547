import compileall
import sys
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings

# With PYTHONDONTWRITEBYTECODE set, every subprocess would otherwise compile the package again.
compileall.compile_dir(*find_spec("uno_rules").submodule_search_locations, quiet=2)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class SkipWithoutPettingZoo:
    """An import hook that skips whichever test or module imports PettingZoo."""

    @staticmethod
    def find_spec(name, path, target=None):
        if name == "pettingzoo":
            pytest.skip("PettingZoo has no release for this Python", allow_module_level=True)


if sys.version_info >= (3, 15) and not find_spec("pettingzoo"):
    sys.meta_path.append(SkipWithoutPettingZoo)
