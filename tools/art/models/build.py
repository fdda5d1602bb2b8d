"""Builds data/models: blender -b --python tools/art/models/build.py [-- NAME...]"""

import argparse
import json
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]


def main() -> None:
    # Blender runs this file as a script, so the package is not yet importable.
    sys.path.insert(0, str(ROOT / "tools" / "art"))
    sys.dont_write_bytecode = True
    from models import catalogue, glb

    parser = argparse.ArgumentParser(prog="build.py", description=__doc__)
    parser.add_argument("names", nargs="*", help="models to write (default: all)")
    parser.add_argument(
        "--facts",
        type=Path,
        help="also write every model's facts (colliders, mass, flames...) as JSON",
    )
    args = parser.parse_args(
        sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []
    )
    if unknown := sorted(set(args.names) - set(catalogue.MODELS)):
        parser.error(f"no such model: {', '.join(unknown)}")

    folder = ROOT / "data" / "models"
    folder.mkdir(parents=True, exist_ok=True)
    facts = {}
    for name in args.names or catalogue.MODELS:
        model = catalogue.make(name)
        size = (folder / f"{name}.glb").write_bytes(glb.export(model))
        triangles = sum(len(node.triangles) for node in model.nodes)
        print(f"{name:16}{triangles:7} triangles{size // 1024:6} KiB")
        facts[name] = model.facts
    if args.facts:
        every = {
            name: facts.get(name) or catalogue.make(name).facts
            for name in catalogue.MODELS
        }
        args.facts.write_text(json.dumps(every, indent=1) + "\n")


if __name__ == "__main__":
    main()
