"""Interpret R²."""

import re

from reportgen.findings.diagnostics.quality import Quality, quality
from reportgen.grading.questions import Asked
from reportgen.grading.reading.sentences import clauses
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement

VARIATION = (
    r"vari(?:ation|ance|ability|ations|ances|es|ety)|var|vary|varying|differences?|differs?"
    r"|spread|fluctuations?|dispersion|changes?|movements?|scatter|squares|sst|tss|ups"
)
EXPLAINED = (
    r"expla\w*|explica\w+|account\w*|captur\w+|due|attribut\w+|caused|determined|describ\w+"
    r"|predict\w*|comes?|driven|covers?|picks?|traced|because|down to|tells?|tracks?|responsible"
)
LEFT_OVER = (
    r"unexplained|unaccounted|not (?:\S+ ){0,2}(?:explain\w*|account\w*|captur\w+)|left|leaves?"
    r"|leaving|remain\w*|other|rest|error|residuals?|miss\w+|noise|fails?|outside"
)
MISREADINGS = (
    r"% of (?:the |all |our )*(?:time|cases|points|data points|observations|predictions|sample"
    r"|people|values|dots)"
    r"|accura\w+|% (?:correct|right|chance|probability|sure|confident|likely|reliable"
    r"|significant)|correctly"
    r"|(?:on|near|close to|fit|fits) the (?:\S+ )?line"
    r"|(?:up|down|increases?|decreases?|rises?|falls?) by"
    r"|correlation (?:\S+ ){0,7}(?:is|of|=) Q\d+|% correlat\w+"
)


class Question(Asked):
    ELEMENTS = {"value": 1, "meaning": 2}  # noqa: RUF012

    def prepare(self) -> Quality:
        self.found = quality(self.fit)
        if self.found.r_squared is None or len(self.names) < 2:
            raise self.refusal("the model has no R²")
        return self.found

    def mark(self, reading: Reading) -> Judgement:
        judgement, share = Judgement(), self.found.r_squared or 0.0

        def gives(value: float, text: str) -> bool:
            return any(
                q.near(value, self.spec.tolerance / 2, factor)
                for q in reading.quantities_in(text)
                for factor in ((0.01,) if q.dimension == "percent" else (1, 0.01))
            )

        if not reading.quantities:
            return judgement.fault("off_topic")
        parts = [
            part
            for part in clauses(reading.line)
            if not reading.has(r"not (?:\S+ )?(?:mean|say|imply|prove|tell)", part)
        ]
        explained = [
            part
            for part in parts
            if reading.has(EXPLAINED, part)
            and not reading.has(LEFT_OVER, re.sub(r"other (?:V\d+|variables|predictors)", "", part))
        ]
        left_over = [
            part for part in parts if reading.has(LEFT_OVER, part) and part not in explained
        ]
        right = gives(share, reading.line) or any(gives(1 - share, part) for part in left_over)
        percentages = [
            p for p in explained if "%" in p.split() and not reading.has(r"adj\w*|alone|own", p)
        ]
        if not right or (
            percentages
            and not any(
                q.near(100 * share, 0.04)
                for part in percentages
                for q in reading.quantities_in(part)
            )
        ):
            judgement.fault("wrong_value", "value")
        if (
            reading.hedges
            and len({q.size for q in reading.quantities if q.dimension == "percent"}) > 1
        ):
            return Judgement().fault("contradiction")
        backwards = any(
            gives(share, part)
            and not gives(1 - share, part)
            and reading.has(r"unexplained|not", part)
            for part in left_over
        )
        if backwards or (
            any(reading.has(MISREADINGS, part) for part in parts)
            and not (
                reading.has(VARIATION) and percentages and not reading.has(r"so|means|meaning")
            )
        ):
            return judgement.fault("r_squared_misread", "meaning")
        if not (explained or left_over):
            return judgement.fault("r_squared_misread", "meaning").doubt(
                "meaning", right and reading.has(VARIATION)
            )
        if not reading.has(VARIATION):
            return judgement.fault("r_squared_misread", "meaning").doubt("meaning", right)
        varying = re.search(
            rf"(?:{VARIATION}) (?:in|of) (?:(?!by|is|can)[a-z(]+ ){{0,3}}?(V\d+|independent"
            r"|predictors|explanatory|xs?\b|regressors)",
            reading.line,
        )
        if (
            varying
            and (varying[1][0] != "V" or 0 not in reading.mention(varying[1]).variables)
            and not reading.names(0, " ".join(reading.line[varying.end() :].split()[:1]))
        ):
            clear = reading.names(0) or varying[1][0] != "V"
            other = "wrong_variable" if reading.surely_named(varying[1]) else None
            return judgement.fault("swapped_variables" if clear else other, "meaning").doubt(
                "variable", not clear
            )
        of_all = reading.has(
            r"model|regression|variables|predictors|regressors|factors|xs|together|others?|etc|equation|these|they|all|and"
        )
        if (
            len(self.names) > 2
            and len(reading.surely_named(reading.line) - {0}) == 1
            and not of_all
        ):
            judgement.fault("wrong_variable", "meaning").doubt(
                "variable", not reading.has("alone|itself|own|only")
            )
        return judgement
