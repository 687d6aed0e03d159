"""ONNX graphs on this processor."""
