import pytest

from ronda.testing import Party


@pytest.fixture(params=[Party.leave, Party.step_away], ids=["leaves", "steps away"])
def goes(request):
    return request.param
