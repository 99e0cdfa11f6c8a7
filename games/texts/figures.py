"""Numbers as a page shows them, with a true minus sign."""


def figure(number: int | None) -> str:
    return "–" if number is None else f"{number:,}".replace("-", "−")


def signed(number: int | None) -> str:
    return f"+{number:,}" if number and number > 0 else figure(number)
