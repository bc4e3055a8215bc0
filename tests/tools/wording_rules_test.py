import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))
from wording_rules import wording_faults  # noqa: E402


def faults(name, source):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for file, text in {"app/commands/import.cpp": "", name: f"// A file.\n{source}\n"}.items():
            (root / file).parent.mkdir(parents=True, exist_ok=True)
            (root / file).write_text(text)
        return wording_faults(root, root / name)


class WordingRules(unittest.TestCase):
    def test_a_lower_layer_names_no_command_flag_or_variable(self):
        for source, name in [(r'f("run \"ninthpick import\"");', "ninthpick import"),
                             ('f("run ninthpick "\n  "import");', "ninthpick import"),
                             ('f(R"(say "yes" with --redraw-unless)");', "--redraw-unless"),
                             ("""f('"', "set NINTHPICK_HOME");""", "NINTHPICK_HOME")]:
            self.assertEqual(faults("db/a.cpp", source), [
                f'db/a.cpp:2: only a front end names "{name}"; give the problem a kind, and word its remedy in '
                "app/cli/remedies.cpp"])

    def test_code_comments_and_front_ends_are_free(self):
        for name, source in [("db/a.cpp", 'f("a", --left, "b");  // As "--db" does.'),
                             ("db/a.cpp", 'f("is not a ninthpick database", "--> Ant", "-- a remark in SQL");'),
                             ("app/a.cpp", 'f("--db");'), ("ingest/decks/a.cpp", "f(excerpt(name));")]:
            self.assertEqual(faults(name, source), [])

    def test_a_log_is_quoted_so_that_the_text_can_be_withheld(self):
        self.assertEqual(faults("ingest/mtgo/a.cpp", "f(excerpt(name));"),
                         ["ingest/mtgo/a.cpp:2: a log's text may hold a player's name; repeat it with quoting()"])


if __name__ == "__main__":
    unittest.main()
