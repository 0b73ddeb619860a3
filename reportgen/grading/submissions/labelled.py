"""Answers in running text, each after its question's name or number."""

import re
from collections import Counter
from collections.abc import Mapping

from reportgen.errors import InputError
from reportgen.grading.roster import Student
from reportgen.grading.submissions.submission import CODE_COLUMN, Submission

LABEL = (
    r"^[ \t#*]*\(?({})[ \t*]*(?:\([\d.]+ points?\))?"
    r"(?:[:)\t]|\.(?!\d)|(?<!\d)$|(?<=[a-z]\d)$|(?<=[a-z]\d\d)$)\**"
)
# Stands where a document has a picture or an embedded object.
OBJECT = "\ufffc"


def labelled_answers(text: str, prompts: Mapping[str, str]) -> Submission:
    """Answers follow their questions' names, or failing that their numbers."""
    numbers = {str(number): name for number, name in enumerate(prompts, 1)}
    for labels in ({name.casefold(): name for name in prompts}, numbers):
        names = labels | {CODE_COLUMN: CODE_COLUMN}
        label = LABEL.format("|".join(map(re.escape, names)))
        parts = re.split(label, text.replace("\r\n", "\n"), flags=re.IGNORECASE | re.MULTILINE)
        met = [names.get(name.casefold(), "") for name in parts[1::2]]
        found = {name: answer.strip() for name, answer in zip(met, parts[2::2], strict=True)}
        code = found.pop(CODE_COLUMN, "").partition("\n")[0]
        if not found:
            continue
        uses, doubts = Counter(met), {}
        for name in prompts:
            if uses[name] != 1:
                doubts[name] = "labelled_twice" if uses[name] else "no_label"
            elif OBJECT in found[name]:
                doubts[name] = "picture"
        answers = {
            name: found.get(name, "").replace(OBJECT, "").strip().removeprefix(prompt).strip()
            for name, prompt in prompts.items()
        }
        return Submission(Student(""), answers, code, doubts=doubts)
    remedy = f'Start each with its name, as in "{next(iter(prompts))}:".'
    raise InputError("No answer is labelled.", remedy)
