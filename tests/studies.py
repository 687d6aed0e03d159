"""Phantom DICOM studies, and the outside programs that check and receive their results."""

import json
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path

import numpy as np
import pydicom
from programs import program
from pydicom import uid
from scan_files import STUDY, dicom, save

from lunglens.datasets.phantoms import phantom

PATIENT = {"PatientName": "Phantom^One", "PatientSex": "F", "StudyDate": "20240102", "StudyID": "4"}


def lesion_phantom(seed):
    return phantom(np.random.default_rng([77, seed]), lesion=True)


def hounsfield(pixels):
    return (pixels * 1500 - 1350).astype(np.int16)


def phantom_series(folder, slices=4, **attributes):
    """The files of a CT series with an opacity on every slice."""
    return [
        save(
            dicom(
                hounsfield(lesion_phantom(index).pixels),
                ImagePositionPatient=[0, 0, -2 * index],
                **PATIENT | attributes,
            ),
            folder / f"{index}.dcm",
        )
        for index in range(slices)
    ]


def write_patient(folder, number, axial, coronal, frontal, lateral):
    """As a hospital exports one: a CT study with its by-products, and two X-ray views in one series.

    Args:
        axial, coronal: Hounsfield volumes, each about 300 mm in every direction.
        frontal, lateral: Pictures of 8 bits.
    """

    def add(study, series, instance, values, modality="CT", **attributes):
        study_uid = f"{STUDY}.{number + 1}.{study}"
        filed = {"StudyInstanceUID": study_uid, "SeriesInstanceUID": f"{study_uid}.{series}"}
        filed |= {"PatientID": f"P{number}", "SeriesNumber": series, "InstanceNumber": instance}
        dataset = dicom(np.ascontiguousarray(values), modality, **PATIENT | filed | attributes)
        if modality == "SR":
            del dataset.PixelData
        save(dataset, folder / f"P{number:03}" / f"ST{study}" / f"IM{series}{instance:04}")

    add(1, 1, 1, coronal[0], ImageType=["ORIGINAL", "PRIMARY", "LOCALIZER"])
    for at, values in enumerate(axial):
        spacing = [round(360 / values.shape[1], 3)] * 2
        add(1, 2, at, values, ImagePositionPatient=[0, 0, -at * (300 // len(axial))], PixelSpacing=spacing)
    for at, values in enumerate(coronal):
        add(
            1,
            3,
            at,
            values,
            ImagePositionPatient=[0, 20 * at, 0],
            ImageOrientationPatient=[1, 0, 0, 0, 0, -1],
        )
    add(1, 4, 1, frontal, "SR", SOPClassUID=uid.XRayRadiationDoseSRStorage)
    add(2, 1, 1, frontal, "CR", ViewPosition="PA", BodyPartExamined="CHEST")
    add(2, 1, 2, lateral, "CR", ViewPosition="LL", BodyPartExamined="CHEST")


def said(report):
    """A structured report's values, listed by the meaning of their names."""
    values, items = {}, list(report.ContentSequence)
    for item in items:
        items += item.get("ContentSequence", [])
        if item.ValueType == "NUM":
            value = float(item.MeasuredValueSequence[0].NumericValue)
        elif item.ValueType == "CODE":
            value = item.ConceptCodeSequence[0].CodeMeaning
        else:
            value = item.get("TextValue") or item.get("ReferencedSOPSequence", [None])[0]
        values.setdefault(item.ConceptNameCodeSequence[0].CodeMeaning, []).append(value)
    return values


def evidence(report):
    (study,) = report.CurrentRequestedProcedureEvidenceSequence
    (series,) = study.ReferencedSeriesSequence
    return {image.ReferencedSOPInstanceUID for image in series.ReferencedSOPSequence}


def instance_uids(files):
    return {pydicom.dcmread(file).SOPInstanceUID for file in files}


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir() if path.name != ".lunglens")


def eventually(condition, seconds=120):
    """The condition's first true value. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def orthanc(folder, dicom_port):
    """Run an archive, and yield a function that fetches every object in it."""
    port = free_port()
    settings = {
        "StorageDirectory": str(folder),
        "IndexDirectory": str(folder),
        "HttpPort": port,
        "DicomPort": dicom_port,
        "DicomAet": "PACS",
        "DicomCheckCalledAet": True,
        # Debian's Orthanc cannot be bound to loopback, so it is told to turn everyone else away.
        "RemoteAccessAllowed": False,
        "DicomAlwaysAllowEcho": False,
        "DicomAlwaysAllowStore": False,
        "DicomCheckModalityHost": True,
        "DicomModalities": {"listener": ["LUNGLENS", "127.0.0.1", 1]},
    }
    folder.mkdir(exist_ok=True)
    (folder / "orthanc.json").write_text(json.dumps(settings))
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def fetch(path):
        with direct.open(f"http://127.0.0.1:{port}/{path}") as reply:
            return reply.read()

    def started():
        assert process.poll() is None
        with suppress(OSError):
            return fetch("system")

    def contents():
        names = json.loads(fetch("instances"))
        return [pydicom.dcmread(BytesIO(fetch(f"instances/{name}/file"))) for name in names]

    with subprocess.Popen(
        [program("Orthanc"), folder / "orthanc.json"], stderr=subprocess.DEVNULL
    ) as process:
        try:
            eventually(started)
            yield contents
        finally:
            process.kill()
