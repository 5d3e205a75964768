"""The code of tools/play.py, tools/check.py and the wheel's build hook."""
