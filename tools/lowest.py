"""Prints, as constraints for pip, the lowest version that pyproject.toml allows of each library."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
extras = project["optional-dependencies"]
used = [own for name, needs in extras.items() if name not in ("all", "dev") for own in needs]
for requirement in (*project["dependencies"], *used):
    name, version = re.match(r"([\w-]+)>=([\d.]+)", requirement).groups()
    print(f"{name}=={version}")
