"""What the strings of each folder of C++ may not say."""

import re
from pathlib import Path

BELOW_FRONT_ENDS = ("core/", "ingest/", "db/", "ratings/", "sim/", "analysis/", "engine/")
# The server repeats these readers' reasons to strangers.
LOG_READERS = ("ingest/arena/", "ingest/draftmancer/", "ingest/input/", "ingest/mtgo/", "ingest/seventeen_lands/")
STRING = r'R"(?P<fence>\w*)\((?P<raw>.*?)\)(?P=fence)"|"(?P<plain>(?:\\.|[^"\\])*)"'
# Comments and characters are matched too, so that a quote in one opens no string.
TOKEN = re.compile(rf"//[^\n]*|/\*.*?\*/|'(?:\\.|[^'\\])'|{STRING}|(?P<excerpt>\bexcerpt\()", re.DOTALL)


def strings_and_excerpts(source: str) -> tuple[list[tuple[int, str]], list[int]]:
    """Each string with its line, adjacent ones joined, and the lines that call excerpt()."""
    strings: list[tuple[int, str]] = []
    excerpts = []
    end = 0
    for match in TOKEN.finditer(source):
        line = source.count("\n", 0, match.start()) + 1
        text = match["raw"] or match["plain"]
        if match["excerpt"]:
            excerpts.append(line)
        elif text:
            if strings and not source[end:match.start()].strip():
                line, before = strings.pop()
                text = before + text
            strings.append((line, text))
            end = match.end()
    return strings, excerpts


def wording_faults(root: Path, path: Path) -> list[str]:
    relative = path.relative_to(root).as_posix()
    if not relative.startswith(BELOW_FRONT_ENDS):
        return []
    commands = "|".join(file.stem for file in (root / "app/commands").glob("*.cpp"))
    names = re.compile(rf"\bninthpick (?:{commands})\b|(?<![\w-])--[a-z][a-z-]*|\b(?:NINTHPICK|XDG)_[A-Z_]+")
    strings, excerpts = strings_and_excerpts(path.read_text(encoding="utf-8"))
    faults = [f'{relative}:{line}: only a front end names "{name}"; give the problem a kind, and word its remedy in '
              "app/cli/remedies.cpp" for line, text in strings for name in names.findall(text)]
    if relative.startswith(LOG_READERS):
        faults += [f"{relative}:{line}: a log's text may hold a player's name; repeat it with quoting()"
                   for line in excerpts]
    return faults
