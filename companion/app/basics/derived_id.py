"""Ids that come out the same on every device."""

import json
import uuid

_NAMESPACE = uuid.UUID("6f1f7d0e-3b54-4c0b-9a6e-7461626c6573")


def derived_id(*parts: object) -> str:
    return str(uuid.uuid5(_NAMESPACE, json.dumps(parts, sort_keys=True)))
