import pytest

from gradspec.audit.session import PlantedSession
from gradspec.backends.opening import open_backend


@pytest.fixture(scope="module")
def session():
    session = PlantedSession(open_backend("reference"), 60)
    yield session
    session.close()
