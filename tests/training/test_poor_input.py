import numpy as np
from sklearn.metrics import log_loss

import lunglens
from lunglens.datasets.phantoms import phantom, write_phantoms
from lunglens.scans.preprocessing import prepare, to_levels, to_unit
from lunglens.training.enhancers.degrading import POOR


def test_a_model_is_better_calibrated_on_poor_pictures_than_it_would_be_without_restoring(tmp_path):
    (recipe := tmp_path / "own.toml").write_text(
        'extends = "scratch"\nsize = 112\nrestoring = true\nschedule.max_steps = 150'
    )
    trained = lunglens.train(
        write_phantoms(tmp_path / "data", patients=130), out=tmp_path / "m", recipe=recipe
    )
    model, truth, rng = lunglens.Classifier(trained.model), np.arange(80) % 2, np.random.default_rng(0)
    assert model.card.restoring.limit == 84
    assert "Restored, pixels" in trained.evaluation.metrics.robustness.sweeps
    drawn = (to_levels(phantom(rng, size=144, lesion=bool(ill)).pixels) for ill in truth)
    slices = np.stack([prepare(to_unit(POOR(image, 3, rng)), model.input_size) for image in drawn])
    plain, restored = (
        log_loss(truth, model.card.calibration.probabilities(model.score_slices(slices, shape).scores))
        for shape in ((144, 144), (48, 48))
    )
    assert restored < plain
