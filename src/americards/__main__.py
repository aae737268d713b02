"""`python -m americards`."""

from americards.cli import main

if __name__ == "__main__":
    main()
