"""A slice and its masks as another hospital might frame, window, annotate and save them."""

import cv2
import numpy as np

from lunglens.arrays import Bytes, Floats
from lunglens.scans.framing import Frame
from lunglens.scans.preprocessing import to_levels

Generator = np.random.Generator


def placement(frame: Frame, size: int, rng: Generator, upturned: float = 0, zoomed: float = 0.07) -> Floats:
    """An affine map from a (size, size) picture to about this frame. Shape (2, 3).

    Args:
        upturned: The chance of half a turn, as for a patient who lies prone.
        zoomed: The chance of showing only a part.
    """
    starts, stops = (np.array([getattr(span, end) for span in frame[::-1]]) for end in ("start", "stop"))
    sides = (stops - starts) * np.exp(rng.normal(0, 0.06) + rng.normal(0, 0.05, 2))
    centre = (starts + stops - 1) / 2 + rng.normal(0, 0.025, 2) * sides
    if (kind := rng.random()) < 0.1:
        # A frame that lettering or an arm has widened.
        sides *= rng.uniform(1, 1.45, 2)
    elif kind < 0.1 + zoomed:
        kept = rng.uniform(0.5, 0.9, 2)
        centre, sides = centre + rng.uniform(-0.4, 0.4, 2) * (1 - kept) * sides, kept * sides
    angle = rng.normal(0, 0.1) + np.pi * (rng.random() < upturned)
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    linear = turn * sides / size * [rng.choice([-1, 1]), 1]
    return np.column_stack([linear, centre - linear @ np.full(2, (size - 1) / 2)])


def placed(plane: np.ndarray, matrix: Floats, size: int, outside: float = 0) -> np.ndarray:
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(plane, matrix, (size, size), flags=flags, borderValue=outside)


def smooth_noise(size: int, cells: int, rng: Generator) -> Floats:
    coarse = rng.standard_normal((cells, cells), np.float32)
    return np.asarray(cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC), np.float32)


def _scanned(values: Floats, rng: Generator) -> Floats:
    """Another reconstruction kernel and dose."""
    if (kind := rng.random()) < 0.25:
        values = values + rng.uniform(0.3, 2) * (
            values - cv2.GaussianBlur(values, (0, 0), rng.uniform(0.6, 2))
        )
    elif kind < 0.45:
        values = np.asarray(cv2.GaussianBlur(values, (0, 0), rng.uniform(0.4, 1.2)), np.float32)
    if rng.random() < 0.4:
        cells = int(len(values) * rng.uniform(0.5, 1))
        values = values + np.float32(rng.uniform(0, 0.045)) * smooth_noise(len(values), cells, rng)
    return values


def _windowed(values: Floats, rng: Generator) -> Floats:
    """`values` are 0 and 1 at the ends of the usual window, and for CT go on beyond them."""
    if rng.random() < 0.25:
        return values
    wide = values.max() > 1.2 and rng.random() < 0.45
    black, white = rng.uniform(-0.1, 0.27), rng.uniform(1, 1.9) if wide else rng.uniform(0.7, 1.05)
    return np.clip((values - black) / (white - black), 0, 1) ** np.float32(np.exp(rng.normal(0, 0.22)))


def _annotated(image: Bytes, rng: Generator) -> Bytes:
    """The lettering and arrows of a screenshot or a published figure."""
    for _ in range(rng.integers(1, 4)):
        start, level = rng.integers(len(image), size=2), int(rng.choice([0, 255, 255, 140]))
        if rng.random() < 0.5:
            end = start + rng.integers(-25, 26, 2)
            cv2.arrowedLine(
                image, start.tolist(), end.tolist(), level, int(rng.integers(1, 4)), tipLength=0.4
            )
        else:
            letters = "".join(map(chr, rng.integers(48, 91, rng.integers(1, 9))))
            corner = np.where(start < len(image) / 2, start // 4 + 8, len(image) - start // 5)
            cv2.putText(
                image, letters, corner.tolist(), cv2.FONT_HERSHEY_SIMPLEX, rng.uniform(0.25, 0.7), level
            )
    return image


def _saved(image: Bytes, rng: Generator) -> Bytes:
    """Perhaps reduced, noisy and compressed."""
    size = len(image)
    if rng.random() < 0.3:
        side = int(size * rng.uniform(0.3, 0.9))
        small = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
        image = to_levels((small + rng.normal(0, rng.uniform(0, 6), small.shape)) / 255)
    if rng.random() < 0.35:
        _, packed = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 95))])
        image = np.asarray(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE), np.uint8)
    return np.asarray(cv2.resize(image, (size, size), interpolation=cv2.INTER_CUBIC), np.uint8)


def exported(values: Floats, rng: Generator) -> Bytes:
    """Square, placed values as some site might export them."""
    image = to_levels(_windowed(_scanned(values, rng), rng))
    if rng.random() < 0.12:
        # What lies outside the scanner's field of view is black, grey or white by convention.
        field, middle = np.zeros_like(image), len(image) // 2
        radii = (len(image) * rng.uniform(0.53, 0.68, 2)).astype(int).tolist()
        cv2.ellipse(field, (middle, middle), radii, 0, 0, 360, 1, cv2.FILLED)
        image[field == 0] = rng.choice([0, 255, int(rng.integers(256))])
    if rng.random() < 0.15:
        image = _annotated(image, rng)
    return _saved(image, rng)


def transplanted(values: Floats, lung: Floats, donor: Floats, opacity: Floats) -> tuple[Floats, Floats]:
    """A clear lung with another patient's opacities in it, and where they lie. Masks are in [0, 1].

    Without this, the scanners from which the opacities came would be a sign of them.
    """
    moved = opacity * lung
    # Blended just beyond the outline, so that the seam is no guide to it.
    weight = cv2.GaussianBlur(cv2.dilate(opacity, np.ones((3, 3), np.uint8)), (0, 0), 1.2)
    weight *= np.maximum(lung, cv2.blur(lung, (3, 3)))
    return values + weight * np.maximum(np.minimum(donor, 1) - values, -0.02), moved


def with_mass(values: Floats, lung: Floats, rng: Generator) -> Floats:
    """With a solid, lobed tumour somewhere in the lung. It is no opacity, and few controls show one."""
    if not len(sites := np.argwhere(lung > 0.5)):
        return values
    size = len(values)
    offsets = (np.mgrid[:size, :size] - sites[rng.integers(len(sites))][:, None, None]) / size
    radii = np.exp(rng.uniform(np.log(0.012), np.log(0.11)) + rng.normal(0, 0.2, (2, 1, 1)))
    depth = 1 - np.linalg.norm(offsets / radii, axis=0) + 0.12 * smooth_noise(size, 20, rng)
    depth += rng.uniform(0, 0.1) * smooth_noise(size, 70, rng)
    inside = np.clip(depth * radii.mean() * size / rng.uniform(1, 4) + 0.5, 0, 1) * cv2.blur(lung, (3, 3))
    return values + inside * np.maximum(np.quantile(values[lung < 0.5], 0.8) - values, 0)


def breathed_out(values: Floats, lung: Floats, rng: Generator) -> Floats:
    """With the even greying, strongest at the back, of a healthy lung that holds less air."""
    depth = np.linspace(0, 1, len(values))[:, None] ** rng.uniform(1, 4)
    return values + lung * (rng.uniform(0, 0.06) + rng.uniform(0, 0.25) * depth) * np.maximum(0.9 - values, 0)


def hazy(values: Floats, lung: Floats, rng: Generator) -> Floats:
    """An X-ray with the patchy haze of pneumonia."""
    size = len(values)
    patches = np.clip(smooth_noise(size, int(rng.integers(3, 8)), rng) + rng.normal(), 0, 1.3)
    patches *= 1 + 0.15 * smooth_noise(size, size // 5, rng)
    lacking = np.maximum(np.quantile(values[::4, ::4], 0.75) - values, 0)
    return values + 0.55 * patches * lacking * (0.3 + 0.7 * cv2.blur(lung, (9, 9)))
