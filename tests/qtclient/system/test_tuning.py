import subprocess
import sys

# In a process of its own, where no other garbage is counted.
GARBAGE_OF_TRIMMING = """
import gc
from qtclient.system.tuning import trim_heap
trim_heap()
gc.collect()
trim_heap()
print(gc.collect())
"""


def test_trimming_the_heap_leaves_no_garbage():
    assert subprocess.check_output([sys.executable, "-c", GARBAGE_OF_TRIMMING], text=True) == "0\n"
