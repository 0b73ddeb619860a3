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
LOOSE_LABEL = r"^[ \t#*]*({})(?!\w)[ \t*]*(?:\([\d.]+ points?\))?(?:[:)]|\.(?!\d))?\**"
HEADINGS = ("question", "problem", "exercise")
HANDOUT_NOTE = re.compile(
    r"^Write each answer under its name[^:]*:[^:]*: ([ab]-[0-9a-f]{10})\.",
    re.M,
)
# Stands where a document has a picture or an embedded object.
OBJECT = "\ufffc"


def labelled_answers(text: str, prompts: Mapping[str, str]) -> Submission:
    """Answers follow their questions' names, or failing that their numbers."""
    numbers = {str(number): name for number, name in enumerate(prompts, 1)}
    named = {name.casefold(): name for name in prompts}
    headed = {f"{word} {number}": name for number, name in numbers.items() for word in HEADINGS}
    # Answers may be typed into the handout, above its closing note.
    text, *issued = HANDOUT_NOTE.split(text.replace("\r\n", "\n"))
    text += "".join(issued[1::2])
    for labels, form in (
        (named, LABEL),
        (headed, LOOSE_LABEL),
        (numbers, LABEL),
        (named, LOOSE_LABEL),
    ):
        names = labels | {CODE_COLUMN: CODE_COLUMN}
        label = form.format("|".join(map(re.escape, names)))
        parts = re.split(label, text, flags=re.IGNORECASE | re.MULTILINE)
        met = [names.get(name.casefold(), "") for name in parts[1::2]]
        found = {name: answer.strip() for name, answer in zip(met, parts[2::2], strict=True)}
        code = found.pop(CODE_COLUMN, "").partition("\n")[0] or "".join(issued[:1])
        if not found:
            continue
        uses, doubts = Counter(met), {}
        for name in prompts:
            if uses[name] != 1:
                doubts[name] = "labelled_twice" if uses[name] else "no_label"
            elif OBJECT in found[name]:
                doubts[name] = "picture"
        answers = {
            name: _without(prompt, found.get(name, "").replace(OBJECT, "").strip())
            for name, prompt in prompts.items()
        }
        return Submission(Student(""), answers, code, doubts=doubts)
    remedy = f'Start each with its name, as in "{next(iter(prompts))}:".'
    raise InputError("No answer is labelled.", remedy)


def _without(prompt: str, answer: str) -> str:
    """A prompt that was copied may have its lines broken anywhere."""
    copied = re.match(r"\s+".join(map(re.escape, prompt.split())), answer)
    return answer[copied.end() :].strip() if copied else answer
