"""Faults that are the host's to mend. Users' are `rules.InputError`."""


class HostError(Exception):
    """Its message is printed as it stands: what is wrong and what to do, with no secret in it."""


def missing_extra(feature: str, extra: str) -> HostError:
    return HostError(
        f'{feature} needs more packages: in Trailhand\'s folder, run pip install ".[{extra}]".'
    )
