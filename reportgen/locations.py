"""Where the program's own files are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel has the templates inside the package. A clone has them beside it, and Python imports
# the clone whenever it is the working folder, whatever is installed.
TEMPLATES = (PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent) / "templates"
