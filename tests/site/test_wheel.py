"""The wheel that the site serves is one that an installer takes, and needs nothing else."""

import subprocess
import sys

from uv import find_uv_bin

from pyice.site.packing import write_wheel
from pyice.site.paths import SOURCE
from tests.public_api import PACKAGES


def test_it_installs_with_no_index_and_has_every_public_package(tmp_path):
    install = [
        "pip",
        "install",
        "--no-index",
        "--no-cache",
        "--python",
        sys.executable,
        "--target",
        tmp_path / "lib",
    ]
    subprocess.run([find_uv_bin(), *install, write_wheel(tmp_path)], check=True, capture_output=True)
    subprocess.run(
        [sys.executable, "-ES", "-c", f"import {', '.join(PACKAGES)}"], cwd=tmp_path / "lib", check=True
    )
    [licence] = tmp_path.glob("lib/pyice_rpg-*.dist-info/licenses/LICENSE")
    assert licence.read_text(encoding="utf-8") == (SOURCE / "LICENSE").read_text(encoding="utf-8")
