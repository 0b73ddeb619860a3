"""Interpret a slope."""

import math
import re
from dataclasses import replace

from reportgen.grading.questions._changes import ChangeQuestion, Stated
from reportgen.grading.reading.amounts import Match, fault_of
from reportgen.grading.reading.directions import both_ways, signs_in, stated_sign
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement

# "More Y raises X by": the first variable acts on the second.
ACTS_ON = (
    r"(V\d+) (?:(?!V\d|,)\S+ ){0,3}(?:rais|increas|lower|reduc|decreas|boost|cut)\w* "
    r"(?:the |its |their )?(?:V\d+ )?(V\d+) by (?:about )?$"
)
FOR_EACH = r"(?:each|every|per) (?:(?:additional|extra) |(?:additional |extra )?\S+ of )(V\d+)"
# A restatement without figures: "so richer areas buy fewer".
GLOSS = r"(?<!\S)(?:so|therefore|meaning|thus) ((?:(?!Q\d|[.;])\S+(?: |$)){3,14})(?:\.|$)"


class Question(ChangeQuestion):
    ELEMENTS = {"size": 2, "direction": 2, "units": 1, "hold_constant": 1, "reference": 1}  # noqa: RUF012

    def elements(self) -> list[str]:
        unneeded = {"hold_constant": len(self.names) < 3, "reference": not self.categorical}
        return [name for name in self.value_elements() if not unneeded.get(name)]

    def mark(self, reading: Reading) -> Judgement:
        judgement, stated = Judgement(), self.read(reading)
        matches = self.matches(reading, stated, self.unit_change.value)
        if not matches:
            on_topic = reading.names(self.subject) and stated.held
            return judgement.fault("off_topic").doubt("no_size", on_topic)
        chosen = self._main_claim(reading, stated, matches)
        if (
            both_ways(reading, stated.text)
            or (reading.hedges and len(matches) > 1)
            or self._says_both(reading, stated, matches)
        ):
            judgement.fault("contradiction")
        elif self._is_swapped(reading, stated, chosen):
            judgement.fault("swapped_variables")
        else:
            match = matches[chosen]
            judgement.fault(*fault_of(match, "size"))
            self._check_direction(reading, stated, chosen, judgement)
            self.check_variable(reading, stated, judgement)
            self._note_doubts(reading, stated, matches, chosen, judgement)
        if not stated.held and "hold_constant" in self.weights:
            judgement.fault("missing_hold_constant", "hold_constant")
            unread = reading.has(
                r"same|other|others|else|fixed|constant|equal|rest|only|given|hold\w*|keep\w*",
                re.sub(r"than (\S+ ){0,3}other", "", reading.line),
            )
            judgement.doubt(
                "hold_constant",
                (unread or len(reading.surely_named(stated.text)) > 2)
                and judgement.faults.keys() == {"missing_hold_constant"},
            )
        return judgement

    def _main_claim(self, reading: Reading, stated: Stated, matches: dict[int, Match]) -> int:
        """A false amount outweighs a right coefficient quoted beside it, unless it is denied."""

        def quantity_at(at: int) -> tuple[bool, bool]:
            denied = "not" in stated.tokens[max(0, at - 3) : at]
            return reading.quantity(stated.tokens[at]).bare, denied

        false = [
            at
            for at, m in matches.items()
            if m in (Match.FALSE_UNIT, Match.LOG_MISREAD) and not any(quantity_at(at))
        ]
        right = [at for at, m in matches.items() if m == Match.RIGHT and not quantity_at(at)[0]]
        if false and (
            not right
            or (
                len(stated.steps) == 1
                and false[-1] > right[-1]
                and stated.tokens[false[-1] - 1] in ("is", "=", "or", "so")
            )
        ):
            return false[0]
        return max(matches, key=lambda at: (matches[at], not quantity_at(at)[0], -at))

    def _says_both(self, reading: Reading, stated: Stated, matches: dict[int, Match]) -> bool:
        """Whether two sentences give the same size with opposite directions."""
        signs, start = set(), 0
        ends = [
            at
            for at, token in enumerate(stated.tokens)
            if token in (".", ";", "which", "but", "ie")
        ]
        for end in (*ends, len(stated.tokens)):
            part = stated.tokens[start:end]
            for at in (
                at for at, match in matches.items() if start <= at < end and match >= Match.NO_UNIT
            ):
                sign = stated_sign(
                    reading,
                    part,
                    at - start,
                    [a - start for a in stated.anchors if start <= a < end],
                )
                if self.categorical:
                    sign *= self.orientation(reading, replace(stated, tokens=part), Judgement())
                signs.add(sign)
            start = end
        return {1, -1} <= signs

    def _is_swapped(self, reading: Reading, stated: Stated, chosen: int) -> bool:
        """Whether the outcome takes the step, and the predictor changes by the size."""
        if self.categorical:
            return False
        lead_in = " ".join(stated.tokens[:chosen]) + " "
        if acted := re.search(ACTS_ON, lead_in):
            from_outcome = reading.mention(acted[1]).variables & {0, self.subject} == {0}
            if from_outcome and reading.surely_named(acted[2]) == {self.subject}:
                return True
        if any(reading.mention(t).variables == {0} for t in re.findall(FOR_EACH, stated.text)):
            return reading.names(self.subject, " ".join(lead_in.split()[-3:])) or (
                stated.owners[chosen] == {self.subject}
            )
        quantity, measures = reading.quantity(stated.tokens[chosen]), reading.lexicon.measures
        own_unit = quantity.dimension == measures[self.subject].dimension != measures[0].dimension
        of_predictor = stated.owners[chosen] == {self.subject}
        steps_outcome = any(
            owner == {0} and reading.quantity(stated.tokens[at]).size in (1, measures[0].scale)
            for at, owner in stated.owners.items()
            if at != chosen
        )
        if steps_outcome:
            return own_unit or of_predictor
        return own_unit and of_predictor and quantity.dimension not in ("", "percent")

    def _check_direction(
        self, reading: Reading, stated: Stated, chosen: int, judgement: Judgement
    ) -> None:
        sign = stated_sign(reading, stated.tokens, chosen, stated.anchors)
        facing = self.orientation(reading, stated, judgement) if self.categorical else 1
        if (sign or 1) * facing * self.unit_change.value < 0:
            tangled = len(signs_in(stated.tokens)) > 2 + (not self.categorical)
            turned_round = facing < 0 and len(stated.tokens) > 22
            judgement.fault("wrong_direction", "direction")
            judgement.doubt("direction", not sign or tangled or turned_round)
        elif not self.categorical and (gloss := re.search(GLOSS, stated.text)):
            signs = signs_in(gloss[1].split())
            if len(signs) == 2 and math.prod(signs) * self.unit_change.value < 0:
                judgement.fault("contradiction").doubt("direction")

    def _note_doubts(
        self,
        reading: Reading,
        stated: Stated,
        matches: dict[int, Match],
        chosen: int,
        judgement: Judgement,
    ) -> None:
        quantity = reading.quantity(stated.tokens[chosen])
        others = [
            reading.quantity(stated.tokens[at]) for at in matches if matches[at] < Match.NO_UNIT
        ]
        rival = any(
            not q.bare and q.dimension == quantity.dimension for q in others
        ) and not reading.has("ci|interval|between|confidence")
        judgement.doubt("other_figures", matches[chosen] == Match.RIGHT and rival)
        judgement.doubt("other_figures", matches[chosen] < Match.NO_UNIT and len(stated.owners) > 2)
        judgement.doubt("log_units", matches[chosen] == Match.LOG_MISREAD and quantity.bare)
        judgement.doubt(
            "percent",
            matches[chosen] == Match.FALSE_UNIT
            and reading.lexicon.measures[0].dimension == "percent",
        )
        judgement.doubt(
            "variable",
            not reading.names(self.subject)
            and not stated.anchors
            and judgement.verdict == "correct"
            and not self.categorical,
        )
