"""`python -m config` is the `meldhall` command."""

from config.command.main import main

if __name__ == "__main__":
    main()
