"""What only Windows does."""

import os
import shutil
import subprocess
import sys
import unittest

from support import IS_WINDOWS, ODJUDGE, InFolder

STORE_STUB = "import sys\nprint('Python was not found; install it from the Store', file=sys.stderr)\nsys.exit(9009)"
# Runs a command in a console with the Czech code page, and saves what the screen then shows.
IN_CONSOLE = """
import _winapi, ctypes, msvcrt, pathlib, subprocess, sys
kernel = ctypes.windll.kernel32
assert kernel.SetConsoleOutputCP(852)
screen = _winapi.CreateFile("CONOUT$", _winapi.GENERIC_READ | _winapi.GENERIC_WRITE, 3, 0, _winapi.OPEN_EXISTING, 0, 0)
subprocess.run(sys.argv[1:], stdout=msvcrt.open_osfhandle(screen, 0), stderr=subprocess.STDOUT)
text, length = ctypes.create_unicode_buffer(2000), ctypes.c_ulong()
assert kernel.ReadConsoleOutputCharacterW(ctypes.c_void_p(screen), text, 1999, 0, ctypes.byref(length))
pathlib.Path("screen.txt").write_text(text.value, encoding="utf-8")
"""


@unittest.skipUnless(IS_WINDOWS, "for Windows")
class Windows(InFolder):
    def write_task(self, validator, source):
        self.write("validate.py", source)
        self.write("solve.py", "print(1)")
        self.write("01.in", "1\n")
        keys = f"validator = {validator}\nreference = 'solve.py'\nsubtask = [{{ points = 1, files = '01.in' }}]"
        self.write("tasks.toml", f"[[task]]\nid = 't'\ntitle = 'Žluťoučký kůň'\n{keys}")

    def test_an_abort_refuses_the_input_and_another_exception_is_a_judge_error(self):
        for status, code, field, said in [
            (3, 1, "message", "refuses the input"),
            (0xC0000409, 1, "message", "refuses the input"),
            (0xC0000005, 2, "error", "a bad index or pointer"),
        ]:
            self.write_task("'validate.py'", f"import ctypes\nctypes.windll.kernel32.ExitProcess({status})")
            self.assertIn(said, self.result("validate", "t", "01.in", code=code)[field])

    def test_the_store_stub_and_a_launcher_without_python_are_passed_over(self):
        self.put_on_path("python", STORE_STUB)
        self.put_on_path("python3", STORE_STUB)
        self.put_on_path("py", "raise SystemExit(103)")
        for validator in ["'validate.py'", "{ command = 'python validate.py' }", "{ command = 'python3 validate.py' }"]:
            self.write_task(validator, "exit(42)")
            self.odjudge("validate", "t", "01.in")
        self.odjudge("run", "t", "--", "python3", "solve.py")

    def test_py_alone_will_do_and_is_not_left_to_follow_a_shebang(self):
        self.env["PATH"] = os.path.join(os.environ["SYSTEMROOT"], "System32")
        forward = f"subprocess.call([{sys.executable!r}] + sys.argv[1:])"
        self.put_on_path("py", f"import subprocess, sys\nsys.exit({forward} if sys.argv[1] == '-c' else 9009)")
        self.write_task("'validate.py'", "#!/usr/bin/env python3\nexit(42)")
        self.odjudge("validate", "t", "01.in")

    def test_the_store_stub_alone_is_no_python_and_gives_no_verdict(self):
        self.env["PATH"] = os.path.join(os.environ["SYSTEMROOT"], "System32")
        self.assertIsNone(shutil.which("python", path=self.env["PATH"]))
        self.put_on_path("python", STORE_STUB)
        for validator in ["'validate.py'", "{ command = 'python validate.py' }"]:
            self.write_task(validator, "exit(42)")
            self.assertIn("is not installed", self.result("validate", "t", "01.in", code=2)["error"])
        self.assertIn("no such program", self.result("run", "t", "--", "python", "solve.py", code=2)["error"])

    def test_czech_is_legible_on_the_console(self):
        self.write_task("'validate.py'", "exit(42)")
        for args, shown in [(["tasks"], "Žluťoučký kůň"), (["score", "příliš"], "příliš")]:
            command = [sys.executable, "-c", IN_CONSOLE, ODJUDGE, *args]
            subprocess.run(
                command, cwd=self.folder, env=self.env, creationflags=subprocess.CREATE_NO_WINDOW, check=True
            )
            self.assertIn(shown, (self.folder / "screen.txt").read_text(encoding="utf-8"))
