"""The C++ half of tools/lint: the include rules, clang-format and clang-tidy.

clang-tidy takes seconds for each file, so a clean result is remembered in the user's cache folder. Its key
holds all that could change the result and nothing of the checkout's path, so every checkout shares it.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ninthpick" / "clang-tidy"
FORMAT = ["clang-format-19", "--dry-run", "--Werror"]
# The compiler's own warnings are the build's business, and Clang does not know all of GCC's.
TIDY = ["clang-tidy-19", "--quiet", "--extra-arg=-w"]

LAYERS = {"core", "ingest", "db", "ratings", "sim", "analysis", "reports", "invented", "app"}
# What each folder may include besides itself. reports/ takes only result types from the three that compute.
MAY_INCLUDE: dict[str, set[str]] = {
    "core": set(),
    "ingest": {"core"},
    "db": {"core"},
    "ratings": {"core"},
    "sim": {"core"},
    "invented": {"core"},
    "analysis": {"core", "ratings", "sim"},
    "reports": {"core", "ratings", "sim", "analysis"},
    "app": LAYERS,
    "tests": LAYERS,
}
INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)[">]')


@functools.cache
def includes_of(path: Path) -> list[tuple[int, str]]:
    """The line and the name of each include that is, or claims to be, of the project's own files."""
    found = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        match = INCLUDE.match(line)
        if match and (match[1] == '"' or (ROOT / match[2]).is_file()):
            found.append((number, match[2]))
    return found


def include_faults(path: Path) -> list[str]:
    relative = path.relative_to(ROOT)
    folder = relative.parts[0]
    if folder not in MAY_INCLUDE:
        return [f"{relative}: {folder}/ has no include rule; add one to tools/lint_cpp.py"]
    faults = []
    for line, name in includes_of(path):
        parts = Path(name).parts
        if ".." in parts or not (ROOT / name).is_file():
            faults.append(f'{relative}:{line}: "{name}" is not a path from the top of the project')
        elif parts[0] != folder and parts[0] not in MAY_INCLUDE[folder]:
            faults.append(f'{relative}:{line}: {folder}/ may not include "{name}"')
    return faults


def with_headers(source: Path) -> set[Path]:
    """The file and each header of ours that it can reach, under any #if."""
    reached = {source}
    waiting = [source]
    while waiting:
        for _, name in includes_of(waiting.pop()):
            header = ROOT / name
            if header not in reached and header.is_file():
                reached.add(header)
                waiting.append(header)
    return reached


@functools.cache
def toolchain() -> str:
    """clang-tidy's version and, on Debian, those of the libraries whose headers it reads."""
    version = subprocess.run([TIDY[0], "--version"], capture_output=True, text=True, check=True).stdout
    text = " ".join(line for line in version.splitlines() if "version" in line)
    listed = (ROOT / "tools/packages.txt").read_text()
    packages = re.findall(r"^(?:lib(?!clang)|nlohmann|catch|g\+\+)[^|\s]*", listed, re.M)
    try:
        return text + subprocess.run(["dpkg-query", "--show", *packages], capture_output=True, text=True).stdout
    except FileNotFoundError:
        return text


def cache_entry(source: Path, command: str) -> Path:
    top = re.search(r"^CMAKE_HOME_DIRECTORY:INTERNAL=(.*)", (BUILD / "CMakeCache.txt").read_text(), re.M)
    flags = [word.replace(top[1] if top else str(ROOT), ".") for word in shlex.split(command) if word != "-Werror"]
    configs = [folder / ".clang-tidy" for folder in source.parents if folder.is_relative_to(ROOT)]
    files = sorted(with_headers(source)) + [config for config in configs if config.is_file()]
    contents = [(str(path.relative_to(ROOT)), hashlib.sha256(path.read_bytes()).hexdigest()) for path in files]
    return CACHE / hashlib.sha256(json.dumps([toolchain(), TIDY, flags, contents]).encode()).hexdigest()


def tidy(source: Path, command: str, entry: Path) -> bool:
    result = subprocess.run([*TIDY, "-p", BUILD, source], capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout + re.sub(r"\d+ warnings? generated\.\n", "", result.stderr), end="", flush=True)
        return False
    # A file that was edited meanwhile may not be the one that was checked.
    if cache_entry(source, command) == entry:
        try:
            CACHE.mkdir(parents=True, exist_ok=True)
            entry.touch()
        except OSError as error:
            print(f"warning: cannot remember a clean result: {error}", file=sys.stderr)
    return True


def tidy_all(files: list[Path], everything: list[Path], jobs: int) -> list[str]:
    """Checks each source, and each header through a source that includes it. Returns the faults."""
    database = json.loads((BUILD / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in database}
    sources = [path for path in files if path.suffix == ".cpp"]
    faults = [f"{path.relative_to(ROOT)}: no target builds it" for path in sources if path not in commands]
    sources = [path for path in sources if path in commands]
    covered = set().union(*map(with_headers, sources))
    for header in (path for path in files if path.suffix == ".hpp" and path not in covered):
        users = [path for path in everything if path in commands and header in with_headers(path)]
        if users:
            sources.append(min(users, key=lambda path: path != header.with_suffix(".cpp")))
            covered |= with_headers(sources[-1])
        else:
            faults.append(f"{header.relative_to(ROOT)}: no source includes it, so it cannot be checked")

    entries = {path: cache_entry(path, commands[path]) for path in sources}
    unknown = [path for path in sources if not entries[path].exists()]
    print(f"==> clang-tidy: {len(unknown)} to check, {len(sources) - len(unknown)} known clean", file=sys.stderr)
    with ThreadPoolExecutor(jobs) as pool:
        clean = list(pool.map(lambda path: tidy(path, commands[path], entries[path]), unknown))
    return faults + [f"{path.relative_to(ROOT)}: clang-tidy objects" for path, ok in zip(unknown, clean) if not ok]


def all_files() -> list[Path]:
    folders = [path for path in ROOT.iterdir() if not path.name.startswith((".", "build", "node_modules"))]
    return sorted(path for folder in folders for path in folder.rglob("*.[ch]pp"))


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/lint", description="Checks the given files, or all.")
    parser.add_argument("files", metavar="FILE", nargs="*", type=lambda name: Path(name).resolve())
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count(), help="default: one for each core")
    arguments = parser.parse_args()
    for path in arguments.files:
        if not path.is_file() or not path.is_relative_to(ROOT):
            parser.error(f"{path} is not a file of this project")
        if path.suffix not in (".cpp", ".hpp", ".js", ".mjs"):
            parser.error(f"{path} is neither C++ nor JavaScript")
    everything = all_files()
    files = [path for path in arguments.files if path.suffix in (".cpp", ".hpp")] or everything

    faults = [fault for path in files for fault in include_faults(path)]
    if subprocess.run([*FORMAT, *files]).returncode != 0:
        faults.append("the layout is off; run clang-format-19 -i on the files named above")
    faults += tidy_all(files, everything, max(1, arguments.jobs))
    for fault in faults:
        print(f"error: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
