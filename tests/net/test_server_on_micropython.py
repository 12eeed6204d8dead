"""The server as it is flashed, on a Python like the board's."""

import json

from ronda.bench.budgets import BUDGETS
from ronda.bench.meter import node


def test_it_answers_as_on_cpython_keeps_nothing_and_rests_without_garbage(meter_drive):
    printed = json.loads(node.run_script(meter_drive, "many_requests", [4800]))
    replies = printed["replies"]
    # Unfinished requests are dropped for those that wait, so only the last few are told why.
    assert 1 <= replies.pop("408") <= 13
    # With those that warm it up, 500 of each of the probe's ten requests.
    assert replies == {"200": 1500, "302": 500, "400": 1500, "403": 500, "431": 500, "dns": 5000}
    assert printed["figures"]["garbage_at_rest"] == 0
    # One block kept by each request of one sort would come to 7,680 bytes.
    assert BUDGETS["request_heap_growth"].holds(printed["figures"]["growth"])
