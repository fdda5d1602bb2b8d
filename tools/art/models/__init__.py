"""The scripts that write data/models. Start at build.py."""
