"""Real clients from PyPI, unchanged, against the real system."""

import pytest

pytest.register_assert_rewrite(f"{__package__}.line", f"{__package__}.room")
