"""What dev.py runs. None of it ships in a wheel."""
