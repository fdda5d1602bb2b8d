"""One tower through a riddle, a challenge's examination and a built level."""

import json
import subprocess

from window import SIZE, Game, xdotool
from wine import ROOT

WIDTH, HEIGHT = map(int, SIZE)
# As `lab riddle --date 2025-03-02` prints it.
RIDDLE, ANSWER = "2025-03-02", [("x", -0.25, -1), ("c", 1, 0.75), ("z", 0, -0.25)]
CHALLENGE = ROOT / "tools/lab/tests/formats/challenge-1-examination.txt"
PAR = ROOT / "data/trials/5-examinations/examination-01.ink.replay"
CLIPBOARD = ["xclip", "-selection", "clipboard"]


def paste(game: Game, text: str) -> None:
    subprocess.run(CLIPBOARD, input=text.encode(), stdout=subprocess.DEVNULL, check=True)
    game.frames(10)
    game.key("ctrl+v")


def copied() -> bytes:
    return subprocess.run([*CLIPBOARD, "-o"], capture_output=True, check=False).stdout


def follow(game: Game, link: str) -> None:
    if game.state()["screen"] == "scores":
        game.press("resume")
    game.key("Escape")
    game.shows("paused")
    paste(game, link)


def wait_ticks(game: Game, count: int) -> None:
    end = game.state()["tick"] + count
    game.until("ticks pass", lambda state: state["tick"] >= end)


def move_to(game: Game, x: float, y: float) -> None:
    xdotool("mousemove", "--window", game.window, f"{x:.0f}", f"{y:.0f}")
    game.frames(2)


def win_with(game: Game, nodes: list[object]) -> None:
    wait_ticks(game, 5)
    game.key("Tab")
    game.shows("editor")
    paste(game, json.dumps({"format": 1, "spells": [{"name": "Pasted", "nodes": nodes}]}))
    game.says(f"Ink: {len(nodes)}")
    game.key("Tab")
    game.shows("playing")
    wait_ticks(game, 30)
    game.click()
    game.shows("scores")


def solve_riddle(game: Game) -> None:
    follow(game, f"https://example.org/#riddle={RIDDLE}")
    game.until("the book is handed over", lambda own: own["trial"] and own["held_page"] is not None)
    wait_ticks(game, 5)
    game.key("e")
    wait_ticks(game, 45)
    for key, x, y in ANSWER:
        move_to(game, (WIDTH + x * 0.476 * HEIGHT) / 2, (0.825 - y * 0.476) * HEIGHT / 2)
        game.key(key)
    game.says("Ember's chart")
    game.look_at("page")
    game.key("e")
    wait_ticks(game, 45)
    game.click()
    game.says("Copy the result")
    game.look_at("riddle")


def pass_examination(game: Game) -> None:
    follow(game, CHALLENGE.read_text())
    game.says("Beat your friend's")
    win_with(game, json.loads(PAR.read_text())["spells"][0]["nodes"])
    assert game.state()["trial"]["layouts"] == [True] * 5
    game.look_at("examination")
    game.press("resume")


def build_level(game: Game) -> None:
    game.key("Escape")
    for button in ["build", "Hall", "Gong"]:
        game.press(button)
    game.says("Click where")
    # Straight ahead of the start.
    move_to(game, WIDTH / 2 + HEIGHT * 0.08, HEIGHT * 0.57)
    game.click()
    game.says("Press Play")
    game.look_at("building")
    game.press("play")
    game.shows("playing")
    win_with(game, [{"part": "orb"}])
    for button in ["next", "share", "title-box"]:
        game.press(button)
    xdotool("type", "Gong")
    for button in ["done", "share"]:
        game.press(button)
    game.says("Copied")
    game.wait("the clipboard has its code", lambda: b"marginalia3" in copied())
