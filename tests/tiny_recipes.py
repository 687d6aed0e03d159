"""Shipped recipes shrunk until they need no download and train in a second or two."""

SHRUNK = """
extends = "{name}"
size = 64
schedule = {{ max_steps = 4, batch_size = 8, validations = 2 }}
{changes}
"""
SMALL_VGG = 'backbone = { name = "vgg11", pretrained = false, stages = 2, frozen = 2, pooling = "wavelet" }'
CHANGES = {
    "default": "backbone.pretrained = false",
    "covid-ct": 'backbone.pretrained = false\nopacities.finding = "opacity"',
    "chest-xray": 'objective.normal = "clear"\ncalibration.positive = "opacity"',
    "xray-findings": "backbone.pretrained = false",
    "scratch": "",
    "srgan-vgg16": SMALL_VGG,
    "mesrgan-siamese-capsnet": f"{SMALL_VGG}\nhead = {{ bottleneck = 8, types = 2, stride = 8 }}",
    "srwcnn": "backbone.width = 4\nenhancer.input_size = 64",
    "nw-capsnet": "backbone.width = 4",
}


def tiny_recipe(folder, name, changes=None):
    path = folder / f"tiny-{name}.toml"
    path.write_text(SHRUNK.format(name=name, changes=CHANGES[name] if changes is None else changes))
    return path
