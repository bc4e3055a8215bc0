"""Runs the commands in this folder's transcripts on invented data, and compares what they print.

A transcript is "$ " lines for the shell, each followed by its output, with "! " before each line of standard error
and "[N]" for an exit status other than 0. Each starts from the demo's files and those in inputs/.
"""

import argparse
import difflib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
DEMO = "ninthpick demo . --drafts 48"


def json_lines(value, depth=0):
    """Records take a line each, so that a change shows as a short difference."""
    text = json.dumps(value, ensure_ascii=False)
    if len(text) <= 160 or depth == 2 or not isinstance(value, (dict, list)):
        return [text]
    keyed = isinstance(value, dict)
    lines = []
    for key, member in value.items() if keyed else enumerate(value):
        first, *rest = json_lines(member, depth + 1)
        lines += [f'"{key}": {first}' if keyed else first, *rest]
    return ["{" if keyed else "[", *("  " + line for line in lines), "}" if keyed else "]"]


def run(command, folder, program):
    environment = {"PATH": f"{program.parent}:{os.environ['PATH']}", "NINTHPICK_HOME": ".", "NINTHPICK_DB": "demo.db"}
    done = subprocess.run(command, shell=True, cwd=folder, env=environment, capture_output=True, text=True,
                          stdin=subprocess.DEVNULL)
    out, err = (text.replace(str(folder), ".") for text in (done.stdout, done.stderr))
    if out.startswith("{"):
        # The last digits depend on the mathematics library.
        lines = json_lines(json.loads(out, parse_float=lambda number: float(f"{float(number):.5g}")))
    else:
        # The demo prints commands of its own.
        lines = [" " + line if line.startswith("$ ") else line for line in out.splitlines()]
    lines += ["! " + line for line in err.splitlines()]
    return [f"$ {command}", *lines, *([f"[{done.returncode}]"] if done.returncode else [])]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=lambda path: Path(path).resolve())
    parser.add_argument("names", nargs="*", help="of transcripts, such as rate (default: all)")
    parser.add_argument("--write", action="store_true", help="write the transcripts anew")
    arguments = parser.parse_intermixed_args()
    paths = [HERE / f"{name}.txt" for name in arguments.names] or sorted(HERE.glob("*.txt"))
    failed = 0
    with tempfile.TemporaryDirectory() as scratch:
        start = Path(scratch, "start").resolve()
        start.mkdir()
        demo = run(DEMO, start, arguments.program)
        shutil.rmtree(start / "site")
        shutil.copytree(HERE / "inputs", start, dirs_exist_ok=True)
        for path in paths:
            folder = shutil.copytree(start, start.with_name(path.stem))
            expected = path.read_text(encoding="utf-8").splitlines()
            actual = []
            for command in (line[2:] for line in expected if line.startswith("$ ")):
                actual += demo if command == DEMO else run(command, folder, arguments.program)
            if arguments.write:
                path.write_text("\n".join(actual) + "\n", encoding="utf-8")
            elif actual != expected:
                failed += 1
                print("\n".join(difflib.unified_diff(expected, actual, path.name, "now", n=1, lineterm="")))
    if failed:
        print(f"{failed} of {len(paths)} transcripts differ; if the change is meant, run tools/snapshots")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
