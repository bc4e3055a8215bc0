"""What each folder of C++ may include, of the project's own headers and of the system's."""

import re
from collections.abc import Iterator
from pathlib import Path

LAYERS = {"core", "ingest", "db", "ratings", "sim", "analysis", "engine", "reports", "app"}
# Besides itself. reports/ takes only result types from the three that compute.
MAY_INCLUDE: dict[str, set[str]] = {
    "core": set(),
    "ingest": {"core"},
    "db": {"core"},
    "ratings": {"core"},
    "sim": {"core"},
    "analysis": {"core", "ratings", "sim"},
    "engine": {"core", "ingest", "db", "ratings", "sim", "analysis"},
    "reports": {"core", "ratings", "sim", "analysis"},
    "app": LAYERS,
    "tests": LAYERS,
}
# Headers that only these places, and the tests, may include.
KEPT_TO: dict[str, tuple[str, ...]] = {
    r"sqlite3\.h|SQLiteCpp/.*": ("db/",),
    r"archive(_entry)?\.h": ("ingest/input/",),
    r"CLI/.*": ("app/cli/",),
    r"curl/.*": ("app/platform/download.cpp",),
    r"httplib\.h": ("app/server/http.cpp",),
    r"(unistd|fcntl|poll|netdb|pthread|spawn|termios|dirent)\.h|(sys|arpa|netinet)/.*": ("app/platform/",),
    r"fstream|iostream|cstdio": ("ingest/input/", "db/", "engine/import/", "app/"),
}
INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)[">]')


def includes_in(path: Path) -> Iterator[tuple[int, bool, str]]:
    """Each include's line, whether it is in quotes, and its name."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if match := INCLUDE.match(line):
            yield number, match[1] == '"', match[2]


def include_faults(root: Path, path: Path) -> list[str]:
    relative = path.relative_to(root).as_posix()
    folder = relative.split("/")[0]
    if folder not in MAY_INCLUDE:
        return [f"{relative}: {folder}/ has no include rule; add one to tools/include_rules.py"]
    faults = []
    for line, quoted, name in includes_in(path):
        parts = Path(name).parts
        if not quoted and not (root / name).is_file():
            for pattern, places in KEPT_TO.items():
                if re.fullmatch(pattern, name) and not relative.startswith((*places, "tests/")):
                    faults.append(f"{relative}:{line}: <{name}> is kept to {', '.join(places)}")
        elif ".." in parts or not (root / name).is_file():
            faults.append(f'{relative}:{line}: "{name}" is not a path from the top of the project')
        elif parts[0] != folder and parts[0] not in MAY_INCLUDE[folder]:
            faults.append(f'{relative}:{line}: {folder}/ may not include "{name}"')
    return faults
