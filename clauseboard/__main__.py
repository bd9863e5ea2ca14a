import sys

from clauseboard.cli import main

sys.exit(main())
