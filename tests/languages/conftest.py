"""The tour and the chosen screens are shared with tools/make_pictures.py."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "tools"))
