"""What intercept and prediction questions share: one value of the outcome."""

import re
from collections.abc import Sequence

from reportgen.grading.reading.amounts import Match, Target, claims, fault_of, judge
from reportgen.grading.reading.quantities import Quantity
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement


def mark_level(reading: Reading, targets: Sequence[Target], givens: Sequence[float]) -> Judgement:
    """`givens` are numbers that the question supplied, which an answer may well repeat."""
    judgement, text = Judgement(), claims(reading.line)
    found: list[tuple[Quantity, Match]] = []
    for token in re.finditer(r"Q\d+", text):
        quantity = reading.quantity(token[0])
        match = max(judge(quantity, target, reading) for target in targets)
        before, after = text[: token.start()], text[token.end() :]
        working = re.search(r"(?:[*+^]|exp \(|\^ \(|not) $", before) or re.match(
            r" (?:[*+(] Q|[*+]|x Q|- Q)", after
        )
        supplied = any(
            quantity.near(given, 1e-6, factor) for given in givens for factor in (1, 1e-3, 1e-6)
        )
        if match >= Match.NO_UNIT or not (working or supplied):
            found.append((quantity, match))
    if not found:
        return judgement.fault("off_topic")
    offered = {match >= Match.NO_UNIT for _, match in found}
    if (reading.hedges or reading.has(r"Q\d+ (?:\S+ ){0,3}or (?:about )?Q\d+", text)) and len(
        offered
    ) == 2:
        return judgement.fault("contradiction")
    # The last figure given with the outcome's kind of unit is the answer; others are working.
    measure = reading.lexicon.measures[0]
    final = [
        pair
        for pair in found
        if not pair[0].bare and (pair[1] or pair[0].dimension == measure.dimension)
    ]
    alternatives = {match >= Match.NO_UNIT for quantity, match in final}
    ranged = reading.has(
        r"interval|ci|between|give|±|actual\w*|than|average|mean|range|observed|compared|above|below|impossible|lowest|cheapest|smallest"
    )
    if (
        len(alternatives) == 2
        and not ranged
        and not targets[0].log_factor
        and "=" not in text
        and not final[-1][1]
        and reading.has("also|final|actually|or")
    ):
        return judgement.fault("contradiction").doubt("other_figures")
    best = max(found, key=lambda pair: pair[1])
    if targets[0].log_factor and found[-1][1] == Match.NO_UNIT and not final:
        best = found[-1]
    quantity, match = final[-1] if final and final[-1][1] else best
    if final and not final[-1][1] and best[1]:
        is_aside = (
            not best[0].bare or not targets[0].log_factor or not reading.has(r"exp|e|antilog|so")
        )
        quantity, match = best if is_aside else final[-1]
        judgement.doubt("other_figures", is_aside and best[0].bare)
    judgement.fault(*fault_of(match, "value"))
    judgement.doubt("log_units", match == Match.LOG_MISREAD and quantity.bare)
    subject = re.search(r"(?:predicted|expected|estimated|average) (?:log )?(V\d+)(?! V)", text)
    if subject and not reading.names(0) and reading.surely_named(subject[1]):
        judgement.fault("wrong_variable", "value")
    negative = quantity.negative or reading.has(r"negative|below 0|minus|loss")
    unlogged = targets[0].log_factor is not None and not quantity.near(
        targets[0].value, targets[0].tolerance
    )
    expected_negative = targets[0].value < 0 and not unlogged
    if match and (quantity.negative if not expected_negative else not negative):
        judgement.fault("wrong_direction", "value")
    return judgement
