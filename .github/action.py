"""The steps of action.yml. `action.py install` and `action.py run` take their inputs from the environment."""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).absolute().parents[1]
BIN = Path(os.environ["RUNNER_TEMP"], "odjudge", "bin")


def tell_runner(file_variable: str, line: str) -> None:
    with open(os.environ[file_variable], "a", encoding="utf-8") as file:
        print(line, file=file)


def install_wheel(packages: Path) -> bool:
    """Installs this platform's wheel from a file or a folder, and never from an index, where the name is not ours."""
    with tempfile.TemporaryDirectory() as target:
        options = ["--quiet", "--no-index", "--find-links", packages.absolute().as_uri(), "--target", target]
        if subprocess.call([sys.executable, "-m", "pip", "--isolated", "install", *options, "odjudge"]) != 0:
            return False
        [program] = [*Path(target).glob("*/odjudge"), *Path(target).glob("*/odjudge.exe")]
        shutil.copy(program, BIN)
    return True


def install_release(repository: str, tag: str) -> bool:
    if not (repository and tag and shutil.which("gh")):
        return False
    with tempfile.TemporaryDirectory() as folder:
        download = ["gh", "release", "download", f"--repo={repository}", "--pattern=*.whl", f"--dir={folder}"]
        return subprocess.call([*download, "--", tag]) == 0 and install_wheel(Path(folder))


def build_key() -> str:
    """A name for a build of this very source on this kind of machine."""
    digest = hashlib.sha256()
    for folder, subfolders, names in os.walk(SOURCE):
        subfolders[:] = sorted(set(subfolders) - {".git", "target", "dist"})
        for path in (Path(folder, name) for name in sorted(names)):
            digest.update(bytes(path.relative_to(SOURCE)) + hashlib.sha256(path.read_bytes()).digest())
    machine = [os.environ.get(name, "") for name in ("RUNNER_OS", "RUNNER_ARCH", "ImageOS")]
    return "-".join(["odjudge", *machine, digest.hexdigest()])


def install() -> None:
    BIN.mkdir(parents=True, exist_ok=True)
    tell_runner("GITHUB_PATH", str(BIN))
    if packages := os.environ["PACKAGES"]:
        if not install_wheel(Path(packages)):
            sys.exit(f"`packages` is {packages!r}, which has no wheel of odjudge for this platform")
    elif not install_release(os.environ["REPOSITORY"], os.environ["VERSION"]):
        print("No release has a wheel of this version for this platform, so odjudge is built once and cached.")
        tell_runner("GITHUB_OUTPUT", f"build-key={build_key()}")


def run() -> None:
    words = shlex.shlex(os.environ["ODJUDGE_ARGS"], posix=True)
    # A backslash belongs to a Windows path, and `#` to a seed.
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    try:
        args = list(words)
    except ValueError:
        sys.exit("a quote in `args` is not closed")
    sys.exit(subprocess.call([BIN / "odjudge", *args]))


{"install": install, "run": run}[sys.argv[1]]()
