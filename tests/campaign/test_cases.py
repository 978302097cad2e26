from tests.command_line import cases, check_case


@cases("campaign*.yaml")
def test_worked_case(command, case, tmp_path):
    check_case(command, case, tmp_path)
