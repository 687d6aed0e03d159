"""Recipes, the training loop and export."""

import os

# OpenMP's idle threads spin for milliseconds. Beside another busy program, they hold up the very thread
# that they wait for. These take effect only if they are set before torch loads.
os.environ.setdefault("GOMP_SPINCOUNT", "1000")
os.environ.setdefault("KMP_BLOCKTIME", "0")
