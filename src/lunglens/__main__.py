import os
import sys

from lunglens.cli import main

if "TORCHELASTIC_RUN_ID" in os.environ:
    from lunglens.training.processes import run_under_torchrun

    sys.exit(run_under_torchrun(main))
sys.exit(main())
