from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    detail: str = ""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def missed(self) -> bool:
        too_low = self.at_least is not None and self.value < self.at_least
        return too_low or (self.at_most is not None and self.value > self.at_most)

    def __str__(self) -> str:
        bounds = [
            f"{sign} {bound:g}" for sign, bound in ((">=", self.at_least), ("<=", self.at_most)) if bound is not None
        ]
        target = f"{bounds[0]:<8}{'MISSED' if self.missed else 'ok'}" if bounds else ""
        return f"{self.what:<58}{self.value:>10,.2f}  {target:<15} {self.detail}".rstrip()


def ratio(what: str, seconds: float, beside: float, at_most: float) -> Figure:
    return Figure(what, seconds / beside, f"{seconds * 1000:.2f} ms beside {beside * 1000:.2f} ms", at_most=at_most)
