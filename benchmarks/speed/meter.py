"""Runs a command and writes what it cost. Run: python meter.py OUT.json LIMIT COMMAND...

A small process of its own, because Linux starts a child's peak memory at the size of its parent.
"""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

_SAMPLE_SECONDS = 0.25
_MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


def _memory_of_family(process):
    total = 0
    with suppress(psutil.NoSuchProcess):
        for member in [process, *process.children(recursive=True)]:
            total += member.memory_info().rss
    return total


def _end_group(leader):
    with suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


def measure(command, limit):
    samples, done, stopped = [0], threading.Event(), threading.Event()
    start = time.perf_counter()
    child = subprocess.Popen(command, start_new_session=True)
    process = psutil.Process(child.pid)

    def watch():
        while not done.wait(_SAMPLE_SECONDS):
            samples.append(_memory_of_family(process))
            if time.perf_counter() - start > limit:
                stopped.set()
                _end_group(child.pid)

    threading.Thread(target=watch, daemon=True).start()
    try:
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
    finally:
        done.set()
        _end_group(child.pid)
    return {
        "wall": wall,
        "cpu": usage.ru_utime + usage.ru_stime,
        # The kernel knows the exact peak of the largest process, and the samples know the sum over all of them.
        "memory": max(usage.ru_maxrss * _MAXRSS_BYTES, *samples) / 2**20,
        "exit_code": os.waitstatus_to_exitcode(status),
        "stopped": stopped.is_set(),
    }


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(measure(sys.argv[3:], float(sys.argv[2]))), encoding="utf-8")
