"""What commands say beside their answer."""

from pathlib import Path

import pytest

from tests.support import TINY, engine


@pytest.mark.parametrize(("value", "operator"), [("+3", "$add"), ("200%", "$multiply")])
def test_a_setting_that_looks_like_a_change_gets_a_warning_each_time(value, operator):
    for _ in ("cold", "cached"):
        done = engine("show", "enemies.rat.hp", "--mod", TINY, "--set", f"enemies.rat.hp={value}")
        assert done.status == 0 and "looks-relative" in done.err and operator in done.err
