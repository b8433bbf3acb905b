"""What an installed package must do on every platform."""

import json
import os
import shlex
import subprocess
import urllib.request

from blake3 import blake3
from support import ODJUDGE, REPOSITORY, InFolder

HASHES = REPOSITORY / "tests/hashes"
COMET = """
count, period, first = map(int, input().split())
missed = 0
for _ in range(count):
    born, died = map(int, input().split())
    missed += first + max(0, -((first - born) // period)) * period > died
print(missed)
"""


def hashes_in(path):
    return [line.split("  ", 1) for line in path.read_text(encoding="utf-8").splitlines()]


class BuiltInTasks(InFolder):
    def test_the_example_scores_as_the_readme_shows(self):
        self.assertIn(b"Total: 26 of 44 points", self.odjudge("score", REPOSITORY / "examples/submission"))

    def test_a_set_is_generated_replaced_and_scored(self):
        for seed in ["one", "two"]:
            self.odjudge("generate", "34-Z4", "--seed", seed, "--out", "set")
        for answer in self.folder.glob("set/*/*.ans"):
            answer.with_suffix(".out").write_bytes(answer.read_bytes().replace(b"\n", b"\r\n"))
        self.assertEqual(self.result("score", "set", "--seed", "two")["points"], 44)

    def test_every_generator_version_gives_the_committed_bytes(self):
        by_version = {}
        for path in set(HASHES.glob("*.txt")) - {HASHES / "other-seeds.txt"}:
            by_version.setdefault(path.stem.partition("-")[2] or "1", []).extend(hashes_in(path))
        self.assertLessEqual({"1", "2"}, by_version.keys())
        for version, hashes in by_version.items():
            tasks = {name.split("/")[0] for _, name in hashes}
            self.odjudge("generate", *tasks, "--generator-version", version, "--inputs-only", "--out", version)
            for expected, name in hashes:
                self.assertEqual(blake3((self.folder / version / name).read_bytes()).hexdigest(), expected, name)

    def test_czech_seeds_and_names_give_the_committed_bytes(self):
        czech = [line for line in hashes_in(HASHES / "other-seeds.txt") if not line[1].isascii()]
        self.assertTrue(czech)
        for expected, args in czech:
            self.assertEqual(blake3(self.odjudge("input", *shlex.split(args))).hexdigest(), expected, args)

    def test_the_site_is_built_in(self):
        self.odjudge("site", "--out", "site")
        self.assertIn("<html", (self.folder / "site/index.html").read_text(encoding="utf-8"))

    def test_the_server_accepts_a_right_answer(self):
        token = self.result("contestant", "add", "Eliška")["contestants"][0]["token"]
        command = [ODJUDGE, "serve", "--json", "--listen", "127.0.0.1:0"]
        server = self.enterContext(subprocess.Popen(command, cwd=self.folder, env=self.env, stdout=subprocess.PIPE))
        self.addCleanup(server.kill)
        url = json.loads(server.stdout.readline())["url"].rstrip("/")

        def post(action, body):
            address = f"{url}/api/tasks/{action}task=34-Z4-1&subtask=1"
            headers = {"Authorization": f"Bearer {token}", "Content-Type": "text/plain"}
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(urllib.request.Request(address, body, headers), timeout=60) as reply:
                return reply.read()

        self.write("01.in", post("input?generate=true&", b"").decode())
        self.assertEqual(json.loads(post("submit?", self.odjudge("solve", "comet", "01.in")))["points"], 2)


class Programs(InFolder):
    def verdict(self, *args, code=1):
        return self.result("run", "comet", "--subtask", "1", *args, code=code)["tasks"][0]["subtasks"][0]["verdict"]

    def use_gxx(self):
        """The only GCC that Wine gets is older than C++20, so it is asked for less."""
        if old := os.environ.get("ODJUDGE_TEST_OLD_GXX"):
            args = "[arg.replace('-std=c++20', '-std=c++1z') for arg in sys.argv[1:]]"
            self.put_on_path("g++", f"import subprocess, sys\nsys.exit(subprocess.call([{old!r}] + {args}))")

    def test_python_runs_as_a_source_and_under_either_name(self):
        self.write("řešení.py", COMET)
        for command in [[], ["python"], ["python3"]]:
            self.assertEqual(self.verdict("--", *command, "řešení.py", code=0), "accepted")

    def test_each_failure_has_its_verdict(self):
        for source, verdict in [
            ("print('many')", "malformed"),
            ("raise SystemExit(3)", "crashed"),
            ("import time; time.sleep(600)", "time-limit"),
            ("while True: print('x' * 10**5)", "output-limit"),
        ]:
            self.write("mine.py", source)
            seconds = "1" if verdict == "time-limit" else "60"
            self.assertEqual(self.verdict("--time-limit", seconds, "--output-limit", "1", "--", "mine.py"), verdict)

    def test_stress_finds_and_shrinks_a_failing_input(self):
        self.write("mine.py", COMET.replace("> died", ">= died"))
        failure = self.result("stress", "comet", "--", "mine.py", code=1)["failure"]
        self.assertEqual((failure["verdict"], len(failure["input"].splitlines())), ("wrong", 2))

    def test_a_new_contest_verifies_and_grades_a_class(self):
        self.odjudge("init", ".")
        self.odjudge("verify", "--seeds", "1")
        self.odjudge("generate", "--out", "set")
        self.write("class/Eliška/profit/02.out", (self.folder / "set/profit/02.ans").read_text())
        [graded] = self.result("grade", "class", "--tests", "set")["contestants"]
        self.assertEqual((graded["name"], graded["points"]), ("Eliška", 7))

    def test_a_judge_reads_and_writes_czech(self):
        self.write("gen.py", "print('kůň')")
        self.write("solve.py", "print(input().upper())")
        self.write("judge.py", "import sys\nword = input()\nprint(word, 'má', len(word), file=sys.stderr)\nexit(43)")
        programs = "generator = 'gen.py'\nreference = { command = 'python3 solve.py' }\njudge = 'judge.py'"
        self.write("tasks.toml", f"[[task]]\nid = 't'\n{programs}\nsubtask = [{{ points = 1 }}]")
        self.odjudge("generate", "--out", "set")
        self.assertEqual((self.folder / "set/t/01.ans").read_bytes(), "KŮŇ\n".encode())
        self.assertEqual(self.result("check", "t", "set/t/01.in", "set/t/01.ans", code=1)["message"], "KŮŇ má 3")

    def test_a_pisek_task_takes_text_as_this_platform_writes_it(self):
        tests = "in_gen=gen\ngen_type=opendata-v1\nout_check=tokens\nout_format=strict-text"
        rest = "[test01]\npoints=1\n[solution_solve]\nprimary=yes"
        self.write("t/config", f"[task]\nversion=v3\n[tests]\n{tests}\n{rest}".replace("\n", os.linesep))
        self.write("t/gen.py", "import sys\nprint(7)\nprint(int(sys.argv[2], 16))")
        self.write("t/solve.py", "print(input())")
        self.write("t/sample.in", f"1{os.linesep}2{os.linesep}")
        self.write("t/sample.out", f"1{os.linesep}")
        self.odjudge("verify", "--tasks", "t", "--seeds", "2")
        self.assertRegex(self.odjudge("input", "t", "1", "--tasks", "t"), rb"\A7\n\d+\n\Z")
        self.write("t/gen.py", "print(7, end='')")
        self.assertIn("has no line end", self.result("input", "t", "1", "--tasks", "t", code=2)["error"])

    def test_a_failed_assert_in_cpp_refuses_an_input_and_recursion_may_be_deep(self):
        self.use_gxx()
        self.write(
            "validate.cpp",
            """#include <cassert>
            #include <cstdio>
            int depth(int n) { volatile char frame[100] = {1}; return n ? depth(n - 1) + frame[0] : 0; }
            int main() { int n; assert(std::scanf("%d", &n) == 1 && n > 0); return depth(n) == n ? 42 : 1; }""",
        )
        self.write("solve.py", "print(1)")
        programs = "validator = 'validate.cpp'\nreference = 'solve.py'"
        self.write("tasks.toml", f"[[task]]\nid = 't'\n{programs}\nsubtask = [{{ points = 1, files = 'deep.in' }}]")
        self.write("deep.in", "300000\n")
        self.write("bad.in", "0\n")
        self.odjudge("validate", "t", "deep.in")
        self.assertIn("refuses the input", self.result("validate", "t", "bad.in", code=1)["message"])
