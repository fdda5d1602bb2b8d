"""Plays the Windows zips in dist/ under Wine. `.ci/windows` builds them and runs this."""

import json
import shutil
import tomllib
from pathlib import Path

import tour
from window import Game, Program, State, lit_share, screenshot, xdotool
from wine import ROOT, Windows, new_windows

WORKSPACE = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]
RELEASE = WORKSPACE["package"]["version"]

DETERMINISM = "tools/lab/tests/determinism"
LEVEL = "data/scenes/porch.rgs"
# A gong straight ahead of the wizard.
EDITS = """
set Card LevelCard.title=Porch
add data/fixtures/gong.rgs / name=Gong position=[0,1.6,-1.5]
add data/fixtures/trial.rgs / name=Trial Trial.input=Gong Trial.task="Ring the gong."
"""


def step(name: str) -> None:
    print(f"- {name}", flush=True)


def check_package(windows: Windows, folder: Path, programs: list[str]) -> None:
    notices = (folder / "NOTICES.txt").read_text()
    for words in ["Lato", "Noto Sans", "SIL OPEN FONT LICENSE", "fyrox-impl", "Mozilla"]:
        assert words in notices, f"{folder.name}'s notices lack {words}"
    for program in programs:
        printed = windows.run(folder / f"{program}.exe", "--version")
        assert f"{program} {RELEASE}" in printed, printed


def make_pack(windows: Windows, project: Path) -> Path:
    shutil.copy(project / "data/scenes/template.rgs", project / LEVEL)
    (project / "edits.txt").write_text(EDITS, newline="\r\n")
    lab = project / "lab.exe"
    windows.run(lab, "edit", LEVEL, "edits.txt", folder=project)
    windows.run(lab, "pack", LEVEL, "--to", "Porch.marginalia", folder=project)
    return Path(shutil.move(project / "Porch.marginalia", windows.drive))


def check_replays(windows: Windows, project: Path) -> None:
    """Each replay must end with the hash that it has on Linux."""
    shutil.copytree(ROOT / DETERMINISM, project / DETERMINISM)
    for line in (ROOT / DETERMINISM / "states.txt").read_text().splitlines():
        file, _, state = line.split()
        printed = windows.run(project / "lab.exe", "play", file, folder=project)
        found = json.loads(printed.splitlines()[-1])["state"]
        assert found == state, f"{file} ends as {found}, not {state}"


def open_editor(windows: Windows, project: Path) -> None:
    editor = Program(windows, project / "editor.exe", "^FyroxEd")
    settings = project / "settings.ron"
    editor.wait(
        "the tower is among the editor's recent scenes",
        lambda: settings.exists() and "tower.rgs" in settings.read_text(),
    )
    editor.wait("it draws", lambda: lit_share(screenshot("editor", editor.window)) > 0.5)
    editor.close()


def saves(windows: Windows) -> Path:
    return windows.user / "AppData/Roaming/Marginalia"


def save(windows: Windows) -> State:
    file = saves(windows) / "tower-1.json"
    return dict(json.loads(file.read_bytes())) if file.exists() else {}


def cast(game: Game, key: str, spell: str) -> None:
    game.key(key)
    game.until(f"{spell} is chosen", lambda state: state["equipped"] == spell)
    game.click()


def start_and_cast(windows: Windows, game: Game) -> State:
    game.says(RELEASE)
    game.look_at("title")
    game.press("archmage")
    start = game.shows("playing")["player"]["position"]
    xdotool("keydown", "s")
    game.until("the wizard walks", lambda state: state["player"]["position"][2] < start[2] - 0.3)
    xdotool("keyup", "s")
    cast(game, "2", "Sparks")
    game.until("a spell is cast", lambda state: state["peak_live_shapes"])
    game.look_at("cast")
    game.wait("the tower is saved", lambda: save(windows))
    return game.until("the wizard stands", lambda state: abs(state["player"]["velocity"][2]) < 0.01)


def export(windows: Windows, game: Game) -> None:
    game.key("Escape")
    game.answer_dialog("export", "^Save", "C:\\my tower")
    game.says("Exported to C:\\my tower.json")
    game.look_at("exported")
    exported = json.loads((windows.drive / "my tower.json").read_bytes())
    assert exported["tower"]["seed"] == save(windows)["tower"]["seed"]


def go_on(game: Game, before: State) -> None:
    game.press("continue")
    place = before["player"]["position"]
    game.until(
        f"the wizard is back at {place}",
        lambda state: (
            state["screen"] == "playing"
            and all(abs(a - b) < 0.05 for a, b in zip(state["player"]["position"], place))
        ),
    )
    game.look_at("continued")


def install(windows: Windows, game: Game, pack: Path) -> None:
    game.key("Escape")
    game.press("to-levels")
    game.answer_dialog("install", "^Open", windows.name_of(pack))
    game.says("Porch is installed")
    game.look_at("installed")
    assert list(saves(windows).glob("pack-*.marginalia")), "the pack was not kept"


def win(windows: Windows, game: Game) -> None:
    game.press("play", beside="Porch")
    game.until("the trial starts", lambda state: state["trial"] and state["screen"] == "playing")
    game.look_at("trial")
    cast(game, "5", "Storm lance")
    game.until("the trial is won", lambda state: state["trial"]["won"])
    game.says("Save a clip")
    game.look_at("won")
    game.wait(
        "the score is saved",
        lambda: any("bests" in visit for visit in save(windows)["tower"]["visits"].values()),
    )


def keep_clip_without_pictures(windows: Windows, game: Game) -> None:
    # A file in the folder's place stops even the root user.
    (windows.user / "Pictures/Marginalia").touch()
    game.press("clip")
    game.says("Saved a clip")
    game.look_at("clip")
    (clip,) = (saves(windows) / "clips").iterdir()
    assert clip.read_bytes().startswith(b"GIF89a")


def main() -> None:
    with new_windows() as windows:
        step("both zips have their notices, and every program names the release")
        folder = windows.unzip("marginalia-windows.zip", "Games/Märchen und Türme")
        project = windows.unzip("marginalia-editor-windows.zip", "Projects/Zoë's levels")
        check_package(windows, folder, ["marginalia"])
        check_package(windows, project, ["marginalia", "editor", "lab"])

        step("a tower is started, and a spell is cast and saved")
        game = Game(windows, folder)
        before = start_and_cast(windows, game)
        step("it is exported under a typed name")
        export(windows, game)
        game.close()

        step("lab makes a trial and packs it")
        pack = make_pack(windows, project)

        step("the tower is continued")
        game = Game(windows, folder)
        go_on(game, before)
        step("the pack is installed")
        install(windows, game, pack)
        step("its trial is won")
        win(windows, game)
        step("a clip is kept though the pictures folder refuses it")
        keep_clip_without_pictures(windows, game)
        step("a riddle is charted and solved")
        tour.solve_riddle(game)
        step("a challenge's examination is passed")
        tour.pass_examination(game)
        step("a level is built, won and shared")
        tour.build_level(game)
        game.close()
        assert not (saves(windows) / "crash.log").exists()

        step("the par replays and three chaotic minutes end as they do on Linux")
        check_replays(windows, project)

        step("the editor opens the tower")
        open_editor(windows, project)


if __name__ == "__main__":
    main()
