"""How often the marker agrees with labelled answers:  marking.py [FOLDER]

A folder holds scenarios.json and answers.jsonl, with its data in ../data or among the examples.
"""

import json
import sys
from pathlib import Path

from reportgen.config.load import load_config
from reportgen.grading.exercise import prepare
from reportgen.grading.marking import mark_answers

TESTS = Path(__file__).resolve().parent.parent


def measure(folder):
    answers = [
        json.loads(line) for line in (folder / "answers.jsonl").read_text("utf-8").splitlines()
    ]
    pairs = []
    for scenario in json.loads((folder / "scenarios.json").read_text("utf-8")):
        own = {str(index): a for index, a in enumerate(answers) if a["scenario"] == scenario["id"]}
        keys = ("ask", "term", "terms", "at", "alpha")
        files = [
            parent / "data" / f"{scenario['dataset']}.csv"
            for parent in (folder.parent, TESTS.parent / "configs")
        ]
        config = load_config(
            {
                "datasets": {"d": {"path": next(file for file in files if file.exists())}},
                "variables": scenario["variables"],
                "models": {"m": scenario["formula"]},
                "assignment": {
                    "questions": {
                        name: {k: a[k] for k in keys if a.get(k)} for name, a in own.items()
                    }
                },
            }
        )
        for name, question in prepare(config)[1].items():
            pairs.append(
                (
                    own[name],
                    mark_answers(config, {name: question}, {name: own[name]["answer"]})[name],
                )
            )
    missed = [mark for answer, mark in pairs if answer["label"] != mark.verdict]
    named = [
        bool(set(answer["faults"]) & set(mark.faults)) for answer, mark in pairs if answer["faults"]
    ]
    return {
        "agreement": 1 - len(missed) / len(pairs),
        "mis-marked without review": sum(not mark.doubts for mark in missed) / len(pairs),
        "sent to review": sum(bool(mark.doubts) for _, mark in pairs) / len(pairs),
        "fault named": sum(named) / len(named),
    }


if __name__ == "__main__":
    chosen = Path(sys.argv[1]) if sys.argv[1:] else TESTS / "grading" / "answers"
    print(", ".join(f"{name} {value:.1%}" for name, value in measure(chosen).items()))
