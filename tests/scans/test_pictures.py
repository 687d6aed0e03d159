import struct
import subprocess
import sys
import zlib

import cv2
import numpy as np
import pytest
import tifffile
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image
from scan_files import lung_window, marked, marked_hounsfield

from lunglens import read
from lunglens.errors import ScanError, UsageError

PICTURE = marked()


def assert_picture(source, levels=0.01, expected=PICTURE):
    pixels = read(source).pixels
    assert pixels.dtype == np.float32
    assert_allclose(pixels * 255, expected[None], atol=levels)


@pytest.mark.parametrize(
    ("mode", "suffix"),
    [(mode, "png") for mode in ("L", "LA", "P", "RGB", "RGBA")]
    + [(mode, "tif") for mode in ("L", "LA", "P", "RGB", "RGBA", "CMYK", "I", "F")]
    + [("L", "bmp"), ("RGB", "bmp"), ("RGB", "webp"), ("RGBA", "webp")],
)
def test_every_mode_and_format_gives_the_same_upright_pixels(tmp_path, mode, suffix):
    image = Image.fromarray(PICTURE).convert(mode)
    image.save(tmp_path / f"a.{suffix}", lossless=True)
    assert_picture(tmp_path / f"a.{suffix}")
    assert_picture(image)


def test_a_palette_is_looked_up(tmp_path):
    image = Image.fromarray(255 - PICTURE)
    image.putpalette([255 - index for index in range(256) for _ in "RGB"])
    image.save(tmp_path / "a.png")
    assert_picture(tmp_path / "a.png")


@pytest.mark.parametrize("suffix", ["png", "tif"])
@pytest.mark.parametrize("channels", [1, 3])
@pytest.mark.parametrize("factor", [1, 1023 / 255, 16, 4095 / 255, 16383 / 255, 256, 257])
def test_deep_twins_match(tmp_path, suffix, channels, factor):
    deep = np.rint(PICTURE * float(factor)).astype(np.uint16)
    cv2.imwrite(str(tmp_path / f"a.{suffix}"), np.dstack([deep] * channels))
    assert_picture(tmp_path / f"a.{suffix}", levels=1)


@pytest.mark.parametrize("factor", [16, 4095 / 255, 256, 257])
def test_a_dim_twin_is_not_taken_for_fewer_bits(factor):
    assert_picture(np.rint(PICTURE // 5 * float(factor)).astype(np.uint16), 1, PICTURE // 5)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("suffix", ["jpg", "tif", "png"])
def test_exif_orientation_agrees_with_opencv(tmp_path, orientation, suffix):
    exif = Image.Exif()
    exif[274] = orientation
    for name in ("reference.jpg", f"a.{suffix}"):
        Image.fromarray(PICTURE).save(
            tmp_path / name, exif=exif, **({"quality": 100} if "jpg" in name else {})
        )
    assert_picture(tmp_path / f"a.{suffix}", 2, cv2.imread(str(tmp_path / "reference.jpg"), 0))


@pytest.mark.parametrize("name", ["jpeg.png", "A.JPG", "50% é 肺.jpg", "bare"])
@pytest.mark.parametrize("mode", ["RGB", "CMYK"])
def test_a_jpeg_is_known_by_its_content(tmp_path, name, mode):
    Image.fromarray(PICTURE).convert(mode).save(tmp_path / name, "JPEG", quality=100)
    assert_picture(str(tmp_path / name), levels=2)


def test_only_whole_transparency_hides_pixels(tmp_path):
    alpha = np.full_like(PICTURE, 100)
    alpha[-5:] = 0
    Image.fromarray(np.dstack([PICTURE] * 3 + [alpha])).save(tmp_path / "a.png")
    assert_picture(tmp_path / "a.png", expected=PICTURE * (alpha > 0))
    assert_picture(np.dstack([PICTURE, 0 * alpha]))


@pytest.mark.parametrize(
    ("values", "options"),
    [
        (PICTURE / 255, {}),
        (PICTURE.astype(np.float32), {"compression": "zlib"}),
        (PICTURE.astype(np.uint16) * 257, {"byteorder": ">"}),
        (65535 - PICTURE.astype(np.uint16) * 257, {"photometric": "miniswhite"}),
        (255 - PICTURE, {"photometric": "miniswhite"}),
    ],
)
def test_tiff_variants(tmp_path, values, options):
    tifffile.imwrite(tmp_path / "a.tif", values, **options)
    assert_picture(tmp_path / "a.tif")


@pytest.mark.parametrize("dtype", [np.int16, np.float32])
def test_hounsfield_values_get_the_lung_window(tmp_path, dtype):
    values = marked_hounsfield().astype(dtype)
    tifffile.imwrite(tmp_path / "a.tif", values)
    for source in (values, tmp_path / "a.tif"):
        assert_allclose(read(source).pixels[0], lung_window(values), atol=1e-6)
    assert_allclose(read(values, window=(0, 400)).pixels[0], np.clip(values / 400 + 0.5, 0, 1), atol=1e-6)


def test_tiff_pages_share_one_scale_and_thumbnails_are_left_out(tmp_path):
    pages = np.stack([PICTURE.astype(np.uint16) * 3, PICTURE.astype(np.uint16) * 16])
    with tifffile.TiffWriter(tmp_path / "a.tif") as tiff:
        tiff.write(pages)
        tiff.write(pages[0, ::4, ::4], subfiletype=1)
    scan = read(tmp_path / "a.tif")
    assert scan.slice_names == ("a.tif#1", "a.tif#2")
    assert_allclose(scan.pixels, pages / 4095, atol=1e-6)


@pytest.mark.parametrize(
    "array",
    [
        PICTURE.astype(np.int64),
        PICTURE / 255,
        PICTURE.astype(np.float16),
        PICTURE.astype(">u2") * 257,
        PICTURE[..., None],
        PICTURE[None, None],
        np.asfortranarray(np.dstack([PICTURE] * 3)),
        np.dstack([PICTURE / 255] * 3)[None],
    ],
)
def test_arrays_of_any_type_and_layout(array):
    before = array.copy()
    assert_picture(array)
    assert_array_equal(array, before)


def test_overshoot_is_clipped_and_missing_values_are_black():
    for white in (1, 255):
        values = np.array([[-0.03, 0.5], [1.05, np.nan]]) * white
        assert_allclose(read(values).pixels[0], [[0, 0.5], [1, 0]], atol=1e-6)


def test_standardised_values_are_stretched():
    assert_allclose(read(np.array([[-2.0, 0], [1, 2]])).pixels[0], [[0, 0.5], [0.75, 1]])


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.zeros(9), "shape"),
        (np.zeros((0, 9)), "no pixels"),
        (np.zeros((32, 32, 9)), "come last"),
        (np.zeros((2, 3, 9, 9)), "shape"),
        (np.zeros((9, 9), complex), "complex"),
        (np.full((9, 9), np.nan), "finite"),
    ],
)
def test_arrays_that_are_no_scan_are_refused(array, cause):
    with pytest.raises(ScanError, match=cause):
        read(array)


def test_wrong_calls():
    with pytest.raises(UsageError, match="positive width"):
        read(PICTURE, window=(40, 0))
    with pytest.raises(UsageError, match="not a list"):
        read([[1]])


@pytest.mark.parametrize("side", [10_001, 60_000])
@pytest.mark.filterwarnings("ignore")
def test_a_huge_picture_is_refused_from_its_header(tmp_path, side):
    Image.fromarray(PICTURE).save(tmp_path / "a.png")
    data = (tmp_path / "a.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    (tmp_path / "a.png").write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    with pytest.raises(ScanError, match="over the limit"):
        read(tmp_path / "a.png")


def test_a_folder_of_pictures_loads_no_heavy_library(tmp_path):
    Image.fromarray(PICTURE).save(tmp_path / "a.png")
    (tmp_path / "notes.txt").write_text("BMI,age")
    script = """
import sys
from lunglens.scans import finding
from lunglens.scans import loading
(loaded,) = loading.load_each(finding.find_scans(sys.argv[1:]), lambda pixels: pixels)
print(loaded.error, {"torch", "pandas", "scipy", "pydicom", "nibabel", "tifffile"} & set(sys.modules))
"""
    assert (
        subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).strip() == "None set()"
    )
