import pytest
from hypothesis import settings

from tests.driver import Driver

settings.register_profile("quick", max_examples=40, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def pictures(tmp_path, monkeypatch):
    """No test writes into the real pictures folder."""
    folder = tmp_path / "Pictures"
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: folder)
    return folder


@pytest.fixture
def start():
    drivers = []

    def start(**settings):
        drivers.append(Driver(**settings))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()
