"""How often checks fire and intervals cover, on a known truth:  calibration.py [SAMPLES]"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

import pandas as pd
from measuring import print_row

sys.path.insert(0, str(Path(__file__).parent.parent))
from planted import covers
from planted_studies import CHECKS, COVERED, WORLDS

from reportgen import InputError

MOST_FALSE_ALARMS, LEAST_POWER, LEAST_COVERAGE = 0.1, 0.7, 0.89


def rates(name, samples):
    world, seen = WORLDS[name], []
    for seed in range(samples):
        try:
            analysis = world.analysis(seed)
        except InputError:  # a sample that happens to be separated
            continue
        seen.append({check: raised(analysis) for check, (raised, *_) in CHECKS.items()})
        seen[-1]["covers"] = name in COVERED and covers(world, analysis)
    return pd.DataFrame(seen).mean()


def listed(shares):
    return "; ".join(f"{name} {share:.0%}" for name, share in shares.items())


if __name__ == "__main__":
    samples = int(sys.argv[1]) if sys.argv[1:] else 1_000
    with ProcessPoolExecutor() as pool:
        found = pd.DataFrame(pool.map(rates, WORLDS, repeat(samples)), index=list(WORLDS))
    print_row("Check", "False alarms", "Found")
    holds = found["covers"][COVERED].min() >= LEAST_COVERAGE
    for check, (_, quiet, loud) in CHECKS.items():
        alarms, power = found[check][quiet], found[check][loud]
        print_row(check, listed(alarms), listed(power))
        holds &= alarms.max() <= MOST_FALSE_ALARMS and power.min() >= LEAST_POWER
    print("Coverage:", listed(found["covers"][COVERED]))
    sys.exit(not holds)
