import re
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from lunglens.charts import LineChart
from lunglens.reports.figures import picture


def payload(element):
    return b64decode(re.search(r'base64,([^"]*)"', element)[1])


@pytest.mark.filterwarnings("error")
def test_any_name_is_drawn_as_text():
    names = ["$\\frac$", "_hidden", "<b>&", "肺炎"]
    chart = LineChart({name: ([0, 1], [0, 1]) for name in [*names, "bell\x07"]}, '"x"', "y").__html__()
    assert set(names) <= set(ElementTree.fromstring(payload(chart)).itertext())
    assert 'alt="y against &quot;x&quot;"' in chart


def test_a_picture_keeps_its_pixels_and_orientation():
    pixels = np.arange(12, dtype=np.uint8).reshape(3, 4) * 20
    for form in (pixels, pixels / 255):
        assert (np.asarray(Image.open(BytesIO(payload(picture(form))))) == pixels).all()
