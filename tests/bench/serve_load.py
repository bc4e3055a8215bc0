#!/usr/bin/env python3
"""Times uploads and reads on a server of its own: serve_load.py PROGRAM FOLDER_OF_LOGS.

The last 200 logs are uploaded by 16 clients while 4 others read; the rest are imported first.
"""

import http.client
import json
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

UPLOADS = 200
UPLOADERS = 16
READERS = 4
READERS_PAUSE = 0.01


class Load:
    """One run's clients and their timings."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.seconds: defaultdict[str, list[float]] = defaultdict(list)
        self.statuses: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self.newest_replay = ""
        self.over = threading.Event()

    def ask(self, kind: str, path: str, body: bytes | None = None) -> bytes:
        start = time.perf_counter()
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        connection.request("GET" if body is None else "POST", path, body)
        response = connection.getresponse()
        answer = response.read()
        connection.close()
        self.seconds[kind].append(time.perf_counter() - start)
        self.statuses[kind][response.status] += 1
        return answer

    def upload(self, log: Path) -> None:
        for draft in json.loads(self.ask("upload", "/api/drafts", log.read_bytes())).get("drafts", []):
            self.newest_replay = draft["url"]

    def read(self, replays: bool) -> None:
        while not self.over.wait(READERS_PAUSE):
            if not replays:
                self.ask("index", "/")
            elif self.newest_replay:
                self.ask("new replay", self.newest_replay)


def main(program: str, folder: str) -> None:
    logs = sorted(path for path in Path(folder).rglob("*") if path.is_file())
    with tempfile.TemporaryDirectory() as scratch:
        database = ["--db", f"{scratch}/drafts.db"]
        if len(logs) > UPLOADS:
            subprocess.run([program, "import", *database, *logs[:-UPLOADS]], stderr=subprocess.DEVNULL, check=False)
        command = [program, "serve", "--port", "0", *database]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            load = Load(int(server.stdout.readline().rsplit(":", 1)[1].strip("/\n")))
            readers = [threading.Thread(target=load.read, args=(i == 0,)) for i in range(READERS)]
            start = time.perf_counter()
            try:
                for reader in readers:
                    reader.start()
                with ThreadPoolExecutor(UPLOADERS) as uploaders:
                    list(uploaders.map(load.upload, logs[-UPLOADS:]))
                print(f"All uploads took {time.perf_counter() - start:.1f} s.")
            finally:
                load.over.set()
                for reader in readers:
                    reader.join()
                server.terminate()
    for kind, seconds in load.seconds.items():
        cuts = statistics.quantiles(seconds, n=100, method="inclusive")
        print(
            f"{kind}: median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.0f} ms, "
            f"statuses {dict(load.statuses[kind])}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
