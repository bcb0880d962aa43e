"""The values of `--config` as they were typed."""

from typing import Any

from snakemake.cli import parse_config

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
