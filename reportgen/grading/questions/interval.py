"""Interpret a slope's confidence interval."""

import re
from dataclasses import replace

from reportgen.findings.effects.effect import Effect
from reportgen.grading.questions._changes import ChangeQuestion, Stated
from reportgen.grading.reading.amounts import Match, fault_of
from reportgen.grading.reading.directions import stated_sign
from reportgen.grading.reading.sentences import sentences
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement

CONFIDENCE = (
    r"confiden\w+|sure|certain\w*|ci|interval|intervals|plausibl\w+|repeated\w*|consistent with"
)
OF_THE_METHOD = r"samples|sampling|repeat\w*|intervals|such|resampl\w+"
OF_THE_ROWS = (
    r"(Q\d+) (?:% of|out of (?:every )?Q\d+) "
    r"(?!(?:the |all |such |these )*(?:samples|intervals|confidence|repeated|ci))"
)
OF_THE_ESTIMATE = (
    r"that (?:the |our )?(?:sample|estimated) (?:slope|coefficient|estimate|beta|b)"
    r"|(?:new|another|next|future|other) samples? "
    r"(?:\S+ ){0,4}(?:estimates?|slopes?|coefficients?)"
)
OF_A_CHANGE = (
    r"slope|coefficient|effect|beta|B\w+|b|difference|gap|premium|elasticity|return|by|per|each"
    r"|every|than|change\w*|impact|parameter"
)


class Question(ChangeQuestion):
    ELEMENTS = {"limits": 2, "units": 1, "confidence": 2}  # noqa: RUF012

    def prepare(self) -> Effect:
        found = super().prepare()
        if self.unit_change.low is None:
            raise self.refusal("the coefficient has no standard error")
        return found

    def elements(self) -> list[str]:
        return self.value_elements()

    def mark(self, reading: Reading) -> Judgement:
        judgement, stated = Judgement(), self.read(_with_shared_units(reading))
        if not stated.sizes:
            return judgement.fault("off_topic")
        limits = (self.unit_change.low or 0.0, self.unit_change.high or 0.0)
        found = [self.matches(reading, stated, limit) for limit in limits]
        places = [
            max(own, key=lambda at: (own[at], not reading.quantity(stated.tokens[at]).bare))
            for own in found
        ]
        if places[0] == places[1] and len(stated.sizes) > 1:
            places[1] = max(
                (at for at in stated.sizes if at != places[0]), key=found[1].__getitem__
            )
        match = min(own[at] for own, at in zip(found, places, strict=True))
        if "±" in stated.tokens and not match:
            margin = self.matches(reading, stated, (limits[1] - limits[0]) / 2)
            match = min(
                max(margin.values()),
                max(self.matches(reading, stated, self.unit_change.value).values()),
            )
        elif match:
            self._check_signs(reading, stated, places, limits, judgement)
        judgement.fault(*fault_of(match, "limits"))
        judgement.doubt(
            "log_units",
            match == Match.LOG_MISREAD and reading.quantity(stated.tokens[places[0]]).bare,
        )
        self.check_variable(reading, stated, judgement)
        self._check_meaning(reading, stated, judgement)
        return judgement.fault(
            "contradiction" if reading.hedges and len(stated.sizes) > 3 else None
        )

    def _check_signs(
        self,
        reading: Reading,
        stated: Stated,
        places: list[int],
        limits: tuple[float, float],
        judgement: Judgement,
    ) -> None:
        facing = self.orientation(reading, stated, Judgement()) if self.categorical else 1
        quantities = [reading.quantity(stated.tokens[at]) for at in places]
        signs = [stated_sign(reading, stated.tokens, at, stated.anchors) or 1 for at in places]
        if any(quantity.negative for quantity in quantities):
            signs = [-1 if quantity.negative else 1 for quantity in quantities]
        if any(sign * facing * limit < 0 for sign, limit in zip(signs, limits, strict=True)):
            judgement.fault("wrong_direction", "limits").doubt(
                "direction", limits[0] * limits[1] < 0 or len(set(signs)) > 1
            )

    def _check_meaning(self, reading: Reading, stated: Stated, judgement: Judgement) -> None:
        for sentence in sentences(reading.line):
            if reading.has(
                r"not (?:\S+ ){0,3}(?:mean|say|that|the same)|not (?:a |the )?(?:Q\d+|probability)",
                sentence,
            ):
                continue
            of_method = reading.has(OF_THE_METHOD, sentence)
            chance = reading.has(r"chance|probability|likely", sentence) and not of_method
            rows = not of_method and any(
                reading.quantity(q).near(100 - 100 * self.alpha)
                for q in re.findall(OF_THE_ROWS, sentence)
            )
            if rows or chance or reading.has(OF_THE_ESTIMATE, sentence):
                judgement.fault("interval_misread", "confidence").doubt(
                    "probability", chance and not rows and reading.has("true|population|real")
                )
        spans_zero = (self.unit_change.low or 0) < 0 < (self.unit_change.high or 0)
        if spans_zero and reading.has(
            r"(?:so|means|proves|therefore) "
            r"(?:(?!evidence|significant|may|might|could|can)\S+ ){0,5}no effect"
            r"|(?:is|equals?) (?:exactly|definitely) 0|(?:certain|know|proves) (?:\S+ ){1,6}is 0"
        ):
            judgement.fault("interval_misread", "confidence")
        if (
            not reading.names(self.subject)
            and not stated.anchors
            and not reading.has(OF_A_CHANGE)
            and reading.names(0)
        ):
            judgement.fault("interval_misread", "confidence")
        if (
            not reading.has(f"{CONFIDENCE}|{OF_THE_METHOD}")
            and "interval_misread" not in judgement.faults
        ):
            of_rows = any(
                quantity.near(100 - 100 * self.alpha, 0) for quantity in reading.quantities
            )
            judgement.fault(
                "interval_misread" if of_rows else "missing_evidence", "confidence"
            ).doubt("confidence")


def _with_shared_units(reading: Reading) -> Reading:
    """In "between 2 and 5 thousand dollars", the unit is said once for both."""
    for found in re.finditer(
        r"(Q\d+) (?:(?!Q\d|V\d)\S+ ){0,2}?(?:and|to|-|,|;|±|&) (?:(?!Q\d|V\d)\S+ ){0,3}?(Q\d+)",
        reading.line,
    ):
        first, second = (int(token[1:]) for token in found.groups()[:2])
        a, b = reading.quantities[first], reading.quantities[second]
        if b.dimension == "percent" and b.size in (90, 95, 99):
            continue
        if not a.dimension or a.dimension == b.dimension:
            scale = b.scale if a.scale == 1 and a.size < 100 * b.size else a.scale
            reading.quantities[first] = replace(
                a,
                dimension=b.dimension,
                unit_size=a.unit_size if a.dimension else b.unit_size,
                scale=scale,
            )
        elif b.bare:
            reading.quantities[second] = replace(
                b, dimension=a.dimension, unit_size=a.unit_size, scale=a.scale
            )
    return reading
