"""The hardware: one file a part. Nothing else imports a hardware module or a driver."""
