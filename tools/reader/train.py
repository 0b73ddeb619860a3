"""Fine-tune the reader on answers/, and write it into the package:  train.py EPOCHS

It needs torch, transformers and onnx besides reportgen, and downloads the encoder by name.
It goes on from output/reader.pt if that is there, so delete it to start afresh.
"""

import random
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import torch
from composed import composed
from labelled import FOLDER, Answer, roles_of, scenario
from network import export, pretrained
from torch.nn import functional

from reportgen.config.assignment import QuestionSpec
from reportgen.errors import InputError
from reportgen.grading.marking import lexicon_of
from reportgen.grading.questions import ask
from reportgen.grading.questions._prose import InWords
from reportgen.grading.reading import learned
from reportgen.grading.reading.claims import ROLES, STATEMENTS
from reportgen.grading.reading.masking import masked
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import OMISSIONS
from reportgen.grading.wording import Wording

CHECKPOINT = Path("output", "reader.pt")
BATCH, RATE, HEAD_RATE, UNKNOWN = 32, 1.5e-4, 1e-3, -1.0
# The share of answers that are seen with their names unmasked, as an unknown synonym would be.
UNMASKED = 0.12
# The share that are seen without the legend of names.
NO_LEGEND = 0.15
# The share of sound answers that are altered, and the composed answers for each written one.
ALTERED, COMPOSED = 0.2, 0.22
# The share of reportgen's own model answers that it learns from.
MODEL_ANSWERS = 0.25
PAIRS = (
    "more less, higher lower, increase decrease, increases decreases, increased decreased, "
    "increasing decreasing, rises falls, rise fall, up down, above below, raises lowers, "
    "gain loss, "
    "longer shorter, older younger, heavier lighter, bigger smaller, adds subtracts, gains loses"
)
ANTONYMS = dict(pair.split() for pair in PAIRS.split(", "))
ANTONYMS |= {second: first for first, second in ANTONYMS.items()}
ANTONYMS |= {"fewer": "more", "drops": "rises", "drop": "rise", "cuts": "boosts", "boosts": "cuts"}
OPPOSITE = {"up": "down", "rejects": "retains", "first_wins": "second_wins"}
OPPOSITE |= {second: first for first, second in OPPOSITE.items()}
POINTING = ("slope", "interval", "slope_at", "interaction", "odds_ratio", "omitted_bias")
ALTERABLE = ("slope", "interval", "slope_at", "significance", "joint", "odds_ratio")
DECIDING = ("significance", "joint", "compare")


def statements_of(question, faults, cast):
    """What the answer says, as far as its faults and the right answer show it."""
    if "off_topic" in faults:
        return {"off_topic": 1, "contradiction": 0}
    if "contradiction" in faults:
        return {"off_topic": 0, "contradiction": 1}
    codes = (*question.STATED, "off_topic", "contradiction", "false_claim", "missing_units")
    said = {code: int(code in faults) for code in (*codes, "wrong_units", "log_misread")}
    # An error that this kind of question has no other name for is a false claim.
    named = {*said, *OMISSIONS, "wrong_value", "wrong_direction"}
    named |= (
        {"wrong_decision", "wrong_variable", "swapped_variables"} if cast.ask in DECIDING else set()
    )
    said["false_claim"] |= bool(faults - named)
    if (
        faults & {"wrong_units", "log_misread", "swapped_variables"}
        or "units" not in question.weights
    ):
        del said["missing_units"]
    muddled = faults & {"swapped_variables", "wrong_variable", "interaction_misread"}
    if cast.ask == "turning_point":
        right, wrong = ("peak", "trough")[:: 1 if question.point.peak else -1]
        said |= {
            right: not faults & {"wrong_direction", "missing_shape"},
            wrong: "wrong_direction" in faults,
        }
    elif cast.ask in POINTING and not muddled:
        right = getattr(question, "direction", None) or (
            "up" if question.unit_change.value > 0 else "down"
        )
        if "wrong_direction" in faults:
            said[right] = 0
        elif cast.ask != "interval" or not faults - OMISSIONS:
            said |= {own: int(own == right) for own in ("up", "down", "either_way")}
    elif cast.ask in ("significance", "joint") and not muddled:
        right = "rejects" if question.decision.significant else "retains"
        said[OPPOSITE[right]] = int("wrong_decision" in faults)
        if "wrong_decision" in faults or "missing_evidence" not in faults:
            said[right] = int("wrong_decision" not in faults)
    elif cast.ask == "compare":
        right = "first_wins" if question.pair[0] == cast.subject else "second_wins"
        lost = bool(
            faults & {"wrong_decision", "wrong_variable", "wrong_direction", "swapped_variables"}
        )
        if lost or not faults - OMISSIONS:
            said |= {right: int(not lost), OPPOSITE[right]: int(lost)}
    return said


def model_answers(config, questions):
    """reportgen's own answers are sound too. Their figures have no labelled roles."""
    fit, more = next(iter(questions.values())).fit, {}
    for column in fit.design.columns[1:]:
        for kind in ("slope", "interval", "significance"):
            with suppress(InputError):
                spec = QuestionSpec(ask=kind, term=column.term)
                more[f"{kind} {column.term}"] = ask(fit, spec, config.alpha)
    every = questions | more
    for worded in Wording(config, "m", every).questions:
        yield every[worded.name], Answer(worded.name, set(), worded.answer, None)


def written(question, answer, reading, roles, rng):
    """A labelled answer's words, each with its role if it is a number; and what it says."""
    cast = question.cast
    cast = replace(cast, legend=rng.random() >= NO_LEGEND)
    if cast.ask == "compare" and rng.random() < 0.5:
        cast = replace(cast, subject=cast.second, second=cast.subject)
    pairs, words = masked(reading, cast), []
    hidden = (
        rng.choice(["[y]", "[x]", "[other]"]) if not cast.second and rng.random() < UNMASKED else ""
    )
    start = [word for word, _ in pairs].index(":") + 1
    last = {at: place for place, (_, at) in enumerate(pairs)}
    for place, (word, at) in enumerate(pairs):
        role = roles.get(at) if last[at] == place and "off_topic" not in answer.faults else None
        named = word == hidden and place >= start
        plain = reading.mention(reading.tokens[at]).words if named else [word]
        words += [(own, role) for own in plain]
    said = statements_of(question, answer.faults, cast)
    heading, words = words[:start], words[start:]
    if rng.random() < ALTERED and not answer.faults - OMISSIONS and cast.ask in ALTERABLE:
        # A synonym that stays beside its mask would belie an exchange of masks.
        exact = all(
            reading.lexicon.own_words.issuperset(own.words) and not own.hint
            for own in reading.mentions
        )
        words, said = altered(words, said, cast, exact, rng)
    return heading + words, said


def altered(words, said, cast, exact, rng):
    """A sound answer with one change whose effect is certain, so that only that differs."""
    text = [word for word, _ in words]

    def exchanged(*pairs):
        other = dict(pairs) | {second: first for first, second in pairs}
        return [(other.get(word, word), role) for word, role in words]

    turned, options = said | {"up": said.get("down"), "down": said.get("up")}, []
    if said.get("up") or said.get("down"):
        pointing = [place for place, word in enumerate(text) if word in ANTONYMS]
        if (
            exact
            and {"[level]", "[base]"} <= set(text)
            and text.count("[level]") + text.count("[base]") == 2
        ):
            options += [(exchanged(("[level]", "[base]")), turned)] * 2
        if (
            1 <= len(pointing) <= 2
            and len(text) < 36
            and not {"minus", "+", "fraction", "multiple"} & set(text)
        ):
            place = rng.choice(pointing)
            options += [
                ([*words[:place], (ANTONYMS[text[place]], None), *words[place + 1 :]], turned)
            ] * 3
        if exact and {"[x]", "[y]"} <= set(text) and "category" not in cast.notes:
            options.append(
                (exchanged(("[x]", "[y]"), ("[of x]", "[of y]")), {"swapped_variables": 1})
            )
    if exact and "[x]" in text and "wrong_variable" in said and "category" not in cast.notes:
        options.append(
            (exchanged(("[x]", "[other]"), ("[of x]", "[of other]")), {"wrong_variable": 1})
        )
    if "alternative" in text and "null" in text and not said.get("missing_hypotheses", 1):
        first, second = text.index("null"), text.index("alternative")
        own = list(words)
        own[first], own[second] = own[second], own[first]
        options += [(own, {"wrong_hypotheses": 1})] * (first < second)
    return rng.choice(options) if options else (words, said)


def example(words, said):
    pieces, places = learned.encoded([(word, place) for place, (word, _) in enumerate(words)])
    tags = [ROLES.index(words[at][1]) if at >= 0 and words[at][1] else -100 for at in places]
    return pieces, tags, [float(said.get(name, UNKNOWN)) for name in STATEMENTS]


def batches(examples, rng):
    """Answers of like length go together, as padding is wasted work."""
    examples.sort(key=lambda own: len(own[0]) + 8 * rng.random())
    groups = [examples[at : at + BATCH] for at in range(0, len(examples), BATCH)]
    rng.shuffle(groups)
    for group in groups:
        pieces, tags, said = zip(*group, strict=True)
        length = -(-max(map(len, pieces)) // 8) * 8
        padded = (
            [[*own, *[fill] * (length - len(own))] for own in rows]
            for rows, fill in ((pieces, 0), (tags, -100))
        )
        yield *map(torch.tensor, padded), torch.tensor(said, dtype=torch.float)


def trained(model, labelled, epochs):
    rng, extra = random.Random(0), int(COMPOSED * len(labelled))
    steps = epochs * -(-(len(labelled) + extra) // BATCH)
    heads = [own for name, own in model.named_parameters() if not name.startswith("encoder")]
    inner = [own for own in model.encoder.parameters() if own.requires_grad]
    optimiser = torch.optim.AdamW(
        [{"params": inner}, {"params": heads}], weight_decay=0.01, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        [RATE, HEAD_RATE],
        steps,
        pct_start=0.06,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    model.train()
    for epoch in range(epochs):
        losses = []
        drawn = [*(written(*own, rng) for own in labelled), *(composed(rng) for _ in range(extra))]
        for pieces, tags, said in batches([example(*own) for own in drawn], rng):
            with torch.autocast("cpu", torch.bfloat16):
                stated, _, roles = model(pieces)
            each = functional.binary_cross_entropy_with_logits(
                stated.float(), said.clamp(0), reduction="none"
            )
            tagging = functional.cross_entropy(
                roles.float().flatten(0, 1), tags.flatten(), reduction="sum"
            )
            loss = ((each * (said != UNKNOWN)).sum() + tagging / 2) / BATCH
            loss.backward()
            torch.nn.utils.clip_grad_norm_(inner, 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            losses.append(loss.item())
        print(f"epoch {epoch + 1}: loss {sum(losses) / len(losses):.3f}", flush=True)
    return model.eval()


if __name__ == "__main__":
    torch.manual_seed(0)
    CHECKPOINT.parent.mkdir(exist_ok=True)
    model, labelled, rng = pretrained(), [], random.Random(0)
    for path in sorted(FOLDER.glob("*.yaml")):
        config, questions, answers = scenario(path)
        own = [(questions[answer.question], answer) for answer in answers]
        share = 1 if path.name.startswith("more-") else MODEL_ANSWERS
        own += [pair for pair in model_answers(config, questions) if rng.random() < share]
        for question, answer in own:
            reading = Reading(answer.text, lexicon_of(config, question.fit))
            if isinstance(question, InWords) and reading.tokens:
                roles = {} if answer.figures is None else roles_of(answer, reading)
                labelled.append((question, answer, reading, roles))
    if CHECKPOINT.exists():
        model.load_state_dict(torch.load(CHECKPOINT))
    torch.save(trained(model, labelled, int(sys.argv[1])).state_dict(), CHECKPOINT)
    export(model)
