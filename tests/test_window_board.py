"""What the board shows, and how it reads clicks, in any game."""


def test_the_best_move_gets_the_strongest_arrow(window):
    w = window("english", people="all")
    first, second, third, fourth = w.session.state.legal_moves[:4]
    w.board.show_arrows([first, second, third, fourth])
    weights = {(start, end): weight for start, end, _colour, weight in w.board.arrows["best"]}
    assert weights[first.path] > weights[second.path] > weights[third.path] == weights[fourth.path]
    assert len(w.board.find_withtag("arrows-best")) == 4
    w.board.show_arrows([])
    assert not w.board.find_withtag("arrows-best")
