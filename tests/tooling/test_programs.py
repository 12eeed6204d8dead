import pytest

from support import programs


@pytest.mark.parametrize("find", [programs.micropython, programs.chromium])
@pytest.mark.parametrize(
    ("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)]
)
def test_a_missing_program_skips_but_fails_in_ci(monkeypatch, tmp_path, find, ci, outcome):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="not on PATH") as end:
        find()
    assert end.type is outcome
