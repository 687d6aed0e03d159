"""Networks that others trained: from timm, from Transformers, or in files on this machine."""
