"""`lunglens serve` on loopback, sent a file a request. Takes predict or enhance, MODEL and FOLDER."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import httpx

from lunglens.files import cores

CLIENTS_PER_CORE = 2

job, model, folder = sys.argv[1:]
route = {"predict": "/api/predict", "enhance": "/api/enhance?scale=4"}[job]


def post(client: httpx.Client, file: Path) -> str:
    answer = client.post(route, files={"file": (file.name, file.read_bytes())}).raise_for_status()
    if job == "predict" and answer.json()[0]["status"] == "error":
        sys.exit(answer.text)
    return file.name


serve = [sys.executable, "-m", "lunglens", "serve", model, "--port", "0"]
with subprocess.Popen(serve, stderr=subprocess.PIPE, text=True) as server:
    try:
        greeting = server.stderr.readline() if server.stderr else ""
        address = re.search(r"http://127\.0\.0\.1:\d+", greeting) or sys.exit(greeting)
        with (
            httpx.Client(base_url=address[0], timeout=600, trust_env=False) as client,
            ThreadPoolExecutor(CLIENTS_PER_CORE * cores()) as pool,
        ):
            files = sorted(Path(folder).iterdir())
            # The server loads its enhancer on first use.
            post(client, files[0])
            print("ready")
            for name in pool.map(partial(post, client), files):
                print(name)
    finally:
        server.terminate()
