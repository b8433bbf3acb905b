"""Solves the input with the odjudge and the task that lie beside this file."""

import os
import subprocess
import sys
import tarfile
import tempfile

HERE = os.path.dirname(os.path.abspath(__file__))


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, tarfile.open(os.path.join(HERE, "task.tar")) as archive:
        for member in archive:
            source = archive.extractfile(member)
            if source is not None:
                path = os.path.join(folder, member.name)
                os.makedirs(os.path.dirname(path), exist_ok=True)
                with open(os.open(path, os.O_WRONLY | os.O_CREAT, member.mode), "wb") as copy:
                    copy.write(source.read())
        arguments = ["--tasks", os.path.join(folder, "@TASKS@"), "export", "@ID@", "--hook", "solve"]
        try:
            return subprocess.call([os.path.join(HERE, "odjudge"), *arguments])
        except OSError:
            return subprocess.call(["odjudge", *arguments])


sys.exit(main())
