"""The other ends of a DICOM connection, as the command line names them."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import NamedTuple

from lunglens.errors import UsageError


def ae_title(text: str, option: str) -> str:
    if not re.fullmatch(r"[ -\[\]-~]{1,16}", title := text.strip()):
        raise UsageError(f"{option}: '{text}' is not an AE title, which has 1 to 16 ASCII characters.")
    return title


class Caller(NamedTuple):
    """A title is no secret, so it is tied to where it calls from: by default, this machine alone."""

    title: str
    network: IPv4Network | IPv6Network | None

    @classmethod
    def parse(cls, text: str) -> "Caller":
        title, address = text.rsplit("@", 1) if "@" in text else (text, None)
        try:
            network = None if address is None else ip_network(address.strip(), strict=False)
        except ValueError:
            raise UsageError(
                f"--callers {text}: after the @ put an IP address or a network, as in CT1@10.0.4.17."
            ) from None
        return cls(ae_title(title, "--callers"), network)

    def admits(self, title: str, address: str) -> bool:
        origin = ip_address(address)
        origin = getattr(origin, "ipv4_mapped", None) or origin
        return title == self.title and (
            origin.is_loopback if self.network is None else origin in self.network
        )


class Archive(NamedTuple):
    title: str
    host: str
    port: int

    @classmethod
    def parse(cls, text: str) -> "Archive":
        parts = re.fullmatch(r"(.+)@\[?([\w.:-]+?)\]?:(\d{1,5})", text.strip())
        if not parts or not 0 < int(parts[3]) < 2**16:
            raise UsageError(f"--archive {text} is not TITLE@HOST:PORT, as in PACS@pacs.example:104.")
        return cls(ae_title(parts[1], "--archive"), parts[2], int(parts[3]))

    def __str__(self) -> str:
        return f"{self.title}@{self.host}:{self.port}"
