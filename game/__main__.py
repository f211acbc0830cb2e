"""`python -m game` is the floodline command."""

from game.cli.main import main

if __name__ == "__main__":
    main()
