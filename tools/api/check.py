"""Fails if the public API has lost any fact in released.txt. With --print, lists today's facts.

cargo-semver-checks does more, but building it does not fit in CI's hour.
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
CRATES = ("marginalia", "spellcraft")
# The compiler's own markers come and go with its version.
UNSTABLE_TRAITS = {"Freeze", "UnsafeUnpin", "StructuralPartialEq", "TrivialClone"}
SHORT_NAMES = {"borrowed_ref": "&", "is_mutable": "mut"}

Json = Any


def words(value: Json) -> Iterator[str]:
    """The names in a type, without the ids and the layout that change with rustdoc's version."""
    if isinstance(value, list):
        for inner in value:
            yield from words(inner)
    elif isinstance(value, dict):
        for key, inner in value.items():
            if key in ("path", "generic", "primitive", "len") and isinstance(
                inner, str
            ):
                yield inner.split("::")[-1]
            elif key in ("borrowed_ref", "slice", "tuple") or (
                key == "is_mutable" and inner
            ):
                yield SHORT_NAMES.get(str(key), str(key))
            yield from words(inner)


def spelled(value: Json) -> str:
    return " ".join(words(value))


class Api:
    """One crate's items, by the paths that another crate can use."""

    def __init__(self, index: dict[str, Json]) -> None:
        self.index = index
        # An item's own name, and another that a re-export gives it.
        self.aliases: dict[str, str] = {}

    def items(self, ids: list[int | None]) -> list[Json]:
        return [self.index[str(number)] for number in ids if str(number) in self.index]

    def facts_below(self, ids: list[int | None], path: str) -> Iterator[str]:
        for item in self.items(ids):
            yield from self.facts(item, path, item["name"])

    def facts(self, item: Json, parent: str, name: str) -> Iterator[str]:
        ((kind, body),) = item["inner"].items()
        path = f"{parent}::{name}".lstrip(":")
        match kind:
            case "use":
                yield from self.reexport(body, parent)
            case "module":
                yield from self.facts_below(body["items"], path)
            case "function":
                inputs = ", ".join(spelled(given) for _, given in body["sig"]["inputs"])
                yield f"{path}({inputs}) {spelled(body['sig']['output'])}".rstrip()
            case "trait":
                methods = self.items(body["items"])
                required = [
                    m["name"]
                    for m in methods
                    if not m["inner"].get("function", {}).get("has_body")
                ]
                yield f"{path} requires only {' '.join(required)}".rstrip()
                yield from self.facts_below(body["items"], path)
            case "struct" | "enum" | "variant":
                yield from self.members(item, body, path)
                yield from self.implementations(body.get("impls", []), path)
            case _:
                yield f"{path}: {spelled(body)}".rstrip()

    def reexport(self, use: Json, parent: str) -> Iterator[str]:
        targets = self.items([use["id"]])
        if not targets:
            yield f"{parent}::{use['name']}"
        elif use["is_glob"]:
            ((_, body),) = targets[0]["inner"].items()
            yield from self.facts_below(
                body.get("items") or body.get("variants", []), parent
            )
        else:
            if targets[0]["name"] != use["name"]:
                self.aliases[targets[0]["name"]] = use["name"]
            yield from self.facts(targets[0], parent, use["name"])

    def members(self, item: Json, body: Json, path: str) -> Iterator[str]:
        form = (
            next(iter(body["kind"].values()))
            if isinstance(body.get("kind"), dict)
            else body.get("variants", [])
        )
        ids = form["fields"] if isinstance(form, dict) else form
        has_private = (
            form["has_stripped_fields"] if isinstance(form, dict) else None in form
        )
        yield path
        yield from self.facts_below(ids, path)
        # Another crate can build or match such a type whole, so a new member would break it.
        if not has_private and "non_exhaustive" not in json.dumps(item["attrs"]):
            yield f"{path} has only {' '.join(member['name'] for member in self.items(ids))}".rstrip()

    def implementations(self, ids: list[int | None], path: str) -> Iterator[str]:
        for block in (item["inner"]["impl"] for item in self.items(ids)):
            if not block["trait"]:
                yield from self.facts_below(block["items"], path)
            elif not (
                block["blanket_impl"]
                or block["is_negative"]
                or spelled(block["trait"]) in UNSTABLE_TRAITS
            ):
                yield f"{path} is {spelled(block['trait'])}"
                if spelled(block["trait"]) == "DerefMut":
                    yield from self.fields_through_deref(ids, path)

    def fields_through_deref(self, impls: list[int | None], path: str) -> Iterator[str]:
        blocks = (item["inner"]["impl"] for item in self.items(impls))
        deref = next(block for block in blocks if spelled(block["trait"]) == "Deref")
        for item in self.items(deref["items"]):
            target = item["inner"].get("assoc_type", {}).get("type", {})
            for inner in self.items([target.get("resolved_path", {}).get("id")]):
                form = inner["inner"].get("struct", {}).get("kind", {}).get("plain", {})
                yield from self.facts_below(form.get("fields", []), path)


def facts_in(file: Path) -> set[str]:
    crate = json.loads(file.read_text(encoding="utf-8"))
    api = Api(crate["index"])
    facts = set(api.facts_below([crate["root"]], ""))
    # A signature names a renamed type by its new name, and its old one is the same type.
    word = r"(?<=[ (])\w+"
    return facts | {
        re.sub(word, lambda found: api.aliases.get(found[0], found[0]), fact)
        for fact in facts
    }


def todays_facts() -> set[str]:
    root = HERE.parent.parent
    environment = os.environ | {"RUSTDOC": str(HERE / "rustdoc.sh")}
    # The whole workspace, so that the features are those that clippy has built.
    command = [
        "cargo",
        "doc",
        "--quiet",
        "--locked",
        "--workspace",
        "--no-deps",
        "--lib",
    ]
    subprocess.run(command, cwd=root, env=environment, check=True)
    docs = root / os.environ.get("CARGO_TARGET_DIR", "target") / "doc"
    return set().union(*(facts_in(docs / f"{crate}.json") for crate in CRATES))


def main() -> None:
    facts = todays_facts()
    if "--print" in sys.argv:
        print("\n".join(sorted(facts)))
    elif (
        lost := set((HERE / "released.txt").read_text(encoding="utf-8").splitlines())
        - facts
    ):
        sys.exit("Released, but no longer so:\n" + "\n".join(sorted(lost)))


if __name__ == "__main__":
    main()
