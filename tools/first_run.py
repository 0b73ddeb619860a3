"""Runs the README's first commands, as written, in a fresh clone and a fresh environment."""

import os
import re
import subprocess
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).parent.parent

with tempfile.TemporaryDirectory() as scratch:
    clone, environment = Path(scratch, "clone"), Path(scratch, "environment")
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    venv.create(environment, with_pip=True)
    settings = os.environ | {"PATH": f"{environment / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    readme = (clone / "README.md").read_text("utf-8")
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", readme, re.M | re.S)
    first = dict(reversed(blocks))
    (clone / "houses.yaml").write_text(first["yaml"], encoding="utf-8")
    for commands in (first[""], first["sh"]):
        print(commands, end="", flush=True)
        subprocess.run(
            ["bash", "-ec", commands],
            cwd=clone,
            env=settings,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        for name in ("report.html", "report.pdf", "results.json"):
            # Removing each proves that it was written, and clears the way for the next command.
            (clone / "output" / "houses" / name).unlink()
