"""Faults that are the host's to mend. Users' are `rules.InputError`."""


class HostError(Exception):
    """Printed as it stands: what is wrong and what to do, with no secret in it."""


def missing_extra(feature: str, extra: str) -> HostError:
    """The fault for a feature whose optional packages are not installed."""
    return HostError(
        f"{feature} needs more packages: in Trailhand's folder,"
        f' run pip install -c constraints.txt ".[{extra}]".'
    )
