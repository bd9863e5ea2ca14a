"""The quiz's window, with real events."""

from tkinter import filedialog

from gui import descendants
from PIL import Image

from gui_tk.features.searches.quiz_view import QuizView
from gui_tk.features.searches.tree_view import TreeView
from pybridge.trees.recording import TEXTBOOK_EXAMPLE


def opened(ui, command, kind):
    ui.command(command)
    (lab,) = [w for w in descendants(ui.app.root) if isinstance(w, kind)]
    ui.until(lambda: not lab.busy and lab.canvas.winfo_viewable())
    return lab


def press(ui, lab, name):
    ui.click_at(lab.buttons[name])
    ui.until(lambda: not lab.busy)


def enter(ui, lab, box, text):
    box.delete(0, "end")
    box.insert(0, text)
    ui.key("Return", widget=box)
    ui.until(lambda: not lab.busy)


def middle(canvas, question):
    drawn = canvas.drawing.nodes[question]
    return canvas.at(drawn.x, drawn.y + drawn.height / 2)


def on_canvas(lab):
    items = [item for item in lab.canvas.find_all() if lab.canvas.type(item) == "text"]
    return [lab.canvas.itemcget(item, "text") for item in items]


def test_a_class_marks_the_tree_is_checked_and_mends_it(window):
    ui = window(people="all")
    lab = opened(ui, "quiz", QuizView)
    canvas = lab.canvas
    enter(ui, lab, lab.typed, TEXTBOOK_EXAMPLE)
    assert " ".join(filter(str.isdigit, on_canvas(lab))) == "3 12 8 2 4 6 14 5 2"
    _first, second, third = lab.quiz.root.children
    press(ui, lab, "check")
    assert on_canvas(lab).count("?") == 4
    ui.key("Return", "3", "Return", "less", "2", "Return", "1", "4", "Return", "3", widget=canvas)
    ui.click_at(canvas, *canvas.at(*canvas.drawing.nodes[second.children[1]].on_edge()))
    ui.click_at(canvas, *middle(canvas, third.children[2]))
    press(ui, lab, "check")
    assert "right: 3 of 4. Pruned branches found: 1 of 2. " in lab.status["text"]
    assert (on_canvas(lab).count("✓"), on_canvas(lab).count("✗")) == (4, 3)
    ui.key("x", "Up", "2", "Down", "Left", "x", widget=canvas)
    assert "✗" not in on_canvas(lab)
    assert opened(ui, "quiz", QuizView) is lab
    press(ui, lab, "check")
    assert lab.status["text"].startswith("All correct!")
    press(ui, lab, "clear")
    assert "≤ 2" not in on_canvas(lab)
    press(ui, lab, "answers")
    assert "≤ 2" in on_canvas(lab)
    ui.click_at(canvas, *middle(canvas, second.children[2]))
    assert "α = 3 ≥ β = 2" in lab.status["text"]
    press(ui, lab, "answers")
    assert "≤ 2" not in on_canvas(lab)


def test_seeds_repeat_and_bad_input_keeps_the_quiz(window):
    ui = window(people="all")
    lab = opened(ui, "quiz", QuizView)
    first = lab.typed.get()
    press(ui, lab, "random")
    assert (lab.seed.get(), lab.typed.get() == first) == ("2", False)
    enter(ui, lab, lab.seed, "1")
    assert lab.typed.get() == first
    for box, text in ((lab.typed, "[1,"), (lab.depth, "9"), (lab.seed, "abc")):
        lab.tell("")
        enter(ui, lab, box, text)
        assert (str(lab.status["style"]), lab.quiz.text) == ("Alarm.TLabel", first)


def test_saving_the_handout_its_answers_and_a_search(window, tmp_path, monkeypatch):
    def save(lab, button, name):
        monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: str(tmp_path / name))
        press(ui, lab, button)
        return tmp_path / name

    ui = window(people="all")
    lab = opened(ui, "quiz", QuizView)
    enter(ui, lab, lab.typed, TEXTBOOK_EXAMPLE)
    press(ui, lab, "answers")
    assert "≤ 2" not in save(lab, "handout", "quiz.svg").read_text("utf-8")
    assert "≤ 2" in save(lab, "key", "answers.svg").read_text("utf-8")
    assert save(lab, "handout", "quiz.pdf").read_bytes().startswith(b"%PDF-")
    assert not save(lab, "handout", "quiz.doc").exists()
    assert ".pdf, .png or .svg" in lab.status["text"]
    lab.master.destroy()
    assert Image.open(save(opened(ui, "tree", TreeView), "save", "tree.png")).format == "PNG"
