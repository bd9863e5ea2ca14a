from gui_tk.rule_change import changing
from pybridge.play.rules import rules_of


def test_a_move_made_while_new_rules_are_tried_is_carried_over(window, tmp_path):
    file = tmp_path / "same.pl"
    file.write_text(":- variant_of(english).\n")
    ui = window("english", people="all")
    put_in_force = changing(ui.app, lambda: rules_of(file)).wait()
    ui.session.play("11-15")
    put_in_force()
    assert [node.state.rules.file for node in ui.session.line()] == [file, file]
