"""How often the marker agrees with labelled answers:  measure.py [-v] [FILE...]

With no files it takes held_out/, which the reader is never trained on. -v prints each disagreement.
"""

import sys
from pathlib import Path

from labelled import scenario

from reportgen.grading.marking import mark_answers

HELD_OUT = Path(__file__).with_name("held_out")


def marked(paths):
    for path in paths:
        config, questions, answers = scenario(path)
        for answer in answers:
            asked = {"q": questions[answer.question]}
            yield answer, mark_answers(config, asked, {"q": answer.text})["q"]


def figures(pairs):
    missed = [mark for answer, mark in pairs if answer.verdict != mark.verdict]
    named = [bool(answer.faults & set(mark.faults)) for answer, mark in pairs if answer.faults]
    return {
        "agreement": 1 - len(missed) / len(pairs),
        "mis-marked without review": sum(not mark.doubts for mark in missed) / len(pairs),
        "sent to review": sum(bool(mark.doubts) for _, mark in pairs) / len(pairs),
        "fault named": sum(named) / len(named),
    }


if __name__ == "__main__":
    pairs = list(
        marked([own for own in sys.argv[1:] if own != "-v"] or sorted(HELD_OUT.glob("*.yaml")))
    )
    for answer, mark in pairs if "-v" in sys.argv else ():
        if answer.verdict != mark.verdict:
            print(
                answer.question, sorted(answer.faults), mark.faults, mark.doubts, repr(answer.text)
            )
    print(
        f"{len(pairs)} answers:",
        ", ".join(f"{name} {value:.1%}" for name, value in figures(pairs).items()),
    )
