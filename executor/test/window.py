"""Driving the game's window with a real keyboard and mouse."""

import json
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from wine import ROOT, Windows

State = dict[str, Any]
Found = TypeVar("Found")

# Software rendering is slow and uneven, so this only tells a hang from a wait.
PATIENCE_SECONDS = 300
SIZE = ("960", "540")


def xdotool(*arguments: str) -> str:
    ran = subprocess.run(["xdotool", *arguments], capture_output=True, text=True, check=False)
    return ran.stdout.strip()


def screenshot(name: str, window: str = "root") -> Path:
    file = ROOT / f"dist/screenshots/windows-{name}.png"
    file.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["import", "-window", window, file], check=True)
    return file


def lit_share(picture: Path) -> float:
    """The share of its pixels that are not nearly black."""
    measure = ["-colorspace", "gray", "-threshold", "12%", "-format", "%[fx:mean]", "info:"]
    return float(subprocess.check_output(["convert", picture, *measure]))


class Program:
    """A program that has opened a window."""

    def __init__(self, windows: Windows, file: Path, title: str, **options: str) -> None:
        self.log = windows.drive / f"{file.stem}.log"
        with self.log.open("w") as log:
            # From another folder, as a shortcut may start it.
            self.process = subprocess.Popen(
                ["wine", file],
                cwd=windows.drive,
                env=windows.environment | options,
                stdout=log,
                stderr=log,
            )
        self.window = self.window_called(title)

    def wait(self, what: str, find: Callable[[], Found | None]) -> Found:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := find()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                screenshot("failure")
                raise AssertionError(f"never saw that {what}:\n{self.log.read_text()}")
            time.sleep(0.1)
        return found

    def window_called(self, title: str) -> str:
        search = ["search", "--onlyvisible", "--name", title]
        return self.wait(f"{title} opens", lambda: xdotool(*search)).split()[0]

    def close(self) -> None:
        xdotool("windowactivate", "--sync", self.window, "key", "alt+F4")
        code = self.process.wait(PATIENCE_SECONDS)
        assert code == 0, f"it ended with {code}:\n{self.log.read_text()}"


class Game(Program):
    """The game, which writes its state into a file before each frame."""

    def __init__(self, windows: Windows, folder: Path) -> None:
        self.file = windows.drive / "state.json"
        self.file.unlink(missing_ok=True)
        super().__init__(
            windows,
            folder / "marginalia.exe",
            "^Marginalia$",
            MARGINALIA_OBSERVE=windows.name_of(self.file),
            MARGINALIA_QUALITY="low",
        )
        self.shows("title")
        xdotool("windowsize", "--sync", self.window, *SIZE)
        self.frames(3)

    def until(self, what: str, holds: Callable[[State], object]) -> State:
        def look() -> State | None:
            try:
                state: State = json.loads(self.file.read_bytes())
            except FileNotFoundError:
                return None
            state |= state["report"]
            # There is no wizard while a level is being put back.
            return state if state["player"] and holds(state) else None

        return self.wait(what, look)

    def state(self) -> State:
        return self.until("the game runs", lambda _: True)

    def frames(self, count: int) -> State:
        end = self.state()["frame"] + count
        return self.until("frames are drawn", lambda state: state["frame"] >= end)

    def shows(self, screen: str) -> State:
        return self.until(f"{screen} shows", lambda state: state["screen"] == screen)

    def says(self, words: str) -> State:
        return self.until(
            f"it says {words}",
            lambda state: any(words in text for _, text, _ in state["widgets"]),
        )

    def press(self, called: str, beside: str | None = None) -> None:
        self.point_at(called, beside)
        self.click()

    def point_at(self, called: str, beside: str | None = None) -> None:
        """Points at the widget with a name or a text. Of several, the one level with another."""

        def place(state: State) -> list[float] | None:
            def middles(called: str) -> list[list[float]]:
                return [at for name, text, at in state["widgets"] if called in (name, text)]

            guides = middles(beside or called)
            if not guides:
                return None
            return min(middles(called), key=lambda at: abs(at[1] - guides[0][1]), default=None)

        def settled() -> list[float] | None:
            before = place(self.state())
            state = self.frames(3)
            return before if before == place(state) and not state["awaits_second_click"] else None

        x, y = self.wait(f"{called} stands still", settled)
        xdotool("mousemove", "--window", self.window, f"{x + 1:.0f}", f"{y:.0f}")
        self.frames(2)

    def click(self, frames: int = 2) -> None:
        self.until("a click would count", lambda state: not state["awaits_second_click"])
        xdotool("click", "1")
        self.frames(frames)

    def key(self, key: str) -> None:
        xdotool("key", key)
        self.frames(2)

    def answer_dialog(self, button: str, title: str, path: str) -> None:
        self.point_at(button)
        # No frame is drawn while a file dialog is open, so none is waited for.
        self.click(frames=0)
        dialog = self.window_called(title)
        xdotool("windowactivate", "--sync", dialog)
        # Wine does not select the name that is offered.
        xdotool("key", "End", "shift+Home")
        xdotool("type", path)
        screenshot(f"dialog-{title.strip('^$').lower()}")
        xdotool("key", "Return")

    def look_at(self, name: str) -> None:
        """Takes a screenshot, and fails if it is black."""
        self.frames(2)
        assert lit_share(screenshot(name, self.window)) > 0.2, f"{name} is black"
