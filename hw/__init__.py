"""The hardware: one file a part. Nothing else imports a hardware module or a driver."""


class WiringError(Exception):
    """The box cannot work until its owner names some pins."""
