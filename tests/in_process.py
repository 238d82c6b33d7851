"""A pytest plugin for `scripts/mutate`, which runs the tests once for each mutant: only quick ones, started quickly."""

import os
from contextlib import suppress

import pytest
from hypothesis import Phase, settings


def pytest_configure():
    """That a property fails is enough, so no smaller example is looked for."""
    settings.register_profile("unshrunk", settings.get_profile("seeded"), phases=[Phase.explicit, Phase.generate])
    settings.load_profile("unshrunk")


def pytest_collection_modifyitems(items):
    """An installed snip runs in a process of its own, where no mutant is active."""
    items[:] = [item for item in items if "installed" not in item.fixturenames]


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    """One cache for all runs, so that the built-in filters are parsed once."""
    os.environ["XDG_CACHE_HOME"] = str(item.config.rootpath / "cache")


def pytest_sessionfinish():
    """snip folds its spool in a child that it does not wait for, and mutmut would take that for one of its workers."""
    with suppress(ChildProcessError):
        while True:
            os.wait()
