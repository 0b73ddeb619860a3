"""Each sentence's directions and decisions, read back from its words, are its finding's."""

import re

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scenarios import ERRORS, LABELS, OUTCOMES, RIGHT_SIDES, frame_of

import reportgen

UP = r"higher|raises?|increase of"
DOWN = r"lower|lowers|decrease of"
NO = r"(?:is|are) not (?:statistically )?significant|fail to reject|cannot tell which"
YES = r"(?:is|are|a) statistically significant|we reject"
FAILED = {
    "equal_variance": r"^The errors’ spread varies",
    "linearity": r"^The data bend",
    "normality": r"^The residuals are not normal",
    "calibration": r"depart from",
    "overdispersion": r"^The counts are overdispersed",
    "stationarity": r"do not clearly return",
    "influence": r"an outsized say",
}


def directions(text):
    """In order, outside brackets and before any range of what the data allow."""
    bare = re.sub(r"\([^()]*\)", "", re.sub(r"\([^()]*\)", "", text))
    bare = re.sub(r"anything from .*? to .*? (?:higher|lower)", "", bare)
    return [bool(re.fullmatch(UP, word)) for word in re.findall(rf"\b(?:{UP}|{DOWN})\b", bare)]


def excludes_zero(estimate):
    return not estimate["low"] <= 0 <= estimate["high"]


def check_effect(f):
    text = f["text"]
    for change in (*f["overall"], *f["conditional"]):
        if change["significant"] is not None and change["size"]["low"] is not None:
            assert excludes_zero(change["size"]) == change["significant"]
        if change["ratio"] and change["significant"] is not None:
            assert (not change["ratio"]["low"] <= 1 <= change["ratio"]["high"]) == change[
                "significant"
            ]
    if f["shape"] == "curve" or f["moderators"]:
        stated = f["conditional"] if not f["moderators"] or len(f["overall"]) == 1 else []
    else:
        stated = f["overall"]
        assert bool(re.search(NO, text)) == (f["significant"] is False)
    if len(stated) <= 12 and len(f["moderators"]) < 2:
        signs = [change["size"]["value"] > 0 for change in stated]
        assert directions(text)[: len(signs)] == signs
    for point in f["turning_points"]:
        assert point["side"] or re.search("peaks?" if point["peak"] else "bottoms? out", text)
    if len(f["turning_points"]) == 1 and f["turning_points"][0]["curved"] is False:
        assert not re.search("quickening|slowing", text)


def check_growth(f):
    verdicts = {(stage["significant"], stage["direction"]) for stage in f["stages"]}
    if re.search(r"at each point checked, from", f["text"]):
        assert len(verdicts) == 1
        assert ("not significant" in f["text"]) != f["stages"][0]["significant"]
    if " appears only" in f["text"]:
        early = [stage for stage in f["stages"] if stage["rows"] <= f["before"]["rows"]]
        assert f["stages"][-1]["significant"] and not any(stage["significant"] for stage in early)
    assert ("changed direction" in f["text"]) == ({(True, 1), (True, -1)} <= verdicts)


def check(f, decisions):
    topic, text = f["topic"], f["text"]
    if topic == "effect":
        check_effect(f)
    elif topic == "growth":
        check_growth(f)
    elif topic in FAILED:
        assert bool(re.search(FAILED[topic], text)) != f["passed"]
    elif topic in ("break", "serial_correlation"):
        assert text.startswith("There is no clear sign") != f["significant"]
    elif topic in ("significance", "joint", "interaction", "restriction", "neighbours"):
        said = bool(re.search(YES, text)), bool(re.search(NO, text))
        assert said == (f["significant"] is True, f["significant"] is False)
    elif topic == "standardized" and f["basis"] != "spread":
        assert set(directions(text)) <= {f["size"]["value"] > 0}
        if f["basis"] == "coefficient" and f["significant"] is not None:
            assert excludes_zero(f["size"]) == f["significant"]
    elif topic == "adjustment":
        assert directions(text) == [f["alone"] > 0, f["adjusted"] > 0]
    if topic in ("effect", "significance", "standardized", "joint") and len(f["variables"]) == 1:
        decisions.setdefault(f["variables"][0], set()).add(f["significant"])


@settings(max_examples=150, deadline=None)
@given(
    st.integers(0, 10**6),
    st.sampled_from([40, 90, 250]),
    st.sampled_from(RIGHT_SIDES),
    st.sampled_from(OUTCOMES),
    st.sampled_from([None, *ERRORS[:5]]),
    st.sampled_from(list(LABELS.values())),
    st.fixed_dictionaries(
        {"causal": st.booleans(), "style": st.sampled_from(["analyst", "teaching"])}
    ),
)
def test_words_say_what_the_figures_do(seed, rows, right, outcome, errors, labels, own):
    own = own | {"family": outcome[1], "variables": labels, "time": "year"}
    own |= {"errors": errors} if errors else {}
    try:
        findings = reportgen.regress(
            frame_of(seed, rows), f"{outcome[0]} ~ {right}", **own
        ).findings()
    except reportgen.InputError:  # separated, or a level is missing
        assume(False)
    decisions = {}
    for found in findings:
        check(found, decisions)
    assert all(len(own) == 1 for own in decisions.values()), decisions
