from tests.accounts.conftest import program_of, signed_in
from tests.accounts.test_passwords_and_mail import put_email, reset_with


def test_correcting_an_address_voids_every_link_that_was_sent_to_it(stranger, make_player, mailed_links):
    program, mistyped = program_of(make_player()), "mie@example.com"
    (confirmation,) = mailed_links(lambda: put_email(program, mistyped))
    (reset,) = mailed_links(lambda: stranger.post("/api/v1/password-resets/", {"email": mistyped}))
    put_email(program, "mei@example.com")
    assert stranger.post("/api/v1/email-confirmations/", {"link": confirmation}).status_code == 403
    assert signed_in(reset_with(reset)) is None
