"""The phrases that several sentences share, for one model. Templates know them as `say`."""

from reportgen.narration.phrases.base import bracketed
from reportgen.narration.phrases.changes import ChangePhrases
from reportgen.narration.phrases.equation import EquationPhrases
from reportgen.narration.phrases.predictors import PredictorPhrases
from reportgen.narration.phrases.rows import RowPhrases, not_data

__all__ = ["Phrases", "bracketed", "not_data"]


class Phrases(ChangePhrases, PredictorPhrases, EquationPhrases, RowPhrases):
    pass
