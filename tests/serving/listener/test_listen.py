import errno
import re
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
import pydicom
import pytest
from programs import program
from pydicom import uid
from pynetdicom import AE, Association, evt
from pynetdicom.sop_class import Verification
from scan_files import STUDY, dicom, marked, save, save_compressed, whole_chest
from studies import eventually, evidence, free_port, instance_uids, orthanc, phantom_series, said

import lunglens
from lunglens.cli import main
from lunglens.errors import LungLensError, UsageError
from lunglens.serving.listener import spool as spooling
from lunglens.serving.listener.classifying import Reporter
from lunglens.serving.listener.peers import Archive, Caller
from lunglens.serving.listener.receiving import receiving
from lunglens.serving.listener.sending import send_results
from lunglens.serving.listener.spool import Spool, open_spool

HERE = "127.0.0.1"


@contextmanager
def listener(model, folder, archive_port):
    """Yields the port of a listener in a process of its own, which is killed when the block ends."""
    log = folder / "log"
    command = [
        sys.executable,
        "-m",
        "lunglens",
        "listen",
        model,
        "--callers",
        "SCANNER,STORESCU",
        "--port",
        "0",
    ]
    command += ["--archive", f"PACS@{HERE}:{archive_port}", "--quiet-seconds", "0.5"]

    def started():
        assert process.poll() is None, log.read_text()
        return re.search(r"on 127\.0\.0\.1:(\d+)\. ", log.read_text())

    with log.open("w") as stream, subprocess.Popen(command, cwd=folder, stderr=stream) as process:
        try:
            yield eventually(started)[1]
        finally:
            process.kill()


def associate(port, files=(), calling="SCANNER", called="LUNGLENS"):
    entity = AE(calling)
    entity.add_requested_context(Verification)
    for meta in (pydicom.dcmread(file).file_meta for file in files):
        entity.add_requested_context(meta.MediaStorageSOPClassUID, meta.TransferSyntaxUID)
    return entity.associate(HERE, int(port), ae_title=called)


def test_a_series_reaches_orthanc_whole_through_two_kills_and_an_outage(phantom_model, tmp_path):
    files, archive_port = phantom_series(tmp_path / "ct", 6), free_port()
    storescu, outbox = program("storescu"), tmp_path / "lunglens-spool" / "outbox"
    program("Orthanc")
    with listener(phantom_model, tmp_path, archive_port) as port:
        association = associate(port, files[:1])
        assert [association.send_c_store(file).Status for file in files[:3]] == [0] * 3
    with listener(phantom_model, tmp_path, archive_port) as port:
        subprocess.run([storescu, "-aec", "LUNGLENS", HERE, port, *files[3:]], check=True)
        eventually(lambda: "does not answer" in (tmp_path / "log").read_text())
    assert not re.search("Phantom|P7|opacity|1.2.826", (tmp_path / "log").read_text())
    with listener(phantom_model, tmp_path, archive_port):
        eventually(lambda: "does not answer" in (tmp_path / "log").read_text())
        with orthanc(tmp_path / "orthanc", archive_port) as contents:
            (report,) = eventually(
                lambda: [r for r in contents() if r.Modality == "SR" and evidence(r) == instance_uids(files)]
            )
            eventually(lambda: not any(outbox.iterdir()))
            stored = {(result.Modality, result.StudyInstanceUID) for result in contents()}
    assert stored == {("SR", STUDY), ("OT", STUDY)}
    (row,) = lunglens.predict(phantom_model, tmp_path / "ct")
    assert said(report)["Probability of opacity"] == [pytest.approx(row.probabilities["opacity"], abs=1e-6)]


class Node:
    """The listener's parts in this process, on a clock that the test moves."""

    def __init__(self, folder, classifiers):
        self.now, self.classifiers = 0, classifiers
        self.spool = Spool(folder, lambda: self.now)
        self.reporter = Reporter(self.spool, classifiers, None)

    def send(self, files, orderly=True, ends_series=True):
        association = associate(self.port, files)
        statuses = [association.send_c_store(file).Status for file in files]
        if orderly:
            association.release()
            eventually(
                lambda: any(statuses) or not ends_series or not any(self.spool.incoming.glob("*/.sending"))
            )
        else:
            association.abort()
        return statuses

    def reports_after(self, seconds):
        self.now += seconds
        self.spool.expire(1000)
        while series := self.spool.take_finished(10):
            self.reporter.classify(series)
        return [pydicom.dcmread(file) for file in self.spool.results() if "report" in file.name]

    def sent_after(self, seconds):
        """The reports, which then leave the outbox as if the archive had confirmed them."""
        reports = self.reports_after(seconds)
        for file in self.spool.results():
            file.unlink()
        return reports


def full(_):
    raise OSError(errno.ENOSPC, "No space left on device")


def predecessors(report):
    return {
        each.ReferencedSOPInstanceUID
        for study in report.get("PredecessorDocumentsSequence", [])
        for series in study.ReferencedSeriesSequence
        for each in series.ReferencedSOPSequence
    }


def assert_no_verdict(report, cause):
    values = said(report)
    assert (report.CompletionFlag, values["Status"]) == ("PARTIAL", ["refused"])
    assert not any(name.startswith(("Finding", "Probability")) for name in values)
    assert cause in " ".join(values["Comment"])


def assert_whole(report, files, replaces=()):
    assert (report.CompletionFlag, evidence(report)) == ("COMPLETE", instance_uids(files))
    assert "Finding" in said(report)
    assert predecessors(report) == {each.SOPInstanceUID for each in replaces}


@pytest.fixture(scope="module")
def classifier(phantom_model):
    return lunglens.Classifier(phantom_model)


@pytest.fixture
def node(tmp_path, classifier):
    node = Node(tmp_path / "spool", [classifier])
    callers = [Caller.parse("SCANNER"), Caller.parse("REMOTE@192.0.2.0/24")]
    with receiving(node.spool, HERE, 0, "LUNGLENS", callers) as node.port:
        yield node


def test_only_listed_callers_are_answered_and_only_from_their_own_address(node):
    association = associate(node.port)
    assert association.send_c_echo().Status == 0
    association.release()
    for titles in ({"calling": "OTHER"}, {"calling": "REMOTE"}, {"called": "PACS"}):
        assert associate(node.port, **titles).is_rejected
    assert not Caller.parse("SCANNER").admits("SCANNER", "192.0.2.7")
    assert Caller.parse("REMOTE@192.0.2.0/24").admits("REMOTE", "::ffff:192.0.2.7")


def test_only_what_can_be_decoded_is_accepted(node):
    entity = AE("SCANNER")
    for syntax in ("1.2.840.10008.1.2.4.110", uid.MPEG2MPML, uid.JPEG2000MC, uid.JPEG2000):
        entity.add_requested_context(uid.CTImageStorage, syntax)
    entity.add_requested_context(uid.CTImageStorage, ["1.2.840.10008.1.2.4.112", uid.JPEGBaseline8Bit])
    association = entity.associate(HERE, node.port, ae_title="LUNGLENS")
    accepted = [context.transfer_syntax[0] for context in association.accepted_contexts]
    association.release()
    assert accepted == [uid.JPEG2000, uid.JPEGBaseline8Bit]


def test_port_probes_keep_no_sender_out(node):
    def admitted():
        association = associate(node.port)
        established = association.is_established
        association.release()
        return established

    for _ in range(40):
        socket.create_connection((HERE, node.port)).close()
    # Left to pynetdicom, each probe holds a place for 30 s.
    eventually(admitted, seconds=15)
    eventually(lambda: sum(isinstance(each, Association) for each in threading.enumerate()) < 5, seconds=15)


def test_a_series_waits_for_quiet_and_a_late_slice_gets_a_report_on_all_of_it(node, tmp_path):
    files = phantom_series(tmp_path / "ct")
    node.send(files[:2])
    assert not node.reports_after(9)
    node.send(files[2:3])
    assert not node.reports_after(9)
    assert [evidence(report) for report in node.reports_after(1)] == [instance_uids(files[:3])]
    node.reports_after(900)
    node.send(files[3:])
    assert sorted(len(evidence(report)) for report in node.reports_after(10)) == [3, 4]
    node.send(files)
    assert len(node.reports_after(10)) == 2
    assert len(node.reports_after(1000)) == 2 and not any(node.spool.incoming.iterdir())


def test_a_transfer_that_broke_off_waits_longer_but_is_never_dropped(node, tmp_path):
    node.send(phantom_series(tmp_path / "ct", 2), orderly=False)
    assert not node.reports_after(99)
    (fragment,) = node.reports_after(10**6)
    assert_no_verdict(fragment, "transfer was not finished")


def test_a_sender_that_finishes_late_gets_a_verdict_and_a_broken_repeat_does_not_cancel_it(node, tmp_path):
    files = phantom_series(tmp_path / "ct")
    association = associate(node.port, files[:1])
    assert [association.send_c_store(file).Status for file in files] == [0] * 4
    (fragment,) = node.sent_after(100)
    association.release()
    eventually(lambda: not any(node.spool.incoming.glob("*/.sending")))
    assert_whole(*node.sent_after(0), files, replaces=[fragment])
    node.send(files[:2], orderly=False)
    assert not node.sent_after(100)


def test_an_association_left_open_is_released_and_not_taken_for_broken(node, tmp_path):
    files = phantom_series(tmp_path / "ct")
    association = associate(node.port, files[:1])
    assert [association.send_c_store(file).Status for file in files] == [0] * 4
    for each in threading.enumerate():
        if isinstance(each, Association) and each.is_acceptor:
            each.network_timeout = 0.1
    eventually(lambda: not any(node.spool.incoming.glob("*/.sending")), 10)
    assert_whole(*node.sent_after(10), files)


@pytest.mark.parametrize("pause", [10, 10**6])
@pytest.mark.parametrize("damage", ["cut", "no pixels"])
def test_a_damaged_slice_sent_again_mends_its_series(node, tmp_path, damage, pause):
    files = phantom_series(tmp_path / "ct")
    damaged = pydicom.dcmread(files[1])
    damaged.PixelData = damaged.PixelData[:100]
    if damage == "no pixels":
        del damaged.PixelData
    node.send([files[0], save(damaged, tmp_path / "damaged.dcm"), *files[2:]])
    assert not node.sent_after(10) and not node.sent_after(pause)
    node.send(files[1:2])
    assert_whole(*node.sent_after(10), files)
    assert [pydicom.dcmread(file) for file in node.spool.failed.glob("*/*")] == [damaged]


@pytest.mark.parametrize(
    ("first", "cause"),
    [(range(6), "cuts through"), ([0, 1, 2, 3, 8, 9, 10, 11], "missing"), ([5], "one slice")],
)
def test_a_fragment_gets_no_verdict_and_the_whole_replaces_it_after_a_restart(node, tmp_path, first, cause):
    files = [
        save(dicom(values, ImagePositionPatient=[0, 0, -20 * at]), tmp_path / f"{at}.dcm")
        for at, values in enumerate(whole_chest(12, 64))
    ]
    node.send([files[at] for at in first])
    assert len(node.reports_after(10)) == len(node.spool.results()) == 1
    (fragment,) = node.sent_after(0)
    assert_no_verdict(fragment, cause)
    node.send([file for at, file in enumerate(files) if at not in first])
    (whole,) = Node(tmp_path / "spool", node.classifiers).sent_after(10)
    assert (whole.CompletionFlag, evidence(whole)) == ("COMPLETE", instance_uids(files))
    assert predecessors(whole) == {fragment.SOPInstanceUID}


def test_a_series_has_no_verdict_until_every_image_that_a_full_spool_declined_has_come(
    node, tmp_path, monkeypatch
):
    files = phantom_series(tmp_path / "ct", 5)
    node.send(files[:3])
    with monkeypatch.context() as patch:
        patch.setattr("lunglens.files.sync", full)
        assert node.send(files[3:]) == [0xA700] * 2
    fragments = node.sent_after(100)
    node.send(files[3:4], ends_series=False)
    fragments += node.sent_after(100)
    assert [len(evidence(report)) for report in fragments] == [3, 4]
    for report in fragments:
        assert_no_verdict(report, "could not be stored")
    node.send(files[4:])
    assert_whole(*node.sent_after(10), files, replaces=fragments)


def test_one_view_does_not_replace_another_in_its_series(node, tmp_path):
    for name in "ab":
        node.send([save(dicom(marked(), "CR"), tmp_path / f"{name}.dcm")])
        (report,) = node.sent_after(10)
        assert report.CompletionFlag == "COMPLETE" and not predecessors(report)


def test_an_image_is_acknowledged_only_once_it_is_on_disk(node, tmp_path, monkeypatch):
    files, synced = phantom_series(tmp_path / "ct", 2), []
    monkeypatch.setattr("lunglens.files.sync", synced.append)
    assert node.send(files[:1]) == [0]
    (stored,) = node.spool.incoming.glob("*/*.new")
    assert pydicom.dcmread(stored) == pydicom.dcmread(files[0])
    assert synced[0].name.endswith(stored.name) and synced[1:] == [stored.parent]

    monkeypatch.setattr("lunglens.files.sync", full)
    assert node.send(files[1:]) == [0xA700]
    assert list(node.spool.incoming.glob("*/*.new")) == [stored]
    with pytest.raises(OSError, match="No space"):
        node.reports_after(100)
    assert stored.exists()


def test_a_damaged_scan_is_kept_aside_and_the_next_is_still_reported(node, tmp_path):
    cut = dicom(marked(), "CR")
    cut.PixelData = cut.PixelData[:100]
    files = [save_compressed(cut, uid.ExplicitVRLittleEndian, tmp_path / "cut.dcm")]
    files.append(save_compressed(dicom(marked(), "CR"), uid.JPEGLSLossless, tmp_path / "whole.dcm"))
    assert node.send(files) == [0, 0]
    assert [evidence(report) for report in node.reports_after(10)] == [instance_uids(files[1:])]
    node.reports_after(10**6)
    assert instance_uids(node.spool.failed.glob("*/*")) == instance_uids(files[:1])
    assert node.send(phantom_series(tmp_path / "ct", 1, StudyInstanceUID=None)) == [0xA900]


def test_of_several_models_only_those_that_answer_report_unless_none_does(classifier, tmp_path):
    refusing = lunglens.Classifier(classifier.folder)
    refusing.scorer = replace(refusing.scorer, limit=0)
    node = Node(tmp_path / "spool", [refusing, classifier])
    blank = save(dicom(np.zeros((64, 64), np.uint16), "CR"), tmp_path / "blank.dcm")
    for file in (*phantom_series(tmp_path / "ct", 2), blank):
        node.spool.store("series", file.read_bytes())
    node.spool.released("series")
    assert sorted("Finding" in said(report) for report in node.reports_after(100)) == [False, True]


def test_results_that_come_back_are_not_reported_on(node, tmp_path):
    node.send(phantom_series(tmp_path / "ct", 2))
    node.reports_after(10)
    assert node.send(node.spool.results()) == [0, 0]
    assert len(node.reports_after(10)) == 1


def test_a_result_is_deleted_only_when_the_archive_confirms_it(node, tmp_path):
    node.send(phantom_series(tmp_path / "ct", 2))
    node.reports_after(10)
    archive, replies = AE("PACS"), iter([0xA700, 0xB000, 0x0000])
    for kind in (uid.ComprehensiveSRStorage, uid.SecondaryCaptureImageStorage):
        archive.add_supported_context(kind, uid.ImplicitVRLittleEndian)
    server = archive.start_server((HERE, 0), False, evt_handlers=[(evt.EVT_C_STORE, lambda _: next(replies))])
    destination, (first, _) = Archive("PACS", *server.server_address), node.spool.results()
    assert "0xA700" in send_results(node.spool, destination, "LUNGLENS")
    assert node.spool.results() == [first]
    assert send_results(node.spool, destination, "LUNGLENS") is None
    assert node.spool.results() == []
    archive.shutdown()


def test_a_spool_has_one_listener_and_is_no_folder_of_other_files(tmp_path):
    with open_spool(tmp_path / "spool"):
        assert (tmp_path / "spool" / spooling.FOLDERS[0]).stat().st_mode & 0o077 == 0
        for folder, message in ((tmp_path / "spool", "Another listener"), (tmp_path, "other files")):
            with pytest.raises(UsageError, match=message), open_spool(folder):
                pass


def test_a_spool_is_never_inside_a_model(phantom_model):
    with pytest.raises(UsageError, match="model folder"), open_spool(phantom_model / "spool"):
        pass
    assert not (phantom_model / "spool").exists()


def test_a_port_in_use_is_named(node):
    with pytest.raises(LungLensError, match="--port"), receiving(node.spool, HERE, node.port, "A", []):
        pass


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("", "--callers"),
        ("--callers CT@scanner", "IP address"),
        ("--callers A_TITLE_THAT_IS_TOO_LONG", "AE title"),
        ("--callers CT --archive 127.0.0.1:104", "TITLE@HOST:PORT"),
        ("--callers CT --archive LUNGLENS@127.0.0.1:11112", "own title"),
        ("--callers CT --quiet-seconds 0", "--quiet-seconds"),
    ],
)
def test_a_wrong_call_is_named_before_anything_starts(call, message, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["listen", "model", *call.split()]) == 2
    assert message in capsys.readouterr().err
    assert not any(Path().iterdir())
