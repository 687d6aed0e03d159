"""Each paper's claims, and the experiments that test them."""
