import cv2
import numpy as np
import pytest
from PIL import Image
from skimage.metrics import peak_signal_noise_ratio

from lunglens.errors import DataError
from lunglens.inference.enhancer import bicubic
from lunglens.scans.scan import Source
from lunglens.training.enhancers.degrading import POOR
from lunglens.training.enhancers.fidelity import check_fidelity, false_lesions
from lunglens.training.enhancers.measuring import measure_enhancer


class Filtered:
    """An enhancer that is bicubic enlargement followed by a known filter."""

    scale = 2

    def __init__(self, change=lambda image: image):
        self.change = change

    def __call__(self, pixels):
        return self.change(bicubic(pixels, self.scale))


def save(folder, *images):
    paths = [folder / f"{number}.png" for number in range(len(images))]
    for path, image in zip(paths, images, strict=True):
        Image.fromarray(image).save(path)
    return [Source(path.name, (path,)) for path in paths], np.arange(len(paths))


def spotted(image, *places):
    image = image.copy()
    for place in places:
        cv2.circle(image, place, 4, float(image.mean()) + 0.1, -1)
    return image


def test_figures_are_those_of_scikit_image_on_pillows_reduction(tmp_path):
    image = np.random.default_rng(0).integers(50, 200, (48, 64), np.uint8)
    quality = measure_enhancer(Filtered(lambda each: each + 10 / 255), *save(tmp_path, image)).quality
    small = np.float32(Image.fromarray(image).resize((32, 24), Image.Resampling.BICUBIC))
    plain = np.uint8(cv2.resize(small, (64, 48), interpolation=cv2.INTER_CUBIC).round())
    for table, region in ((quality.whole, np.s_[4:-4, 4:-4]), (quality.central, np.s_[12:36, 16:48])):
        ours, theirs = (peak_signal_noise_ratio(image[region], each[region]) for each in (plain + 10, plain))
        figures = table["psnr"].enhancer.value, table["psnr"].bicubic.value, table["psnr"].difference.value
        assert figures == pytest.approx((ours, theirs, ours - theirs), abs=1e-3)


def test_unusable_scans_are_named_and_left_out(tmp_path, capsys):
    sources, groups = save(tmp_path, *(np.zeros((side, 50), np.uint8) for side in (33, 31, 40)))
    sources[2].files[0].write_bytes(b"not a picture")
    assert measure_enhancer(Filtered(), sources, groups).quality.images == 1
    messages = capsys.readouterr().err
    assert "1.png: it is under 32 pixels" in messages and "2.png" in messages
    with pytest.raises(DataError, match="None of these 2 scans"):
        measure_enhancer(Filtered(), sources[1:], groups[1:])


def test_an_enhancer_that_halves_contrast_keeps_half(tmp_path):
    scans = save(tmp_path, np.full((256, 256), 90, np.uint8))
    fidelity = check_fidelity(Filtered(lambda each: each / 2), *scans, degradation=POOR).fidelity
    assert fidelity.ground_glass.bicubic.value == pytest.approx(1, abs=0.05)
    assert 0.75 < fidelity.nodules.bicubic.value < 1.05
    for kept in (fidelity.nodules, fidelity.ground_glass):
        assert kept.enhancer.value == pytest.approx(kept.bicubic.value / 2, abs=1e-3)


def test_an_enhancer_that_paints_nodules_is_caught(tmp_path):
    scans = save(tmp_path, np.full((128, 128), 90, np.uint8))
    invented = check_fidelity(Filtered(lambda each: spotted(each, (30, 30), (90, 70))), *scans).fidelity
    assert (invented.false_lesions.enhancer.value, invented.false_lesions.bicubic.value) == (2, 0)


def test_a_nodule_that_is_really_there_is_not_false():
    sharp = spotted(np.full((96, 96), 0.3, np.float32), (30, 30))
    assert false_lesions(sharp, spotted(sharp, (70, 60))) == 1


def test_no_room_for_a_lesion_gives_no_figure(tmp_path):
    check = check_fidelity(Filtered(), *save(tmp_path, np.full((40, 40), 90, np.uint8)))
    assert check.fidelity.nodules.enhancer.value is None and check.example is None
