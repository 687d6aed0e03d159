"""A real server on a free loopback port, and phantoms to send it."""

import shutil
import socket
import threading
from contextlib import contextmanager
from pathlib import Path

import httpx
import numpy as np
from PIL import Image
from scan_files import dicom, save, write_series

from lunglens.datasets.phantoms import phantom
from lunglens.scans.preprocessing import to_levels
from lunglens.serving.command import prepared_server
from lunglens.serving.guard import Access

TOKEN = "a-token-for-the-tests"
LOOPBACK = Access()


@contextmanager
def running(models, access=LOOPBACK, port=0, **options):
    """Yield a client. Whatever address `access` names, the socket is on loopback."""
    with (
        socket.create_server(("127.0.0.1", port)) as listener,
        prepared_server(models, access, **options) as server,
    ):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


def drawn(seed, lesion=True):
    return phantom(np.random.default_rng([77, seed]), lesion=lesion)


def picture(path, seed=0, lesion=True, size=(128, 128)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(to_levels(drawn(seed, lesion).pixels)).resize(size).save(path, "PNG")
    return path


def noise(path):
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (128, 128), np.uint8)).save(path)
    return path


def series(folder, lesions=(False, True, True, True, True), seed=0, **attributes):
    """CT whose slices have an opacity where `lesions` says, and last of all one below the lungs."""
    volume = [np.rint(drawn(seed, lesion).pixels * 1500 - 1350).astype(np.int16) for lesion in lesions]
    return write_series(folder, [*volume, np.full_like(volume[0], 40)], **attributes)


def film(path, seed=0, **attributes):
    pixels = phantom(np.random.default_rng([77, seed]), size=224, lesion=False, kind="xray").pixels
    return save(dicom(to_levels(pixels), "CR", **{"PixelSpacing": [1.5, 1.5]} | attributes), path)


def hospital_zip(folder, patients=2):
    """Each patient has axial and coronal CT, a scout and a note in one study, and two X-rays in another."""
    for number in range(1, patients + 1):
        home, uid = folder / "export" / f"P{number}", f"1.2.{number}"

        def ids(study, series, title, uid=uid, number=number):
            return {
                "PatientID": f"MRN{number}",
                "StudyInstanceUID": f"{uid}.{study}",
                "StudyDescription": ["CT chest", "Chest film"][study - 1],
                "SeriesInstanceUID": f"{uid}.{study}.{series}",
                "SeriesNumber": series,
                "SeriesDescription": title,
            }

        series(home / "CT" / "axial", seed=number, apart=30, **ids(1, 2, "Axial"))
        for depth in range(3):
            across = {"ImageOrientationPatient": [1, 0, 0, 0, 0, -1], "ImagePositionPatient": [0, depth, 0]}
            values = np.rint(drawn(depth).pixels * 1500 - 1350).astype(np.int16)
            save(dicom(values, **across, **ids(1, 3, "Coronal")), home / "CT" / "coronal" / f"{depth}.dcm")
        scout = dicom(values, ImageType=["ORIGINAL", "PRIMARY", "LOCALIZER"], **ids(1, 1, "Scout"))
        save(scout, home / "CT" / "scout.dcm")
        (home / "notes.txt").write_text("Call back.")
        for place, view in enumerate(("PA", "LL"), 1):
            film(home / "CR" / f"{view}.dcm", number, ViewPosition=view, **ids(2, place, view))
    return Path(shutil.make_archive(folder / "hospital", "zip", folder / "export"))


def parts(*files, under=None):
    """Multipart parts under bare names, or under their paths from a folder."""
    return [("file", (str(f.relative_to(under)) if under else f.name, f.read_bytes())) for f in files]
