"""Prints the table and the failures."""

import argparse
import sys
from collections import Counter, defaultdict
from pathlib import Path

from tests.engine.builtin.sentences import __doc__ as about
from tests.engine.builtin.sentences.scoring import HERE, VERDICTS, Faulty, cases, judge, meant, worlds


def main():
    options = argparse.ArgumentParser(description=about, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("folders", nargs="*", type=Path, default=[HERE])
    options.add_argument("--check", action="store_true", help="list faulty cases, and score nothing")
    options.add_argument("--file", default="*", help="only the files of cases whose names fit this pattern")
    options.add_argument("--quiet", action="store_true", help="print only the table")
    given = options.parse_args()
    found = [case for folder in given.folders for world in worlds(folder) for case in cases(world)]
    found = [case for case in found if case.file.match(given.file)]
    if not found:
        options.error("there is no world with cases there")
    rows, faults, lines = defaultdict(Counter), 0, []
    for case in found:
        name = f"{case.file.parent.name}/{case.file.stem}"
        try:
            if given.check:
                meant(case)
                continue
            verdict, passage = judge(case)
        except Faulty as fault:
            faults += 1
            lines.append(f"FAULTY {name}: {case.say}\n    {_short(str(fault))}")
            continue
        rows[name][verdict] += 1
        if verdict != "right" and not given.quiet:
            wanted = " > ".join(case.lines("means") or case.lines("reply")) or "nothing"
            lines.append(f"{verdict.upper()} {name}: {case.say}  [{wanted}]\n    {_short(passage)}")
    summary = f"{len(found)} cases, of which {faults} are faulty."
    sys.stdout.write("\n".join([*lines, "", *_table(rows), summary, ""]))
    return 1 if faults else 0


def _short(text):
    return " ".join(text.split())[:160]


def _table(rows):
    if not rows:
        return []
    rows = {**rows, "All": sum(rows.values(), Counter())}
    width = max(map(len, rows))
    return [" " * width + "  cases" + "".join(f"{verdict:>14}" for verdict in VERDICTS)] + [
        f"{name:{width}}  {counts.total():5}"
        + "".join(f"{counts[one]:>6} {counts[one] / counts.total():7.1%}" for one in VERDICTS)
        for name, counts in rows.items()
    ]


if __name__ == "__main__":
    sys.exit(main())
