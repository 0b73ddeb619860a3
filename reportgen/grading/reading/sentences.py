"""Parts of an answer: its clauses, and the part that says what is held constant."""

import re

from reportgen.grading.reading.tokens import Reading

CLAUSE_END = re.compile(
    r" (?:[.;,:!?()]|->|(?=(?:but|although|though|however|so|because|since|therefore|thus|hence"
    r"|while|whereas)(?: |$))) ?"
)
SENTENCE_END = re.compile(r" [.;!?](?: |$)")
_THINGS = (
    r"(?:V\d+|log|and|or|same|the|its|their|his|her|of|for|in|a|all|,|&|/|\(|\)|-|number|level"
    r"|amount|years?|status|type|whether|also)"
)
_LIST = rf"(?: {_THINGS}){{0,24}}"
_OTHERS = r"(?:other|others|else|rest|remaining|everything|all|things|nothing|both)"
_STEADY = (
    r"(?:constants?|const|fix|fixed|equals?|same|unchanged|steady|identical|alike|still|static"
    r"|stable|controlled|frozen|untouched|as (?:is|it is|they are)|accounted for|into accounts?"
    r"|into consideration|in place|put|alone|where they (?:are|were)|as before|flat|locked)"
)
_NO_CHANGE = r"(?:(?:do|does|did|are|is) not (?:chang|vary|mov)\w*|not chang\w+)"
HELD_CONSTANT = re.compile(
    "|".join(
        rf"(?<!\S){pattern}(?!\S)"
        for pattern in (
            r"ceteris|cp|c\.p",
            r"(?:hold|holds|holding|assuming|assume|provided|supposing|given|keep|keeps|keeping"
            r"|leaving|leave|fixing|fix|treating|maintain"
            r"|maintaining) (?:the )?(?:other Q\d+ )?(?:(?!Q\d)[^\s.;]+ "
            rf"){{0,16}}?{_STEADY}{_LIST}",
            r"(?:control|controls|controlling|controlled|adjusting|adjusted|accounting|allowing"
            rf"|correcting|account) for(?: {_OTHERS})?{_LIST}",
            r"(?:fixing|net of|regardless of|independent of|independently of|conditional on"
            r"|partialling out|taking (?:into )?account(?: of)?|after removing"
            rf"|over and above){_LIST}",
            r"(?:given|with|at) (?:the |all |all the )?(?:other|rest|fixed|constant|given"
            rf"|unchanged){_LIST}",
            rf"(?:for|of|at|with) (?:a |any )?(?:given|fixed|constant){_LIST}",
            r"(?:alike|match\w*|agree|similar|equal|same|identical)(?: her| him| it| them)? "
            rf"(?:on|in|for) (?:the |all |every |their )*(?:{_OTHERS}|V\d+){_LIST}",
            rf"(?:being|remaining|staying) {_STEADY}{_LIST}"
            r"|same \S+ (?:\S+ )?(?:,|and) (?:the )?same",
            rf"{_OTHERS} (?:Q\d+ )?(?:(?!Q\d)[^\s.;]+ ){{0,6}}?(?:{_STEADY}|{_NO_CHANGE}|held|=)",
            r"(?:(?:V\d+|,|and|&|/) ){0,12}V\d+ "
            r"(?:(?:are|is|being|stay|stays|staying|remain|remains|remaining|held|kept|left"
            r"|taken|all|both|the|were|was|type|status"
            rf"|level) ){{0,4}}(?:{_STEADY}(?! V)|{_NO_CHANGE}|held)",
            rf"(?:held|kept|stays?|staying|remains?|remaining) (?:the )?{_STEADY}",
            rf"(?:same|identical|equal|similar|matching|equally)(?: {_THINGS}| same){{0,4}} "
            rf"V\d+(?: {_THINGS}| same){{0,20}}",
            r"otherwise (?:the )?(?:identical|similar|same|equal|alike|comparable|equivalent)"
            r"|comparable|identical|equivalent (?!to)\w+|like for like",
            r"(?:same|alike|similar|equal) (?:in|on) (?:every|all)\w*"
            r"|same (?:\S+ ){0,2}(?:other|characteristics|features|values|otherwise|everything)",
            r"(?:nothing|not anything) else"
            r"|(?:no|without)(?: any)? (?:other )?chang\w+ "
            r"(?:in |to )?(?:the |any )?(?:other|anything|rest|V\d+)\w*" + _LIST,
            r"no other (?:\S+ )?chang\w+|only (?:\S+ ){0,2}(?:changes|changing|difference)"
            r"|differ\w* only|only differ\w*",
        )
    )
)
DENIED = re.compile(r"(?:not|never|no need to|^(?!.* than ).*without)(?: [a-z]+)? $")


def clauses(text: str) -> list[str]:
    return [clause.strip() for clause in CLAUSE_END.split(f" {text} ") if clause.strip()]


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in SENTENCE_END.split(f" {text} ") if sentence.strip()]


def without_held(reading: Reading, subject: int) -> tuple[str, bool]:
    """The answer less what it says is held constant, and whether it says so."""
    held = False

    def removed(found: re.Match[str]) -> str:
        nonlocal held
        held = held or not DENIED.search(reading.line[: found.start()])
        # A list of what is held can run on into the main clause, whose variables must stay.
        main = [
            t for t in re.findall(r"V\d+", found[0]) if reading.mention(t).variables <= {0, subject}
        ]
        return " ".join(["HELD", *main])

    return " ".join(HELD_CONSTANT.sub(removed, reading.line).split()), held
