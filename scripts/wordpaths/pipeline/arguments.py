"""The command line, as Snakemake's own parser reads it. The launcher runs this module."""

import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from io import StringIO
from pathlib import Path
from typing import Any, NoReturn

from snakemake.cli import args_to_api, parse_args, parse_config
from snakemake.exceptions import print_exception
from snakemake.resources import Resources
from snakemake_interface_executor_plugins.registry import ExecutorPluginRegistry

from wordpaths.locations import workflow_root
from wordpaths.study.settings import as_written

# Snakemake quotes these values wrongly for a cluster's shells, which multiply backslashes and
# expand dollar signs. So jobs get them in hexadecimal.
ENCODED = "wordpaths-hex-"


def command_line_settings(config_settings: Any) -> dict[str, Any]:
    settings, encoded = {}, []
    for entry in config_settings.config_args or ():
        name, _, text = entry.partition("=")
        if text.startswith(ENCODED):
            text = bytes.fromhex(text.removeprefix(ENCODED)).decode(errors="surrogateescape")
        settings[name] = as_written(name, parse_config([f"{name}={text}"])[name], text)
        encoded.append(f"{name}={ENCODED}{text.encode(errors='surrogateescape').hex()}")
    config_settings.config_args = encoded
    return settings


SLURM_NAMES = ("slurm_account", "slurm_partition", "slurm_qos")


def parse(words: list[str]) -> tuple[Any, Namespace]:
    root = workflow_root()
    # Named, since Snakemake would take any folder called `default` for it.
    profile = own if (own := Path("profiles/default")).is_dir() else root / own
    defaults = ["--snakefile", str(root / "Snakefile"), "--workflow-profile", str(profile)]
    with without_line_on_profiles():
        parser, args = parse_args([*defaults, *words])

    # In `--config stride=2000 tokens`, the parser takes the target for a setting.
    while args.config and len(args.config) > 1 and "=" not in args.config[-1]:
        args.targets = [args.config.pop(), *args.targets]

    # On a cluster, --cores would cap all jobs together at this machine's count.
    executor = ExecutorPluginRegistry().get_plugin(args.executor or "local")
    is_local = executor.common_settings.local_exec or args.dryrun
    if is_local and args.cores is None and args.jobs is None:
        args.cores = parser.parse_args(["--cores", "all"]).cores

    if args.verbose:  # Snakemake's usual output, and not its debugging
        args.verbose = False
    elif not (args.logger or args.dryrun or args.quiet or args.printshellcmds):
        args.logger = ["wordpaths"]

    for resources in filter(None, [args.default_resources, *(args.set_resources or {}).values()]):
        quote_slurm_names(resources)
    return parser, args


@contextmanager
def without_line_on_profiles() -> Iterator[None]:
    """Snakemake prints which profiles it uses before any logger is there to ask."""
    try:
        with redirect_stderr(printed := StringIO()):
            yield
    finally:
        sys.stderr.write(re.sub(r"^Using .*profile.*\n", "", printed.getvalue()))


def quote_slurm_names(resources: Resources) -> None:
    """Snakemake runs a resource as Python, in which a partition called `all` is a function."""
    for name in filter(resources.keys().__contains__, SLURM_NAMES):
        if isinstance(raw := resources[name].raw, str) and re.fullmatch(r"[\w.,-]+", raw):
            resources.update(Resources.parse([f"{name}={raw!r}"], allow_expressions=True))


def main() -> NoReturn:
    try:
        parser, args = parse(sys.argv[1:])
        sys.exit(0 if args_to_api(args, parser) else 1)
    except Exception as error:
        print_exception(error)
        sys.exit(1)


if __name__ == "__main__":
    main()
