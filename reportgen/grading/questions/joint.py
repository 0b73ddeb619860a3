"""Test all the slopes together."""

import re

from reportgen.findings.diagnostics.quality import quality
from reportgen.findings.hypotheses.tests import Decision, joint
from reportgen.grading.questions._tests import TestQuestion
from reportgen.grading.reading.hypotheses import DISCLAIMED, Hypotheses
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement

AS_A_GROUP = (
    r"SOME|some|jointly|joint|together|collectively|group|whole|overall|combined|set"
    r"|simultaneously|any"
)
EACH = r"each|every|all|both|individually|separately"
MATTERS = (
    r"significant\w*|matters?|affects?|effect|nonzero|≠|not 0|important|different from 0|related"
    r"|useful|impact|influences?"
)


class Question(TestQuestion):
    def prepare(self) -> Decision:
        if len(self.names) < 2:
            raise self.refusal("the model has no predictors")
        return self.testable(joint(self.fit, quality(self.fit), self.alpha))

    def wrongly_stated(self, reading: Reading, stated: Hypotheses) -> bool:
        alternative, several = stated.alternative or "", len(self.decision.columns) > 1
        of_all = reading.has(
            rf"{EACH}|none|≠ (?:B\w+ )?≠|≠ B\w+|B\w+ (?:,|=) B\w+|0 (?:,|and) B\w+", alternative
        )
        of_some = reading.has(rf"{AS_A_GROUP}|or|not (?:\S+ )?(?:all|every)|H0|model", alternative)
        with_intercept = self.fit.design.intercept and reading.has("B0 =", stated.null or "")
        of_one = several and reading.has(r"^(?:: )?B\d = 0 ?,?$", (stated.null or "").strip())
        if several and of_all and not of_some:
            return True
        lenient = Hypotheses(
            stated.null,
            None
            if of_some
            and reading.has("SOME|some|not", alternative)
            and not reading.has(
                r"SOME (?:\S+ ){1,4}(?<!not )(?:=|is) 0", alternative.replace("not all", "")
            )
            else stated.alternative,
            "",
        )
        return with_intercept or of_one or super().wrongly_stated(reading, lenient)

    def check_conclusion(
        self, reading: Reading, stood_behind: list[str], judgement: Judgement
    ) -> list[str]:
        kept = []
        # An aside between commas does not part "all four" from "are significant".
        joined = re.findall(
            r"(?:all|each|every) (?:[^\s.;,]+ ){1,4}, (?:[^\s.;,]+ ){1,5}, (?:is|are) [^.;,]+",
            reading.line,
        )
        for clause in (*stood_behind, *joined):
            of_each = reading.has(
                rf"(?:{EACH}) (?:\S+ ){{0,9}}(?:{MATTERS})"
                rf"|(?:{MATTERS}) (?:\S+ )?(?:individually|separately)",
                clause,
            )
            denied = reading.has(rf"{DISCLAIMED}|not|no|none|SOME", clause)
            grouped = reading.has(AS_A_GROUP, clause) and not reading.has(
                "each|every|individually|own", clause
            )
            none_zero = reading.has(
                r"(?:none|no) (?:\S+ ){1,5}(?:is|are|equals?) 0", clause
            ) and not reading.has(DISCLAIMED, clause)
            if (none_zero or (of_each and not denied and not grouped)) and len(self.names) > 2:
                judgement.fault("all_significant", "conclusion")
            of_single = reading.has(
                r"individual\w*|own|alone|separately|each|every|some", clause
            ) or (
                reading.has(r"although|though|but|while|however|even", clause)
                and reading.surely_named(clause) - {0}
            )
            if not (of_single and (denied or reading.has("insignificant", clause))):
                kept.append(clause)
        return kept
