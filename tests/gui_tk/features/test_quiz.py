"""The quiz, with real events."""

from gui import on_canvas, picks
from PIL import Image

from pybridge.trees.recording import TEXTBOOK_EXAMPLE


def middle(canvas, question):
    drawn = canvas.drawing.nodes[question]
    return canvas.at(drawn.x, drawn.y + drawn.height / 2)


def test_a_class_marks_the_tree_is_checked_and_mends_it(window):
    ui = window(people="all")
    lab = ui.view("quiz")
    canvas = lab.canvas
    ui.enter(lab.typed, TEXTBOOK_EXAMPLE)
    assert " ".join(filter(str.isdigit, on_canvas(lab))) == "3 12 8 2 4 6 14 5 2"
    _first, second, third = lab.quiz.root.children
    ui.push("check")
    assert on_canvas(lab).count("?") == 4
    ui.key("Return", "3", "Return", "less", "2", "Return", "1", "4", "Return", "3", widget=canvas)
    ui.click_at(canvas, *canvas.at(*canvas.drawing.nodes[second.children[1]].on_edge()))
    ui.click_at(canvas, *middle(canvas, third.children[2]))
    ui.push("check")
    assert "right: 3 of 4. Pruned branches found: 1 of 2. " in lab.status["text"]
    assert (on_canvas(lab).count("✓"), on_canvas(lab).count("✗")) == (4, 3)
    ui.key("x", "Up", "2", "Down", "Left", "x", widget=canvas)
    assert "✗" not in on_canvas(lab)
    assert ui.view("quiz") is lab
    ui.push("check")
    assert lab.status["text"].startswith("All correct!")
    ui.push("clear")
    assert "≤ 2" not in on_canvas(lab)
    ui.push("answers")
    assert "≤ 2" in on_canvas(lab)
    ui.click_at(canvas, *middle(canvas, second.children[2]))
    assert "α = 3 ≥ β = 2" in lab.status["text"]
    ui.push("answers")
    assert "≤ 2" not in on_canvas(lab)


def test_seeds_repeat_and_bad_input_keeps_the_quiz(window):
    ui = window(people="all")
    lab = ui.view("quiz")
    first = lab.typed.get()
    ui.push("random")
    assert (lab.seed.get(), lab.typed.get() == first) == ("2", False)
    ui.enter(lab.seed, "1")
    assert lab.typed.get() == first
    for box, text in ((lab.typed, "[1,"), (lab.depth, "9"), (lab.seed, "abc")):
        lab.tell("")
        ui.enter(box, text)
        assert (str(lab.status["style"]), lab.quiz.text) == ("Alarm.TLabel", first)


def test_saving_the_handout_its_answers_and_a_search(window, tmp_path):
    def save(button, name):
        picks(ui, tmp_path / name)
        ui.push(button)
        return tmp_path / name

    ui = window(people="all")
    lab = ui.view("quiz")
    ui.enter(lab.typed, TEXTBOOK_EXAMPLE)
    ui.push("answers")
    assert "≤ 2" not in save("handout", "quiz.svg").read_text("utf-8")
    assert "≤ 2" in save("key", "answers.svg").read_text("utf-8")
    assert save("handout", "quiz.pdf").read_bytes().startswith(b"%PDF-")
    assert not save("handout", "quiz.doc").exists()
    assert ".pdf, .png or .svg" in lab.status["text"]
    ui.view("tree")
    assert Image.open(save("save", "tree.png")).format == "PNG"
