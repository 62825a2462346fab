"""Run Mazegame from a checkout."""

from mazegame.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
