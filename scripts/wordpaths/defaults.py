"""The settings' defaults. They are in the schema, since users edit config.yaml."""

from typing import Any

import yaml

from wordpaths.locations import workflow_root

SCHEMA_FILE = workflow_root() / "config/config.schema.yaml"
SCHEMAS: dict[str, Any] = yaml.safe_load(SCHEMA_FILE.read_bytes())["properties"]
DEFAULTS: dict[str, Any] = {name: schema["default"] for name, schema in SCHEMAS.items()}
