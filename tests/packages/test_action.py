"""The steps of action.yml, with the wheels of dist/ and a mock of `gh`."""

import json
import re
import sys

from support import REPOSITORY, InFolder

DIST = REPOSITORY / "dist"


class Action(InFolder):
    def step(self, name, code=0, **inputs):
        files = {"GITHUB_PATH": str(self.folder / "path"), "GITHUB_OUTPUT": str(self.folder / "output")}
        self.env |= {"RUNNER_TEMP": str(self.folder), "PACKAGES": "", "REPOSITORY": "", "VERSION": ""} | files | inputs
        return self.call([sys.executable, REPOSITORY / ".github/action.py", name], code)

    def test_no_command_has_an_expression_in_it(self):
        commands = re.findall(r"^ +run:(.*)", (REPOSITORY / "action.yml").read_text(), re.MULTILINE)
        self.assertEqual(len(commands), 3)
        for command in commands:
            self.assertRegex(command, r"^ (python|cargo) [^{]+$")

    def test_arguments_stay_text_and_the_exit_code_is_passed_on(self):
        self.step("install", PACKAGES=str(DIST))
        self.assertEqual((self.folder / "path").read_text(encoding="utf-8"), f"{self.folder / 'odjudge' / 'bin'}\n")
        for typed, seed in [("'a b; echo'", "a b; echo"), (r"#$(echo)\*>x&%PATH%", r"#$(echo)\*>x&%PATH%")]:
            printed = self.step("run", ODJUDGE_ARGS=f"input comet 1\n--json --seed {typed}")
            self.assertEqual(json.loads(printed), self.result("input", "comet", "1", "--seed", seed))
        self.step("run", code=2, ODJUDGE_ARGS="input no-such-task 1")
        self.step("run", code=1, ODJUDGE_ARGS="input 'comet")

    def test_packages_that_are_named_must_be_there(self):
        self.step("install", code=1, PACKAGES="absent")

    def test_a_release_is_taken_and_anything_else_is_built(self):
        copy = f"shutil.copytree({str(DIST)!r}, sys.argv[5].removeprefix('--dir='), dirs_exist_ok=True)"
        self.put_on_path("gh", f"import shutil, sys\nif sys.argv[-1] != 'v1': sys.exit(1)\n{copy}")
        self.step("install", REPOSITORY="owner/name", VERSION="v1")
        self.assertFalse((self.folder / "output").exists())
        self.assertIn(b"odjudge", self.step("run", ODJUDGE_ARGS="--version"))

        for _ in range(2):
            self.step("install", REPOSITORY="owner/name", VERSION="main")
        first, second = (self.folder / "output").read_text().splitlines()
        self.assertRegex(first, "^build-key=odjudge-.*[0-9a-f]{64}$")
        self.assertEqual(first, second)
