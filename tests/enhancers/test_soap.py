from functools import partial

import torch

from lunglens.training.enhancers.soap import REFRESH_EVERY, Soap

ADAM = partial(torch.optim.AdamW, betas=(0.95, 0.99), eps=1e-12)


def error_left(kind, steps, weight_decay=0):
    """After fitting a kernel to inputs that are mixed so as to be nearly alike."""
    torch.manual_seed(0)
    mixing = torch.linalg.qr(torch.randn(8, 8)).Q * torch.logspace(0, -1.5, 8)
    truth, weight = torch.randn(3, 8, 1, 1), torch.zeros(3, 8, 1, 1, requires_grad=True)
    optimizer = kind([weight], 0.1, weight_decay=weight_decay)
    for step in range(steps):
        optimizer.param_groups[0]["lr"] = 0.1 * (1 - step / steps)
        optimizer.zero_grad()
        ((weight - truth).flatten(1) @ mixing @ torch.randn(8, 32)).square().mean().backward()
        optimizer.step()
    return (weight - truth).detach()


def test_it_is_adamw_until_the_basis_first_turns():
    torch.testing.assert_close(*(error_left(kind, REFRESH_EVERY - 1, 0.1) for kind in (Soap, ADAM)))


def test_it_gets_further_than_adam_on_a_badly_conditioned_problem():
    assert error_left(Soap, 1000).norm() < 0.5 * error_left(ADAM, 1000).norm()
