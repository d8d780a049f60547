import compileall
import sys
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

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
# Hypothesis also draws the constants that it finds in imported modules. Its examples would then change
# with any edit, and with the tests that happened to run earlier in the same process.
providers._get_local_constants = lambda: providers._local_constants


class SkipWithoutPettingZoo:
    """An import hook that skips whichever test or module imports PettingZoo."""

    @staticmethod
    def find_spec(name, path, target=None):
        if name == "pettingzoo":
            pytest.skip("PettingZoo has no release for this Python", allow_module_level=True)


if sys.version_info >= (3, 15) and not find_spec("pettingzoo"):
    sys.meta_path.append(SkipWithoutPettingZoo)
