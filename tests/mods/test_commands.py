import re
import subprocess
import sys

import pytest

from game.modding.discovery import discover


def test_a_new_mod_works_passes_its_own_test_and_is_never_overwritten(
    floodline, glance, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    status, output, _ = floodline("mods", "new", "my-gems")
    assert status == 0 and re.search(r'floodline island --mod ("?)my-gems\.py\1 ', output)
    assert glance("my-gems.py") == []
    subprocess.run([sys.executable, "-m", "pytest", "-q", "test_my_gems.py"], check=True, capture_output=True)
    assert floodline("mods", "new", "my-gems")[::2] == (2, "floodline: my-gems.py already exists\n")
    assert floodline("mods", "new", "../escape")[0] == 2


@pytest.mark.parametrize("mod", [it for it in discover() if it.origin == "bundled"], ids=lambda mod: mod.name)
def test_a_bundled_mod_passes_the_check_with_no_warning(glance, mod):
    assert glance(mod.path) == []
