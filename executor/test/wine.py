"""A new Windows user under Wine, with the packages unzipped."""

import os
import subprocess
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]


class Windows:
    """Everything that it writes is under one folder."""

    def __init__(self, folder: Path) -> None:
        self.drive = folder / "prefix/drive_c"
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("MARGINALIA_", "XDG_"))
        } | {
            "HOME": str(folder),
            "LC_ALL": "C.UTF-8",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "WINEPREFIX": str(folder / "prefix"),
        }

    def boot(self) -> None:
        self.run("wineboot", "--init")
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        if not library.exists():
            source = Path(__file__).with_name("random.c")
            compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-o"]
            subprocess.run([*compiler, library, source, "-ladvapi32"], check=True)

    @property
    def user(self) -> Path:
        users = (self.drive / "users").iterdir()
        return next(user for user in users if user.name != "Public")

    def name_of(self, path: Path) -> str:
        """A file's path as a program sees it."""
        return "\\".join(["C:", *path.relative_to(self.drive).parts])

    def unzip(self, package: str, folder: str) -> Path:
        with zipfile.ZipFile(ROOT / "dist" / package) as archive:
            archive.extractall(self.drive / folder)
        return self.drive / folder

    def run(self, *command: str | Path, folder: Path | None = None) -> str:
        """Returns what the program printed."""
        log = self.drive.parents[1] / "printed.txt"
        # Not a pipe, which Wine's own services would inherit and hold open.
        with log.open("w") as output:
            code = subprocess.call(
                ["wine", *command],
                cwd=folder,
                env=self.environment,
                stdout=output,
                stderr=output,
            )
        printed = log.read_text()
        assert code == 0, f"{command} ended with {code}:\n{printed}"
        return printed


@contextmanager
def new_windows() -> Iterator[Windows]:
    with TemporaryDirectory() as folder, subprocess.Popen(["openbox"]) as manager:
        windows = Windows(Path(folder))
        try:
            windows.boot()
            yield windows
        finally:
            # These reach only the programs of this prefix.
            for flag in ["--kill", "--wait"]:
                subprocess.run(["wineserver", flag], env=windows.environment, check=False)
            manager.terminate()
