"""The other side of the benchmark: scores one output through pisek's library.

with_pisek.py build TASK
with_pisek.py check TASK TEST SEED OUTPUT
"""

import importlib
import os
import sys
import tempfile

# By name, so that this file type-checks where pisek is not installed.
library = importlib.import_module("pisek.opendata.lib")


def build(task: str) -> None:
    library.Task(os.path.abspath(task)).build(os.path.abspath(f"{task}-built"))


def check(task: str, test: str, seed: str, output: str) -> None:
    built = library.BuiltTask(os.path.abspath(f"{task}-built"))
    with tempfile.TemporaryDirectory() as folder:
        files = (os.path.join(folder, name) for name in ("input", "answer"))
        case = built.get_testcase(test.zfill(2), int(test), int(seed, 16), *files)
        verdict = case.check(os.path.abspath(output))
    if verdict.points != 2:
        sys.exit(f"a right output got {verdict}")


if __name__ == "__main__":
    if sys.argv[1] == "build":
        build(*sys.argv[2:])
    else:
        check(*sys.argv[2:])
