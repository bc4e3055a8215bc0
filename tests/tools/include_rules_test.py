import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))
from include_rules import include_faults  # noqa: E402


def faults(name, include):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for file, text in {"core/card.hpp": "", "db/store.hpp": "", name: f"// A file.\n#include {include}\n"}.items():
            (root / file).parent.mkdir(parents=True, exist_ok=True)
            (root / file).write_text(text)
        return include_faults(root, root / name)


class IncludeRules(unittest.TestCase):
    def test_what_is_allowed_passes(self):
        for name, include in [("sim/a.cpp", '"core/card.hpp"'), ("app/a.cpp", '"db/store.hpp"'),
                              ("db/a.cpp", "<sqlite3.h>"), ("core/a.cpp", "<vector>"), ("tests/a.cpp", "<unistd.h>")]:
            self.assertEqual(faults(name, include), [])

    def test_a_layer_keeps_to_those_below_it(self):
        for include in ['"db/store.hpp"', "<db/store.hpp>"]:
            self.assertEqual(faults("sim/a.cpp", include), ['sim/a.cpp:2: sim/ may not include "db/store.hpp"'])

    def test_a_path_cannot_go_round_the_rules(self):
        self.assertEqual(faults("sim/a.cpp", '"core/../db/store.hpp"'),
                         ['sim/a.cpp:2: "core/../db/store.hpp" is not a path from the top of the project'])

    def test_sql_posix_and_files_stay_in_their_places(self):
        self.assertEqual(faults("app/a.cpp", "<sqlite3.h>"), ["app/a.cpp:2: <sqlite3.h> is kept to db/"])
        self.assertEqual(faults("app/a.cpp", "<sys/stat.h>"), ["app/a.cpp:2: <sys/stat.h> is kept to app/platform/"])
        self.assertEqual(faults("core/a.cpp", "<fstream>"),
                         ["core/a.cpp:2: <fstream> is kept to ingest/input/, db/, engine/import/, app/"])

    def test_a_new_folder_needs_a_rule(self):
        self.assertIn("no include rule", faults("extra/a.cpp", "<vector>")[0])


if __name__ == "__main__":
    unittest.main()
