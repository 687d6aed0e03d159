"""C-ECHO and C-STORE from listed callers, into the spool."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from pydicom import uid
from pynetdicom import AE, ALL_TRANSFER_SYNTAXES, AllStoragePresentationContexts, Association, evt
from pynetdicom.events import Event, EventHandlerType

from lunglens.console import say
from lunglens.errors import LungLensError
from lunglens.files import fingerprint
from lunglens.scans.dicom.decoding import can_decode
from lunglens.scans.dicom.header import text
from lunglens.serving.listener.peers import Caller
from lunglens.serving.listener.spool import Spool

STORED, OUT_OF_RESOURCES, DOES_NOT_MATCH, CANNOT_UNDERSTAND = 0x0000, 0xA700, 0xA900, 0xC000
# Result, source and reason of an A-ASSOCIATE-RJ.
UNKNOWN_CALLER, UNKNOWN_CALLED = (1, 1, 3), (1, 1, 7)
VERIFICATION = "1.2.840.10008.1.1"
# The first that the sender offers is chosen. In this order, it never has to compress with loss.
LOSSLESS = (uid.JPEGLosslessSV1, uid.JPEGLossless, uid.JPEGLSLossless, uid.JPEG2000Lossless, uid.RLELossless)
PREFERRED = (uid.ExplicitVRLittleEndian, *uid.UncompressedTransferSyntaxes, *LOSSLESS)
# A sender that is not offered its own falls back to one of these.
SYNTAXES = list(filter(can_decode, dict.fromkeys([*PREFERRED, *ALL_TRANSFER_SYNTAXES])))
LARGEST_PDU = 2**20
ASSOCIATIONS = 32


class _Receiver:
    def __init__(self, spool: Spool, title: str, callers: Sequence[Caller]) -> None:
        self._spool, self._title, self._callers = spool, title, callers
        self._sent: WeakKeyDictionary[Association, set[str]] = WeakKeyDictionary()

    def requested(self, event: Event) -> None:
        request, address = event.assoc.requestor.primitive, event.assoc.requestor.address
        assert request is not None
        calling, called = request.calling_ae_title, request.called_ae_title
        if not any(caller.admits(calling, address) for caller in self._callers):
            rejection, why = UNKNOWN_CALLER, "it is not among --callers"
        elif called != self._title:
            rejection, why = UNKNOWN_CALLED, f"it called {called}, and this is {self._title}"
        else:
            self._sent[event.assoc] = set()
            # A router may leave its association open. If it agrees to a release, nothing broke off.
            event.assoc.network_timeout_response = "A-RELEASE"
            return
        event.assoc.acse.send_reject(*rejection)
        say(f"Turned away {calling}@{address}: {why}.")
        # Waits until the rejection has gone out.
        event.assoc.kill()

    def store(self, event: Event) -> int:
        # pynetdicom carries on if `requested` raises. Such a caller fails here.
        sent = self._sent[event.assoc]
        try:
            names = [text(event.dataset, k) for k in ("StudyInstanceUID", "SeriesInstanceUID", "PatientID")]
        except Exception:
            say("Declined an image whose header is damaged.")
            return CANNOT_UNDERSTAND
        if not all(names[:2]):
            say("Declined an image that names no study or no series.")
            return DOES_NOT_MATCH
        series = fingerprint(names)
        try:
            self._spool.store(series, event.encoded_dataset(), event.file_meta.MediaStorageSOPInstanceUID)
        except OSError as error:
            say(f"Declined an image, since the spool cannot be written: {error.strerror}.")
            return OUT_OF_RESOURCES
        sent.add(series)
        return STORED

    def released(self, event: Event) -> None:
        for series in self._sent.pop(event.assoc, ()):
            self._spool.released(series)


def _closed(event: Event) -> None:
    """A port probe asks for nothing, and pynetdicom would keep its place for 30 s in case it still did."""
    if event.assoc.requestor.primitive is None:
        event.assoc.dul.to_user_queue.put(None)  # type: ignore[arg-type]


@contextmanager
def receiving(spool: Spool, host: str, port: int, title: str, callers: Sequence[Caller]) -> Iterator[int]:
    """Serve on other threads while the block runs. Yields the port, which the system picks if it was 0."""
    entity, receiver = AE(title), _Receiver(spool, title, callers)
    entity.maximum_pdu_size, entity.maximum_associations = LARGEST_PDU, ASSOCIATIONS
    entity.add_supported_context(VERIFICATION)
    # Every class, since a router that forwards a whole study gives up on it if one report is declined.
    for context in AllStoragePresentationContexts:
        entity.add_supported_context(str(context.abstract_syntax), SYNTAXES)
    handlers: list[EventHandlerType] = [
        (evt.EVT_REQUESTED, receiver.requested),
        (evt.EVT_C_STORE, receiver.store),
        (evt.EVT_RELEASED, receiver.released),
        (evt.EVT_CONN_CLOSE, _closed),
    ]
    try:
        server = entity.start_server((host, port), block=False, evt_handlers=handlers)
    except OSError as error:
        raise LungLensError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --host or --port."
        ) from error
    assert server is not None
    try:
        yield server.server_address[1]
    finally:
        entity.shutdown()
