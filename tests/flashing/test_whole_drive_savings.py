"""Names are shortened and numbers written out, and the program stays the same."""

from textwrap import dedent

from ronda.flashing.prune import prune


def pruned(**files):
    return prune({f"hw/{name}.py": dedent(source) for name, source in files.items()}, {})


def run(source):
    names = {}
    exec(source, names)
    return names


def test_private_names_and_arguments_go_and_the_result_stays():
    source = pruned(
        one="""
        def _double(number): return 2 * number
        class Counter:
            def __init__(self, first): self._total = first
            def add(self, page):
                def step(): return _double(page)
                self._total += step()
                return self._total
        def book(step):
            def page(): return step
            return page()
        result = Counter(1).add(book(3))
        """,
        other="from hw.one import result",
    )["hw/one.py"]
    assert run(source)["result"] == 7
    assert not any(name in source for name in ("_double", "_total", "number", "first", "book"))


def test_a_name_that_is_a_keyword_or_a_string_anywhere_stays():
    source = pruned(
        one="def pour(units, glass): pass\ndef _hidden(): pass",
        other="from hw import one\none.pour(1, glass=2)\ngetattr(one, '_hidden')",
    )["hw/one.py"]
    assert "glass" in source
    assert "_hidden" in source
    assert "units" not in source


def test_a_subclass_in_another_file_cannot_take_its_parents_letters():
    files = pruned(
        base="""
        class Base:
            def __init__(self): self._mine = 1
            def read(self): return self._mine
        """,
        child="""
        from hw.base import Base
        class Child(Base):
            def write(self): self._yours = 2
        """,
    )
    both = files["hw/base.py"] + files["hw/child.py"].replace("from hw.base import Base", "")
    child = run(both)["Child"]()
    child.write()
    assert child.read() == 1


def test_a_const_keeps_its_name_because_the_board_puts_it_in_place_of_locals_too():
    assert "_PERIOD" in pruned(one="_PERIOD = const(1 << 29)")["hw/one.py"]


def test_numbers_are_written_out_in_the_files_that_import_them():
    files = pruned(
        one="LEFT, GO, RIGHT = range(3)\nLIMIT = 9",
        other="from hw.one import GO, LIMIT\nresult = GO + LIMIT",
        third="from hw.other import result",
    )
    assert run(files["hw/other.py"])["result"] == 10
    assert "LIMIT" not in files["hw/one.py"]


def test_the_engine_keeps_what_an_added_game_may_name():
    engine = "ACTOR = 12\ndef take(among, count): return among[:count]"
    names = run(prune({"lib/engine/steps.py": engine}, {})["lib/engine/steps.py"])
    assert (names["ACTOR"], names["take"](among="abc", count=2)) == (12, "ab")
