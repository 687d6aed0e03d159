"""Finding lungs and opacities with a saved segmenter."""
