"""Solves wordpaths.yaml and tools.in, and pins every package of the results."""

import json
from pathlib import Path

import yaml

from wordpaths.cli.environment import ensure_environment, ensure_tools

HERE = Path(__file__).parent
CPU_LEVEL = "_x86_64-microarch-level"  # describes the machine, so it cannot be pinned
HEADER = "# Written by pin.py from {}.\n"


def installed_by_pip(prefix: Path) -> list[str]:
    return sorted(
        path.parent.stem.lower().replace("-", "==").replace("_", "-")
        for path in prefix.glob("lib/python3.??/site-packages/*.dist-info/INSTALLER")
        if path.read_text().strip() == "pip"
    )


def main() -> None:
    wanted = yaml.safe_load((HERE / "wordpaths.yaml").read_text())
    prefix = ensure_environment(HERE / "wordpaths.yaml")
    records = [json.loads(path.read_text()) for path in prefix.glob("conda-meta/*.json")]
    conda = [f"{r['name']}={r['version']}" for r in records if r["name"] != CPU_LEVEL]
    wanted["dependencies"] = [*sorted(conda), {"pip": installed_by_pip(prefix)}]
    pins = HEADER.format("wordpaths.yaml") + yaml.safe_dump(wanted)
    (HERE / "wordpaths.linux-64.yaml").write_text(pins)

    # A direct pin keeps its platform marker.
    direct = {line.split(";")[0]: line for line in (HERE / "tools.in").read_text().splitlines()}
    tools = installed_by_pip(ensure_tools(prefix, HERE / "tools.in"))
    lines = (f"{direct.get(pin, pin)}\n" for pin in tools if not pin.startswith("pip=="))
    (HERE / "tools.txt").write_text(HEADER.format("tools.in") + "".join(lines))


if __name__ == "__main__":
    main()
