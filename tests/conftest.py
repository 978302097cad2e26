import pytest

pytest.register_assert_rewrite("tests.command_line")
