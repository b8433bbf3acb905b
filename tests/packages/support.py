"""A scratch folder, and running the installed `odjudge` in it."""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

REPOSITORY = Path(__file__).absolute().parents[2]
IS_WINDOWS = os.name == "nt"
ODJUDGE = shutil.which("odjudge")


class InFolder(unittest.TestCase):
    def setUp(self):
        self.assertIsNotNone(ODJUDGE, "install odjudge first")
        # As a pupil's home folder is named.
        self.folder = Path(tempfile.mkdtemp(prefix="Jiří Šťastný "))
        self.addCleanup(shutil.rmtree, self.folder, ignore_errors=True)
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("ODJUDGE_", "PYTHON"))}
        self.env["ODJUDGE_CACHE"] = str(self.folder / "cache")

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())

    def call(self, command, code=0):
        ran = subprocess.run(command, cwd=self.folder, env=self.env, capture_output=True, timeout=600, check=False)
        self.assertEqual(ran.returncode, code, (ran.stdout[-4000:] + ran.stderr).decode(errors="replace"))
        return ran.stdout

    def odjudge(self, *args, code=0):
        return self.call([ODJUDGE, *args], code)

    def result(self, *args, code=0):
        return json.loads(self.odjudge("--json", *args, code=code))

    def put_on_path(self, name, source):
        """Makes a command of some Python, ahead of all others."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        if IS_WINDOWS:
            # As pip makes commands: its launcher, a shebang, and a zip.
            import pip

            launcher = (Path(pip.__file__).parent / "_vendor/distlib/t64.exe").read_bytes()
            script = io.BytesIO()
            with zipfile.ZipFile(script, "w") as archive:
                archive.writestr("__main__.py", source)
            (folder / f"{name}.exe").write_bytes(launcher + f'#!"{sys.executable}"\n'.encode() + script.getvalue())
        else:
            (folder / name).write_text(f"#!{sys.executable}\n{source}")
            (folder / name).chmod(0o755)
        self.env["PATH"] = f"{folder}{os.pathsep}{self.env['PATH']}"
