import sys

from lunglens.cli import main

sys.exit(main())
