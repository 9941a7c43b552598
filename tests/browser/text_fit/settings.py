"""The settings of a site whose English is stretched."""

import os
from pathlib import Path

from config.settings import *  # noqa: F403

WHITENOISE_ROOT = Path(os.environ["STRETCHED_FOLDER"], "dist")
LOCALE_PATHS = [Path(os.environ["STRETCHED_FOLDER"], "locale")]
