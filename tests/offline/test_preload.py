"""What a snapshot holds is there at every start, so none of it may come from a lot or a clock."""

import subprocess
import sys

from tests.support.browser import ROOT

# Prints each module whose import asks for something that differs from one start to the next.
WATCH = """
import sys

FRESH = {"urandom", "random", "getrandbits", "seed", "getpid", "now", "today", "time", "time_ns",
         "localtime", "monotonic", "perf_counter"}

def watch(frame, event, called):
    if event == "c_call" and called.__name__ in FRESH:
        while frame.f_code.co_name != "<module>":
            frame = frame.f_back
        module = frame.f_globals["__name__"]
        if module.partition(".")[0] not in sys.stdlib_module_names:
            print(module, called.__name__)

sys.setprofile(watch)
from companion.ui.hosts.preload import preload
preload()
import uuid
uuid.uuid4()
"""


def test_preloading_draws_no_lot_or_id_and_reads_no_clock():
    printed = subprocess.check_output([sys.executable, "-c", WATCH], cwd=ROOT, text=True)
    assert printed.splitlines() == ["__main__ urandom"], "Only the id that this test draws"
